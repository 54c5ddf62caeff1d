import re

from playwright.sync_api import expect

from tests.browser.eastern_front import EasternFront
from tests.browser.visitors import PHONE


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def marker(page, board, zone):
    return region(page, board).get_by_role("button", name=zone, exact=True)


def test_the_moderator_sees_the_truth_the_hidden_dice_and_who_was_told(server, visitors):
    front = EasternFront(server)
    page = visitors.join(front.game, "moderator")
    expect(region(page, "Status")).to_contain_text("Waiting for the Allies: Spying Movement")
    expect(region(page, "Treasuries").get_by_role("row", name="Germany").get_by_role("cell")).to_have_text(["40", "40"])
    front.spy()
    expect(region(page, "Status")).to_contain_text("Combat Movement")

    log = region(page, "Log")
    log.get_by_role("button", name="Hidden dice").click()
    expect(log.get_by_role("listitem").first).to_have_text(re.compile(r"West Russia: is a type left out.* [1-6]"))
    log.get_by_role("button", name="Told").click()
    expect(log.get_by_role("listitem")).to_have_text([re.compile("^Allies told")] * 2)

    page.get_by_role("button", name="Allies", exact=True).click()
    truth, belief = (marker(page, board, "Belorussia") for board in ("True board", "Team's view"))
    expect(truth).to_have_accessible_description(re.compile("Germany: 3 infantry"))
    expect(belief).to_have_accessible_description(re.compile(r"IPCs\. Good, [^.]*: 3.5 infantry$"))
    truth.click()
    expect(region(page, "Zone").get_by_role("listitem")).to_have_text(
        ["3 infantry", "3\N{EN DASH}5 infantry", "3 infantry"]
    )

    # REPORT-4: the vague report leaves the set-up on the map.
    looked_at = marker(page, "Team's view", "West Russia")
    expect(looked_at).to_have_accessible_description(re.compile("Unreliable.*Exact, set-up: 3 infantry"))


def test_the_maps_move_together_and_round_the_world(server, visitors):
    page = visitors.join(server.new_game(), "moderator")
    region(page, "Team's view").get_by_label("Go to zone").select_option("Sea Zone 54")
    expect(marker(page, "True board", "Germany")).not_to_be_in_viewport()
    west, east = (marker(page, "True board", zone) for zone in ("Sea Zone 54", "Sea Zone 20"))
    west.hover()
    page.mouse.down()
    page.mouse.move(200, 300, steps=4)
    page.mouse.up()
    expect(region(page, "Zone").get_by_role("heading", level=2)).to_have_text("Sea Zone 54")
    east.click()
    expect(region(page, "Zone").get_by_role("heading", level=2)).to_have_text("Sea Zone 20")
    assert west.bounding_box()["x"] < east.bounding_box()["x"]


def test_the_log_pages_back_to_the_start_on_a_phone(server, visitors):
    front = EasternFront(server)
    for _ in range(45):
        front.call("POST", "orders", {"question": None, "orders": [{"kind": "losses", "clear": True}]})
    page = visitors.join(front.game, "moderator", PHONE)
    log = region(page, "Log")
    expect(log.get_by_role("listitem")).to_have_count(40)
    log.get_by_role("button", name="Show older").click()
    expect(log.get_by_text("Develop Weapons", exact=True)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
