"""House rules at the console: an interception, a minefield and a sabotage."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.test_dashboard import Moderator
from tests.browser.visitors import DESKTOP, PHONE, Player

RULES = "blind.opening=off,nav.shared_seas,nav.interception,fw.naval_mines,fw.sabotage,fw.espionage"
SEED = "6"
"""With this one the interceptor hits, and the saboteur succeeds."""


def pass_until(server, game, power):
    """Every power before it does nothing."""

    def call(team, method, path, body=None):
        status, answer = server.call(method, f"/api/v1/games/{game['game']}/{path}", game["tokens"][team], body)
        assert status == 200, answer
        return answer

    while True:
        [team] = call("axis", "GET", "view")["waiting"]
        question = call(team, "GET", "view")["question"]
        if question["prompt"]["power"] == power:
            return
        call(team, "POST", "orders", {"question": question["number"], "orders": []})


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_fleet_is_intercepted_a_mine_laid_and_a_factory_sabotaged(server, visitors, device):
    game = server.new_game(RULES, SEED)
    axis, allies = (Player(visitors.join(game, team, device)) for team in ("axis", "allies"))
    pass_until(server, game, "Germany")

    allies.tab("Standing")
    orders = allies.panel.get_by_role("region", name="Interception")
    orders.get_by_role("button", name="New order").click()
    orders.get_by_label("Ships intercept").select_option(label="If they have transports")
    assert serious_faults(allies.page, ".side") == []
    orders.get_by_role("button", name="Save").click()
    expect(orders.get_by_role("listitem")).to_contain_text("If they have transports")
    allies.tab("Orders")

    axis.commit("Develop Weapons")
    axis.more("Naval mine")
    axis.more("Saboteur")
    axis.commit("Purchase Units", "Spying Movement", "Combat Movement")
    axis.asked("Non-Combat Movement")
    axis.select("Sea Zone 14", {"battleship": 1, "transport": 1})
    axis.page.get_by_label("Go to zone").select_option("Sea Zone 12")
    expect(axis.draft).to_contain_text("may intercept on leaving Sea Zone 13")
    axis.commit("Non-Combat Movement")
    expect(axis.battle).to_contain_text("Interception")
    axis.answer("Take these losses")
    expect(allies.panel).to_contain_text("Interception in Sea Zone 13")

    axis.asked("Place New Units")
    axis.order(None, {"naval mine": 1}, "Sea Zone 5")
    expect(axis.entries).to_contain_text("Lay a minefield between Sea Zone 5 and Sea Zone 6")
    axis.commit("Place New Units")
    field = '[data-between="Sea Zone 5 / Sea Zone 6"]'
    expect(axis.look("Sea Zone 6")).to_contain_text("Minefield of the Axis")
    expect(axis.page.locator(field)).not_to_have_count(0)
    expect(allies.panel).to_contain_text("United Kingdom")
    expect(allies.look("Sea Zone 6")).not_to_contain_text("Minefield")
    expect(allies.page.locator(field)).to_have_count(0)
    moderator = Moderator(visitors.join(game, "moderator", device))
    expect(moderator.page.locator(field)).not_to_have_count(0)
    moderator.tab("Correct")
    moderator.choose("Sea Zone 5")
    moderator.desk.get_by_text("Borders with a naval mine of the Axis").click()
    moderator.desk.get_by_role("checkbox", name="Sea Zone 6").uncheck()
    expect(moderator.preview("Axis")).to_contain_text("Removed: Minefield of the Axis")
    expect(moderator.preview("Allies")).to_have_text("The Allies will be told nothing")
    moderator.page.close()

    pass_until(server, game, "Germany")
    axis.commit("Develop Weapons", "Purchase Units", "Spying Movement")
    axis.asked("Sabotage")
    axis.answer("A factory elsewhere")
    axis.look("Russia")
    expect(axis.page.get_by_role("group", name="Answers").get_by_role("button")).to_have_count(2)
    axis.answer("Sabotage the factory in Russia")
    expect(axis.panel).to_contain_text("Your saboteur struck the factory in Russia")
    allies.page.keyboard.press("Escape")
    expect(allies.panel).to_contain_text("Sabotage in Russia")
