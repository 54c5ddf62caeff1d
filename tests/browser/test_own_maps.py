"""A map of the host's own, from the upload to the end of a turn."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.test_editions import sit
from tests.browser.visitors import DESKTOP, PHONE
from tests.maps import isles
from tests.maps.isles import MARKUP

READING = 60_000


def upload_page(visitors, server, device):
    page = visitors.open(server.host_link, device)
    page.set_default_timeout(READING)
    page.wait_for_url(lambda url: "/host/" not in url)
    page.goto(urljoin(page.url, "/new/"))
    page.get_by_role("link", name="Your own map").click()
    page.wait_for_load_state()
    return page


def accent(page, selector):
    return page.locator(selector).evaluate("element => getComputedStyle(element).getPropertyValue('--accent')")


def test_a_zip_is_uploaded_and_a_turn_is_played_on_it(visitors, server, tmp_path):
    """Its pictures alone are past the limit of an upload."""
    zipped = tmp_path / "isles.zip"
    zipped.write_bytes(isles.zipped(isles.game(), isles.game(MARKUP), picture_bytes=17_000_000))
    page = upload_page(visitors, server, DESKTOP)
    page.get_by_label("A file").set_input_files(zipped)
    page.get_by_role("button", name=MARKUP).wait_for()
    assert serious_faults(page) == []
    page.get_by_role("button", name="Three Isles").click()
    page.wait_for_url("**/new/")
    expect(page.locator(".unsupported")).to_contain_text("isKamikaze")
    assert serious_faults(page) == []
    page.get_by_text("Rule settings").click()
    page.locator('[name="blind.opening"]').select_option("off")
    page.get_by_role("button", name="Create game").click()
    page.wait_for_url("**/games/**")
    assert len({accent(page, f'[data-seat="{seat}"]') for seat in ("moderator", "amber", "teal", "plum")}) == 4

    amber = sit(visitors, page, "amber", DESKTOP)
    amber.more("war galley")
    amber.commit("Purchase Units", "Spying Movement")
    amber.asked("Combat Movement")
    expect(amber.marker("Amberhold").locator("text")).to_have_text(["Sp", "Kn", "Ca"])
    amber.marker("Plum Isle").hover()
    expect(amber.page.locator(".map-caption")).to_contain_text("Also borders Tealhold")
    amber.order("Amberhold", {"knight": 4}, "Marches")
    assert serious_faults(amber.page) == []
    amber.commit("Combat Movement")
    # The dice are not fixed, but four knights who hit on 11 of 12 all miss once in 20,736 games.
    expect(amber.page.locator(".battle .die.hit text").first).to_be_attached()
    amber.commit("Non-Combat Movement")
    amber.order(None, {"war galley": 1}, "Sea Zone 1")
    amber.commit("Place New Units")
    expect(amber.turn).to_contain_text("Teal")
    expect(amber.look("Marches")).to_contain_text("Amber")

    amber.page.get_by_role("link", name="Rules", exact=True).click()
    expect(amber.page.locator("main")).to_contain_text("isKamikaze")


def test_a_folder_is_uploaded_after_a_file_is_refused(visitors, server, tmp_path):
    for path, text in isles.files().items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
    (tmp_path / "half.zip").write_bytes(isles.zipped()[:900])
    page = upload_page(visitors, server, PHONE)
    visitors.foresee("status of 400")
    page.get_by_label("A file").set_input_files(tmp_path / "half.zip")
    expect(page.get_by_role("alert")).to_contain_text("half.zip is not a whole zip", timeout=READING)
    page.get_by_label("A folder").set_input_files(tmp_path / "isles-master")
    page.get_by_role("button", name="Create game").click()
    plum = sit(visitors, page, "plum", PHONE)
    expect(plum.page.locator('.land[data-shape="Plum Isle"]')).to_have_attribute("d", re.compile("ZM"))
    assert serious_faults(plum.page) == []
