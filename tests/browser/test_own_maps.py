"""A map of the host's own, from the upload to the end of a turn."""

import io
import re
from urllib.parse import urljoin

from msgspec import structs
from playwright.sync_api import expect

from blindplay import catalog, scenarios
from blindplay.scenarios import triplea
from blindplay.strategic.scenario import Zone
from tests.browser.axe import serious_faults
from tests.browser.test_dashboard import Moderator
from tests.browser.test_editions import sit
from tests.browser.visitors import DESKTOP, PHONE, Player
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


def game_of(server, tmp_path, scenario):
    (tmp_path / "own.toml").write_text(scenarios.write(scenario))
    return server.new_game("blind.opening=off", scenario=tmp_path / "own.toml")


def three_isles():
    with triplea.within(io.BytesIO(isles.zipped()), "isles.zip") as files:
        return triplea.convert(files, catalog.packs)


def test_the_moderator_picks_among_three_teams_and_types_twelve_sided_dice(visitors, server, tmp_path):
    game = game_of(server, tmp_path, three_isles())
    amber, moderator = Player(visitors.join(game, "amber")), Moderator(visitors.join(game, "moderator"))
    seen = moderator.page.get_by_role("region", name="Team's view")
    seen.get_by_label("Team", exact=True).select_option(label="Plum side")
    expect(seen.locator('[data-zone="Plum Isle"] .own').first).to_be_visible()
    moderator.switch("Real dice")
    amber.commit("Purchase Units", "Spying Movement")
    amber.order("Amberhold", {"knight": 3}, "Marches")
    amber.commit("Combat Movement")
    dice = moderator.halt.get_by_label("Dice")
    dice.fill("1112")
    expect(moderator.halt.get_by_role("alert")).to_contain_text("1 to 12")
    dice.fill("11, 12")
    moderator.halt.get_by_role("button", name="10", exact=True).click()
    expect(moderator.halt.get_by_role("button", name="Send 2 hits")).to_be_enabled()
    assert serious_faults(moderator.page) == []


def test_a_large_board_draws_only_what_is_near_and_keys_reach_the_rest(visitors, server, tmp_path):
    small = three_isles()
    road = ["Tealhold", *(f"Mile {n}" for n in range(1, 221))]
    zones = {name: Zone(tuple(road[n : n + 3 : 2]), owner="Teal") for n, name in enumerate(road[1:])}
    gate = structs.replace(small.zones["Tealhold"], borders=(*small.zones["Tealhold"].borders, "Mile 1"))
    large = structs.replace(small, zones=small.zones | zones | {"Tealhold": gate}, drawing=None)
    amber = Player(visitors.join(game_of(server, tmp_path, large), "amber"))
    amber.look("Amberhold")
    expect(amber.marker("Amberhold")).to_be_in_viewport()
    expect(amber.marker("Mile 200")).to_be_hidden()

    amber.page.keyboard.press("g")
    amber.page.keyboard.type("Mile 200\n")
    expect(amber.marker("Mile 200")).to_be_focused()
    expect(amber.marker("Mile 200")).to_be_in_viewport()
    expect(amber.marker("Mile 200").locator(".name").last).to_contain_text("200")
    expect(amber.page.locator('[data-shape="Mile 200"]:visible')).to_have_count(1)
    expect(amber.marker("Amberhold")).to_be_hidden()
