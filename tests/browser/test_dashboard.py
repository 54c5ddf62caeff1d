import re

import pytest
from playwright.sync_api import expect

from tests.browser.eastern_front import EasternFront
from tests.browser.visitors import DESKTOP, PHONE, Player


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def marker(page, board, zone):
    return region(page, board).get_by_role("button", name=zone, exact=True)


class Moderator:
    def __init__(self, page):
        self.page = page
        self.status, self.log, side = page.locator(".status"), page.locator(".log"), page.locator(".desk")
        self.desk, self.halt = region(side, "Desk"), region(side, "Waiting for you")

    def tab(self, name):
        self.desk.get_by_role("navigation").get_by_role("button", name=name).click()

    def button(self, name):
        return self.desk.get_by_role("button", name=name, exact=True)

    def choose(self, zone):
        self.page.get_by_label("Go to zone").first.select_option(zone)
        self.page.get_by_label("Go to zone").first.blur()

    def preview(self, team):
        return region(self.desk, "Preview").get_by_role("group", name=team)

    def switch(self, name):
        switch = self.status.get_by_role("switch", name=name)
        was = switch.is_checked()
        switch.click()
        expect(switch).to_be_checked(checked=not was)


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


def test_the_log_keeps_up_by_the_socket_and_fetches_only_what_that_has_missed(server, visitors):
    front = EasternFront(server)
    page = visitors.join(front.game, "moderator")
    sent, fetched, deaf = [], [], False

    def relay(socket):
        socket.connect_to_server().on_message(lambda message: sent.append(message) or deaf or socket.send(message))

    def wait_until_sent(word):
        for _ in range(500):
            if any(word in message for message in sent):
                return
            page.wait_for_timeout(20)
        pytest.fail(f"No message had {word!r}.")

    def prefer_to_lose(type):
        front.call("POST", "orders", {"question": None, "orders": [{"kind": "losses", "first": [type]}]})

    for _ in range(45):
        prefer_to_lose("infantry")
    page.route_web_socket(re.compile("/ws/"), relay)
    page.reload()
    lines = region(page, "Log").get_by_role("listitem")
    expect(lines).to_have_count(40)
    wait_until_sent("revision")
    prefer_to_lose("artillery")
    expect(lines.last).to_contain_text("artillery")

    page.on("request", lambda request: "/log?" in request.url and fetched.append(request.url))
    prefer_to_lose("tank")
    expect(lines.last).to_contain_text("tank")
    expect(lines).to_have_count(40)
    clock = f"/api/v1/games/{front.game['game']}/clock"
    assert server.call("POST", clock, front.game["tokens"]["moderator"], {"hours": 24})[0] == 200
    expect(lines.last).to_contain_text("Deadline")
    expect(lines).to_have_count(41)
    assert not fetched

    deaf = True
    for type in ("fighter", "bomber", "submarine"):
        prefer_to_lose(type)
    wait_until_sent('"first":["submarine"]')
    deaf = False
    prefer_to_lose("carrier")
    expect(lines.last).to_contain_text("carrier")
    expect(lines).to_contain_text(["tank", "Deadline", "fighter", "bomber", "submarine", "carrier"])
    assert len(fetched) == 1


def told(server, game, team):
    _, found = server.call("GET", f"/api/v1/games/{game['game']}/notices", game["tokens"][team])
    return [notice["text"] for notice in found["notices"]]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_correction_a_false_report_and_a_rewind(server, visitors, device):
    front = EasternFront(server)
    allies = Player(visitors.join(front.game, "allies", device))
    moderator = Moderator(visitors.join(front.game, "moderator", device))
    page, desk = moderator.page, moderator.desk

    moderator.tab("Correct")
    moderator.choose("Archangel")
    moderator.button("One tank more").click(click_count=2)
    moderator.button("Treasuries").click()
    desk.get_by_role("group", name="Soviet Union").get_by_role("spinbutton").fill("7")
    expect(moderator.preview("Allies")).to_contain_text("gains 2 tanks in Archangel. Soviet Union has 7 IPCs, not 24.")
    expect(moderator.preview("Axis")).to_have_text("The Axis will be told nothing")
    expect(moderator.button("Make the correction")).to_be_disabled()
    desk.get_by_label("Reason").fill("<b>Miscounted</b>")

    def move_on_first(route):
        front.spy()
        route.continue_()

    visitors.foresee("status of 409")
    page.route(re.compile(r"interventions\?revision=\d+$"), move_on_first, times=1)
    moderator.button("Make the correction").click()
    expect(desk.get_by_role("alert")).to_contain_text("The game has moved on")
    moderator.button("Make the correction").click()
    expect(moderator.log).to_contain_text("Corrected the game: <b>Miscounted</b>.")
    expect(allies.turn).to_contain_text("7 IPCs")
    expect(allies.look("Archangel")).to_contain_text("3 tanks")
    assert not any("correction" in text for text in told(server, front.game, "axis"))

    moderator.tab("Zone")
    expect(desk.get_by_text("Miscounted: 3 tanks, not 1.")).to_be_visible()
    page.get_by_role("switch", name="Mistakes").click()
    page.locator(".beliefs").get_by_role("button", name="Axis", exact=True).click()
    believed = page.locator('.beliefs [data-zone="Archangel"]')
    expect(believed).to_have_accessible_description(re.compile("Miscounted: 3 tanks"))

    moderator.tab("Write")
    moderator.button("A report").click()
    moderator.choose("Norway")
    expect(moderator.button("Choose a team")).to_be_disabled()
    moderator.button("To the Allies").click()
    moderator.button("Start from the truth").click()
    moderator.button("One bomber more").click()
    lie = re.compile("Good report on Norway: 3.5 infantry, 1.2 fighters, 1.2 bombers")
    expect(moderator.preview("Allies")).to_contain_text(lie)
    moderator.button("Send to the Allies").click()
    expect(allies.look("Norway")).to_contain_text("bombers")
    moderator.tab("View as")
    moderator.button("Allies").click()
    expect(region(desk, "Zone")).to_contain_text("bombers")
    expect(region(desk, "Turn")).to_contain_text("7 IPCs")

    moderator.tab("Rewind")
    desk.get_by_label("Go back to").select_option("round 1, Soviet Union: Spying Movement")
    expect(moderator.preview("Allies")).to_contain_text(lie)
    desk.get_by_label("Reason").fill("The wrong plane")
    moderator.button("Rewind the game").click()
    expect(allies.turn).to_contain_text("Rewound: waiting for the moderator")
    expect(moderator.log.locator(".undone", has_text="Corrected the game")).to_have_count(1)
    expect(moderator.log.locator("details:not(.undone)", has_text="The wrong plane")).to_have_count(1)
    moderator.halt.get_by_role("button", name="Go on").click()
    allies.asked("Spying Movement")
    expect(allies.turn).to_contain_text("24 IPCs")
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_step_mode_and_a_battle_with_real_dice(server, visitors, device):
    front = EasternFront(server)
    axis = Player(visitors.join(front.game, "axis", device))
    moderator = Moderator(visitors.join(front.game, "moderator", device))
    page, halt = moderator.page, moderator.halt

    moderator.switch("Step mode")
    moderator.switch("Real dice")
    front.spy()
    for phase in ("Spy Combat", "Spy Reporting"):
        release = halt.get_by_role("button", name=f"Release {phase}")
        expect(release).to_be_enabled()
        expect(axis.turn).to_contain_text("Waiting for the Allies")
        assert not any("report on" in text for text in told(server, front.game, "allies"))
        release.tap() if device is PHONE else page.keyboard.press("r")
    expect(moderator.status).to_contain_text("Waiting for the Allies: Combat Movement")
    assert any("report on" in text for text in told(server, front.game, "allies"))

    def roll(dice):
        if device is PHONE:
            for face in re.findall(r"\d", dice):
                halt.get_by_role("button", name=face, exact=True).tap()
        else:
            page.keyboard.type(dice)

    moderator.switch("Step mode")
    soldiers = front.units("Karelia S.S.R.", "infantry")
    fighter = front.units("Karelia S.S.R.", "fighter")
    route = ["Karelia S.S.R.", "Belorussia"]
    front.commit(*({"kind": "move", "units": units, "path": route} for units in (soldiers, fighter)))
    expect(halt.get_by_role("group")).to_have_text(["3 infantry at 1", "1 fighter at 3"])
    roll("1,26 3")
    halt.get_by_role("button", name="Send 2 hits").click()
    expect(halt.get_by_role("group")).to_have_text(["3 infantry at 2"])
    expect(axis.battle.locator(".volley")).to_have_text([re.compile(r"real dice\s*2 hits")])
    halt.get_by_label("Dice").fill("7")
    expect(halt.get_by_role("alert")).to_contain_text("1 to 6")
    halt.get_by_role("button", name="Let the referee roll").click()
    expect(moderator.log.get_by_role("listitem").filter(has_text="infantry at 2")).to_have_text(re.compile("^Dice"))
    expect(moderator.log.get_by_role("listitem").filter(has_text="infantry at 1")).to_have_text(
        re.compile("^Real dice.*1 2 6")
    )


def test_a_game_is_typed_in_paused_played_for_and_ended(server, visitors):
    game = server.new_game("start=edited")
    moderator = Moderator(visitors.join(game, "moderator"))
    page, desk, halt = moderator.page, moderator.desk, moderator.halt

    moderator.button("Type").click()
    lines = "Karelia: Germany 3 inf, 1 arm\nGermany: 34 IPCs\nNorway: 2 "
    desk.get_by_role("textbox").fill(lines + "zeppelins")
    moderator.button("Read the lines").click()
    expect(desk.get_by_role("alert")).to_contain_text("Line 3: There is no unit type 'zeppelins'")
    desk.get_by_role("textbox").fill(lines + "bombers")
    desk.get_by_role("textbox").press("Control+Enter")
    expect(region(desk, "Changes")).to_contain_text("Norway: Germany 2 bombers, not 0")
    moderator.button("Drop Norway: Germany 2 bombers, not 0").click()
    expect(region(desk, "Changes")).not_to_contain_text("bombers")
    desk.get_by_role("textbox").fill("Norway: 2 bombers")
    moderator.button("Read the lines").click()
    expect(region(desk, "Changes")).to_contain_text("Norway: Germany 2 bombers, not 0")
    halt.get_by_text("begin here").click()
    expect(halt.get_by_role("button", name="First apply")).to_be_disabled()
    moderator.button("Apply the changes").click()
    halt.get_by_role("spinbutton").fill("3")
    halt.get_by_label("Begin with").select_option("Germany")
    halt.get_by_role("button", name="Begin the game").click()
    expect(halt).to_have_count(0)

    moderator.tab("Game")
    with page.context.expect_page() as opened:
        moderator.button("Give orders for the Axis").click()
    axis = Player(opened.value)
    expect(axis.turn).to_contain_text(re.compile(r"round 3, Germany\s*34 IPCs"))
    expect(axis.look("Karelia S.S.R.")).to_contain_text("3 infantry")
    expect(axis.look("Russia")).to_contain_text("Never seen")

    moderator.status.get_by_role("button", name="Pause the game").click()
    expect(axis.turn).to_contain_text("Paused: waiting for the moderator")
    halt.get_by_role("button", name="Resume").click()
    axis.asked("Develop Weapons")

    desk.get_by_text("End the game…").click()
    desk.get_by_label("Result").select_option("The Axis win")
    desk.get_by_label("Reason").fill("It is late")
    moderator.button("End the game for good").click()
    expect(axis.turn).to_contain_text("Victory")
    expect(moderator.status.get_by_role("link")).to_have_attribute("href", f"/reveal/{game['game']}/")
