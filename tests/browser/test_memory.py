"""The map's memory, and the ways to give an order on it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.eastern_front import EasternFront
from tests.browser.visitors import DESKTOP, PHONE, Player

both_sizes = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def join(visitors, front, team, device=DESKTOP):
    return Player(visitors.join(front.game, team, device, fixed_dice=False))


def centre(locator):
    locator.hover()  # waits until the map has come to rest
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, device, start, end):
    if device is DESKTOP:
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end, steps=3)
        page.mouse.up()
        return
    screen = page.context.new_cdp_session(page)
    for step, fingers in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": fingers})


@both_sizes
def test_teammates_share_a_guess_and_keep_both_texts_when_they_edit_it_at_once(server, visitors, device):
    visitors.foresee("status of 409")
    front = EasternFront(server)
    allies = join(visitors, front, "allies", device)
    notes = allies.look("Germany").get_by_role("group", name="Notes")
    notes.get_by_role("button", name="Pin a guess or a note").click()
    notes.get_by_role("textbox").fill("<b>Panzers</b>")
    notes.get_by_label("tank").fill("7")
    front.commit()  # a teammate ends the phase under the half-written note
    allies.asked("Combat Movement")
    allies.look("Germany")
    notes.get_by_role("button", name="Pin", exact=True).click()
    expect(notes.get_by_role("article")).to_contain_text([re.compile("round 1, Soviet Union.*7 tanks.*<b>Panzers</b>")])
    expect(allies.marker("Germany").locator(".guess").first).to_contain_text("7?")

    notes.get_by_role("button", name="Edit").click()
    notes.get_by_role("textbox").fill("Mine")
    front.call("PUT", "notes/1", {"revision": 1, "text": "Theirs"})
    expect(notes.get_by_role("article")).to_contain_text(["Theirs"])
    notes.get_by_role("button", name="Pin", exact=True).click()
    expect(notes.get_by_role("article")).to_contain_text(["Mine", "Theirs"])
    for left in (1, 0):
        notes.get_by_role("button", name="Remove").first.click()
        expect(notes.get_by_role("article")).to_have_count(left)
    expect(allies.marker("Germany").locator(".guess")).to_have_count(0)
    notes.get_by_role("button", name="Put it back").click()
    expect(notes.get_by_role("article")).to_contain_text(["Theirs"])


@both_sizes
def test_the_axis_catch_up_on_a_soviet_turn_and_step_back_to_before_it(server, visitors, device):
    front = EasternFront(server)
    fighter, path = front.units("Karelia S.S.R.", "fighter"), ["Karelia S.S.R.", "Belorussia", "Ukraine S.S.R."]
    front.commit({"kind": "fly", "units": fighter, "path": [*path, *path[1::-1]], "target": "Ukraine S.S.R."})
    front.attack()
    while front.call("GET", "view")["question"]:
        front.commit()

    axis = join(visitors, front, "axis", device)
    expect(axis.news.get_by_role("heading")).to_have_text("Since you were away")
    expect(axis.news.get_by_role("term")).to_contain_text(["Battles", "Overflights"])
    expect(axis.news).to_contain_text("They lost 1 infantry.")
    flights = axis.page.locator(".map-pane .arrow.overflight")
    expect(flights).not_to_have_count(0)
    axis.news.get_by_role("button", name="Belorussia").first.click()
    expect(axis.zone).to_contain_text("Seen over Belorussia: 1 fighter, from Karelia S.S.R. towards Ukraine S.S.R.")
    expect(axis.zone).to_contain_text("Battle in Belorussia")

    axis.page.get_by_role("button", name="History").click()
    history = axis.page.get_by_role("region", name="History")
    expect(history).to_contain_text("round 1, Germany")
    history.get_by_role("slider").press("ArrowLeft")
    expect(history).to_contain_text("round 1, Soviet Union")
    expect(axis.zone.get_by_role("listitem")).to_have_text(["3 infantry"])
    expect(axis.zone).not_to_contain_text("Battle")
    expect(flights).to_have_count(0)
    expect(axis.panel.get_by_role("button")).to_have_count(1 if device is DESKTOP else 2)  # Close, and the handle
    if device is DESKTOP:
        axis.page.keyboard.press("Escape")
    else:
        history.get_by_role("button", name="Back to now").tap()
    axis.asked("Develop Weapons")
    expect(axis.zone).to_contain_text("Battle in Belorussia")


def test_a_zone_lists_every_report_back_to_the_set_up(server, visitors):
    front = EasternFront(server)
    front.spy()
    front.attack()
    allies = join(visitors, front, "allies")
    reports = allies.look("Belorussia").locator(".sighting")
    expect(reports).to_contain_text(
        [re.compile(text) for text in ("Exact.*battle", "Good.*spy plane", "Exact.*set-up")]
    )
    expect(allies.marker("Sea Zone 6").locator(".empty")).to_be_visible()


def test_a_zone_that_was_never_seen_says_so(server, visitors):
    game = server.new_game("start=edited")
    begin = {"kind": "begin", "round": 3, "power": "Soviet Union"}
    server.call("POST", f"/api/v1/games/{game['game']}/interventions?revision=1", game["tokens"]["moderator"], begin)
    allies = Player(visitors.join(game, "allies"))
    expect(allies.marker("West Russia").locator(".unseen")).to_be_visible()


@both_sizes
def test_a_stack_is_dragged_to_its_target_and_any_other_drag_pans(server, visitors, device):
    front = EasternFront(server)
    front.commit()
    allies = join(visitors, front, "allies", device)
    allies.look("Archangel")
    counter = allies.marker("Archangel").locator(".own").first
    before = centre(counter)
    # A finger pans even from a counter, until its units have been chosen.
    grip = centre(allies.marker("West Russia")) if device is DESKTOP else before
    drag(allies.page, device, grip, {**grip, "x": grip["x"] + 20})
    allies.page.wait_for_function(
        "([counter, x]) => counter.getBoundingClientRect().right > x + 30", arg=[counter.element_handle(), before["x"]]
    )
    if device is PHONE:
        allies.more("infantry", 3)
    drag(allies.page, device, centre(counter), centre(allies.marker("West Russia")))
    expect(allies.entries).to_contain_text(["3 infantry: Archangel → West Russia"])


def test_an_order_is_given_by_keyboard_alone(server, visitors):
    front = EasternFront(server)
    front.commit()
    allies = join(visitors, front, "allies")
    allies.asked("Combat Movement")
    keys = allies.page.keyboard
    keys.type("garch\n")
    expect(allies.marker("Archangel")).to_be_focused()
    keys.press("a")
    expect(allies.marker("West Russia")).to_have_attribute("tabindex", "0")
    keys.press("ArrowDown")
    expect(allies.marker("West Russia")).to_be_focused()
    keys.press("Enter")
    expect(allies.entries).to_contain_text(["3 infantry, 1 tank: Archangel → West Russia"])


def test_a_phone_shows_the_whole_world_and_every_power_has_its_own_emblem(server, visitors):
    page = join(visitors, EasternFront(server), "allies", PHONE).page
    page.get_by_title("Show the whole world").tap()
    for zone in ("Eastern United States", "Germany", "Japan", "New Zealand", "Western United States"):
        expect(page.locator(f'button[data-zone="{zone}"]')).to_be_in_viewport()
    emblems = page.locator(".map-key .emblem path").evaluate_all("paths => paths.map((path) => path.getAttribute('d'))")
    assert len(set(emblems)) == 5
