"""Anniversary's longest turn: tokens, repairs, China's own attacks, recruits and objectives."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.visitors import DESKTOP, PHONE, Player

US, WEST = "United States", "Western United States"


def bombed_america(server):
    """The 1941 set-up with Kiangsu empty, at the turn of a United States that has increased production."""
    game = server.new_game("start=edited", scenario="anniversary-1941")

    def call(method, path, body=None):
        status, answer = server.call(method, f"/api/v1/games/{game['game']}/{path}", game["tokens"]["moderator"], body)
        assert status == 200, answer
        return answer

    def intervene(**intervention):
        call("POST", f"interventions?revision={call('GET', 'truth')['revision']}", intervention)

    units = call("GET", "truth")["position"]["units"].values()
    [factory] = [unit["id"] for unit in units if (unit["zone"], unit["type"]) == (WEST, "factory")]
    changes = [
        {"set": "damage", "unit": factory, "damage": 5},
        {"set": "technologies", "power": US, "technologies": ["increased production"]},
        {"set": "units", "zone": "Kiangsu", "power": "Japan", "type": "infantry", "count": 0},
    ]
    intervene(kind="correct", changes=changes)
    intervene(kind="begin", power=US, shown=True)
    return game


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_one_seat_plays_the_united_states_and_china(server, visitors, device):
    player = Player(visitors.join(bombed_america(server), "allies", device))
    budget = player.panel.locator(".budget")

    player.more("Tokens for chart 2")
    expect(budget).to_have_text("35 of 40 left")
    player.commit("Develop Weapons")
    player.asked("Purchase Units")
    player.more(f"Repair {WEST}", 3)
    expect(budget).to_have_text("33 of 35 left")
    assert serious_faults(player.page, ".side") == []
    player.commit("Purchase Units", "Spying Movement")

    player.asked("Who Attacks First?")
    player.answer("China")
    expect(player.question).to_contain_text("For China alone")
    player.order("Hupeh", {"infantry": 1}, "Kiangsu")
    player.commit("Combat Movement")
    expect(player.question).to_contain_text("For United States alone")
    player.commit("Combat Movement", "Non-Combat Movement")

    player.asked("Place New Units")
    expect(player.question).to_contain_text(f"{WEST} 10")  # 10 and 2 more, less 2 damage
    player.order(None, {"infantry": 3}, "Kiangsu")
    player.commit("Place New Units")
    expect(player.news).to_contain_text("for its objective")
