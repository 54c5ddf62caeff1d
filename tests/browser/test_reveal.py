"""The replay: at a seat, by its link, and as a file with no network."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE
from tests.web.table import Table, buy
from tests.web.test_desk import do

HOSTILE = "</script><img src=x onerror=alert(1)>"


def finished_game(server):
    """The Soviets buy a bomber and move a tank, the Axis gets a false report, and the moderator ends it."""
    made = server.new_game("blind.opening=off")
    table = Table(made["game"], made["tokens"], server.call)
    soviets = table.pass_until("Soviet Union")
    soviets.commit(buy(1, "bomber"))
    table.pass_until("Soviet Union", "Non-Combat Movement")
    own = soviets.get("view")["position"]["units"].values()
    tank = next(unit["id"] for unit in own if (unit["zone"], unit["type"]) == ("Archangel", "tank"))
    soviets.commit({"kind": "move", "units": [tank], "path": ["Archangel", "Karelia S.S.R."]})
    do(table, kind="report", team="axis", zone="Archangel", source="spy", units={"fighter": 7})
    table.pass_until("Germany")

    invitation = table.moderator.post("invitations", seat="axis")["invitation"]
    server.call("POST", "/api/v1/join", None, {"invitation": invitation, "name": HOSTILE})
    [seat] = [seat["id"] for seat in table.moderator.get("seats")["seats"] if seat["name"] == HOSTILE]
    assert table.moderator.call("DELETE", f"seats/{seat}")[0] == 204
    do(table, kind="end", winners=["allies"], reason=HOSTILE)
    return made


def press(page, name):
    page.locator(".telling").get_by_role("button", name=name).click()


def follow_the_false_report(page):
    turn = page.locator(".transport output")
    expect(turn).to_have_text("round 1, Germany")
    expect(page.locator(".topbar")).to_contain_text(f"The moderator ended the game for the Allies: {HOSTILE}")
    press(page, "A false report")
    expect(turn).to_have_text("round 1, Soviet Union")
    for sheet, words in (("The truth", "Soviet Union: 3 infantry"), ("What the Axis believed", "6.9 fighters")):
        marker = page.locator(f'[aria-label="{sheet}"] button[data-zone="Archangel"]')
        expect(marker).to_be_in_viewport()
        expect(marker).to_have_accessible_description(re.compile(words))
    expect(page.locator('[aria-label="The truth"] .arrow.move').first).to_be_attached()
    expect(page.locator('[aria-label="What the Axis believed"] .arrows .arrow.move')).to_have_count(0)
    press(page, "Record")
    expect(page.locator(".deeds li", has_text=HOSTILE)).to_have_count(2)
    expect(page.locator("img")).to_have_count(0)


def by_link(visitors, dialog, device, folder):
    dialog.get_by_role("button", name="Make a link").click()
    link = dialog.get_by_label("Link").input_value()
    stranger = visitors.open(link, device)
    expect(stranger.locator(".stories")).to_contain_text("Soviet Union bought 1 bomber.")
    expect(stranger.locator(".topbar nav")).to_have_count(0)
    visitors.foresee("404")
    stranger.goto(link[:-1])
    expect(stranger.get_by_role("alert")).to_contain_text("This link opens no replay")


def as_a_file(visitors, dialog, device, folder):
    with dialog.page.expect_download() as saving:
        dialog.get_by_role("link", name="Save as one file").click()
    saving.value.save_as(file := folder / "reveal.html")
    reader, asked = visitors.open("about:blank", device), []
    reader.context.set_offline(True)
    reader.on("request", lambda request: asked.append(request.url))
    reader.goto(file.as_uri())
    follow_the_false_report(reader)
    assert reader.evaluate("document.fonts.load('1em Oswald').then((faces) => faces.length)") == 1
    assert [url for url in asked if not url.startswith(("data:", "blob:"))] == [file.as_uri()]


@pytest.mark.parametrize(("device", "pass_on"), [(DESKTOP, as_a_file), (PHONE, by_link)], ids=["desktop", "phone"])
def test_the_reveal_is_watched_and_passed_on(visitors, server, device, pass_on, tmp_path):
    game = finished_game(server)
    page = visitors.join(game, "moderator", device)
    page.goto(urljoin(page.url, f"/reveal/{game['game']}/"))
    follow_the_false_report(page)

    turn, transport = page.locator(".transport output"), page.locator(".transport")
    press(page, "This turn")
    expect(page.locator(".compared")).to_contain_text("Not there: 6-9 fighters")
    page.keyboard.press("ArrowLeft")
    expect(turn).to_have_text("set-up")
    transport.get_by_role("button", name="Play").click()
    expect(turn).to_have_text("round 1, Soviet Union")
    transport.get_by_role("slider").fill("2")
    expect(turn).to_have_text("round 1, Germany")
    press(page, "Charts")
    expect(page.locator(".chart tbody tr").last.locator("td")).to_have_text([str(40 + 30), str(24 + 30 + 42)])
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]

    page.locator(".topbar").get_by_role("button", name="Share").click()
    dialog = page.locator("dialog")
    expect(dialog).to_contain_text("Revealing is permanent")
    pass_on(visitors, dialog, device, tmp_path)
