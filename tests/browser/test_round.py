"""Two teams and a moderator, each in a browser of their own, play the opening round and a full round."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from blindplay.engine.dice import Dice
from tests.browser.visitors import Player

SOVIET_TURN, GERMAN_TURN, JAPANESE_TURN = 2, 3, 5

# The rolls that the story needs: turn, purpose, sides, and the faces that will do for each die.
ROLLS = [
    (SOVIET_TURN, "Ukraine S.S.R.: is the spy caught?", 6, [range(2, 7)]),
    (SOVIET_TURN, "Norway: is a type left out of the report?", 6, [[1, 2, 3]]),
    (SOVIET_TURN, "Norway: which type is left out?", 2, [[2]]),
    (GERMAN_TURN, "Sea Zone 2: spotting a sub", 6, [[1]]),
    (GERMAN_TURN, "Sea Zone 2: depth charges", 6, [range(3, 7)]),
    (JAPANESE_TURN, "Buryatia S.S.R.: Bombardment, battleship at 4", 6, [[4]]),
    (JAPANESE_TURN, "Buryatia S.S.R.: Attacker fires, tank at 3", 6, [[3]]),
    (JAPANESE_TURN, "Buryatia S.S.R.: Defender fires, infantry at 2", 6, [[2], range(3, 7)]),
]


def gives_the_rolls(seed):
    dice = Dice(seed)
    return all(dice.roll(turn, why, sides) in faces for turn, why, sides, wanted in ROLLS for faces in wanted)


@pytest.mark.smoke
def test_three_sessions_play_the_opening_round_and_a_full_round(server, visitors):
    game = server.new_game(seed=next(filter(gives_the_rolls, map(str, count()))))
    allies, axis = Player(visitors.join(game, "allies")), Player(visitors.join(game, "axis"))
    moderator = Moderator(visitors.join(game, "moderator"))

    open_in_secret(allies, axis, moderator)
    soviets_spy(allies, axis, moderator)
    german_sub_is_spotted(allies, axis, moderator)
    idle(allies, "United Kingdom")
    japan_lands(allies, axis, moderator)
    idle(allies, "United States")

    for screen in (allies.turn, axis.turn, moderator.status):
        expect(screen).to_contain_text("round 2, Soviet Union")
    expect(allies.turn).to_contain_text("39 IPCs")  # 24, less 9 for infantry, and an income of 24
    allies.tab("Powers")
    expect(allies.page.get_by_role("row", name="Japan").get_by_role("cell")).to_have_text(["31", "?"])
    expect(moderator.page.get_by_role("row", name="Japan").get_by_role("cell")).to_have_text(["61", "31"])
    read_the_inbox(allies)
    for player in (allies, axis):
        assert player.page.evaluate("localStorage.length + sessionStorage.length") == 0
        assert not player.page.evaluate("isSecureContext")


class Moderator:
    def __init__(self, page):
        self.page = page
        self.status, self.log, self.zone, self.board = (
            page.get_by_role("region", name=name, exact=True) for name in ("Status", "Log", "Zone", "True board")
        )

    def forces(self, zone):
        """What is truly there."""
        self.board.get_by_label("Go to zone").select_option(zone)
        expect(self.zone.get_by_role("heading", level=2)).to_have_text(zone)
        return self.zone.locator("> .unit-tally li")


def open_in_secret(allies, axis, moderator):
    expect(moderator.status.get_by_text("Waiting for")).to_have_count(2)
    axis.order("Ukraine S.S.R.", {"tank": 1}, "Balkans")
    axis.commit("Opening Round")
    expect(axis.turn).to_contain_text("Waiting for the Allies")
    expect(axis.page).not_to_have_title(re.compile("Your turn"))

    expect(allies.page).to_have_title(re.compile("Your turn"))
    allies.select("Novosibirsk", {"infantry": 2})
    allies.click("Russia")
    expect(allies.alert).to_contain_text("OPEN-3")
    allies.click("Kazakh S.S.R.")
    expect(allies.entries).to_have_count(1)
    allies.commit("Opening Round")

    # Each team still sees the other as the set-up had it.
    allies.asked("Develop Weapons")
    expect(allies.look("Balkans").get_by_role("listitem")).to_have_text(["2 infantry", "1 tank", "1 fighter"])
    expect(axis.look("Kazakh S.S.R.").get_by_role("listitem")).to_have_text(["2 infantry"])
    expect(moderator.forces("Balkans")).to_have_text(["2 infantry", "2 tanks", "1 fighter"])
    expect(moderator.forces("Kazakh S.S.R.")).to_have_text(["4 infantry"])


def soviets_spy(allies, axis, moderator):
    expect(axis.turn).to_contain_text("round 1, Soviet Union")
    axis_saw = axis.page.locator("#console").text_content()
    phases = allies.page.get_by_role("list", name="Phases")
    expect(phases.get_by_role("listitem")).to_have_count(11)
    expect(axis.page.get_by_role("list", name="Phases")).to_have_count(0)

    allies.commit("Develop Weapons")
    allies.more("infantry", 3)
    expect(allies.page.get_by_text("15 of 24 left")).to_be_visible()
    allies.commit("Purchase Units")

    expect(phases.locator("[aria-current]")).to_contain_text("Spying Movement")
    allies.order("Russia", {"spy": 1}, "Ukraine S.S.R.", offer="Good report")
    allies.order("Karelia S.S.R.", {"infantry": 1}, "Norway")
    allies.commit("Spying Movement")

    # The spy finds the tank gone. The look misses Norway's fighter.
    good = allies.news.locator(".sighting.good").get_by_role("listitem")
    expect(good).to_have_text(bands("3-5 infantry", "1-2 artillery", "1-2 fighters"))
    expect(allies.news.locator(".sighting.unreliable").get_by_role("listitem")).to_have_text(bands("1-3 infantry"))
    expect(allies.news).not_to_contain_text(re.compile("left out|leaves out"))
    expect(allies.page.get_by_role("link", name="Inbox")).to_have_text("Inbox 2")
    expect(moderator.log.locator(".secret", has_text="Ukraine S.S.R.: is the spy caught?")).to_have_count(1)
    expect(moderator.log).to_contain_text("The report on Norway leaves out every fighter.")

    allies.commit("Combat Movement", "Non-Combat Movement")
    allies.order(None, {"infantry": 3}, "Caucasus")
    assert axis.page.locator("#console").text_content() == axis_saw
    allies.commit("Place New Units")
    axis.asked("Develop Weapons")
    expect(axis.news).to_have_count(0)
    expect(axis.look("Caucasus").get_by_role("listitem").first).to_have_text("3 infantry")
    expect(moderator.forces("Caucasus").first).to_have_text("6 infantry")


def german_sub_is_spotted(allies, axis, moderator):
    axis.commit("Develop Weapons", "Purchase Units")
    axis.order("Sea Zone 8", {"submarine": 1}, "Sea Zone 2", offer="report any fleet")
    axis.commit("Spying Movement")

    expect(allies.news.get_by_role("listitem").first).to_contain_text("One or more subs in Sea Zone 2.")
    expect(allies.look("Sea Zone 2").locator(".sighting.contact")).to_contain_text("round 1, Germany")
    expect(allies.look("Sea Zone 8")).to_contain_text("1 submarine")  # nobody saw it leave
    expect(axis.news).to_contain_text("Depth charges fell in Sea Zone 2.")
    expect(axis.news.locator(".sighting.sub").get_by_role("listitem")).to_have_text(["1 transport", "1 battleship"])
    expect(moderator.log.locator(".secret", has_text="Sea Zone 2: spotting a sub")).to_have_count(1)
    for player in (allies, axis):
        expect(player.page.locator(".die")).to_have_count(0)

    axis.commit("Combat Movement", "Non-Combat Movement", "Place New Units")


def japan_lands(allies, axis, moderator):
    expect(axis.turn).to_contain_text("round 1, Japan")
    axis.commit("Develop Weapons", "Purchase Units", "Spying Movement")
    axis.order("Japan", {"infantry": 1, "tank": 1}, "Buryatia S.S.R.")
    axis.commit("Combat Movement")

    axis.asked("Choose Casualties")
    for player in (axis, allies):
        expect(player.battle.get_by_role("img", name="3, a hit")).to_have_count(1)
        expect(player.battle.get_by_role("img", name="2, a hit")).to_have_count(1)
    expect(allies.battle).not_to_contain_text(re.compile("transport|Sea Zone 60"))
    expect(allies.question).to_have_count(0)
    expect(moderator.status).to_contain_text("Waiting for the Axis: Choose Casualties")
    casualties = axis.page.get_by_role("region", name="Pick").get_by_role("button", pressed=True)
    expect(casualties).to_contain_text(["1 infantry"])  # the cheapest
    for swapped in ("tank", "infantry"):
        axis.more(swapped)
        expect(casualties).to_have_text([re.compile(f"1 {swapped}")])
    axis.answer("Take these losses")

    axis.asked("Non-Combat Movement")
    for player in (axis, allies):
        expect(player.news.get_by_role("deletion")).to_have_text(["1 infantry", "2 infantry"])
        expect(player.look("Buryatia S.S.R.")).to_contain_text("Japan · 1 IPC")
    expect(moderator.forces("Buryatia S.S.R.")).to_have_text(["1 tank"])
    expect(allies.look("Japan").get_by_role("listitem").first).to_have_text("4 infantry")  # one has left, unseen
    axis.commit("Non-Combat Movement", "Place New Units")


def idle(player, power):
    expect(player.turn).to_contain_text(f"round 1, {power}")
    player.commit("Develop Weapons", "Purchase Units", "Spying Movement")
    player.commit("Combat Movement", "Non-Combat Movement", "Place New Units")


def read_the_inbox(allies):
    page = allies.page
    page.get_by_role("link", name="Inbox").click()
    page.get_by_role("navigation", name="Kinds of report").get_by_role("button", name="Unreliable").click()
    expect(page.get_by_role("article").get_by_role("heading")).to_have_text(["Norway"])
    page.get_by_role("button", name="Show on the map").click()
    page.get_by_role("link", name="Open in the console").click()
    expect(allies.zone.get_by_role("heading", level=2)).to_have_text("Norway")
    expect(allies.zone.locator(".sighting")).to_contain_text(["round 1, Soviet Union", "set-up"])
    expect(allies.marker("Norway")).to_be_in_viewport()


def bands(*texts):
    return [text.replace("-", "\N{EN DASH}") for text in texts]
