"""The choices of movement that only Anniversary and Classic have."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE, Player

devices = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def at_combat_movement(server, visitors, scenario, team, device):
    game = server.new_game("blind.opening=off", scenario=scenario)
    player = Player(visitors.join(game, team, device))
    player.commit("Develop Weapons", "Purchase Units", "Spying Movement")
    player.asked("Combat Movement")
    return player


@devices
def test_a_fleet_is_ordered_to_leave_transports_alone(server, visitors, device):
    player = at_combat_movement(server, visitors, "anniversary-1941", "axis", device)
    player.order("Sea Zone 5", {"cruiser": 1}, "Sea Zone 6", "except lone transports")
    expect(player.entries).to_contain_text("Sea Zone 5 → Sea Zone 6")
    expect(player.entries).not_to_contain_text("attack any fleet")


@devices
def test_a_neutral_shows_its_price_before_the_commit(server, visitors, device):
    player = at_combat_movement(server, visitors, "classic", "allies", device)
    player.order("Yakut S.S.R.", {"infantry": 1}, "Mongolia")
    expect(player.panel).to_contain_text("Violating Mongolia will cost 3 IPCs")
    player.commit("Combat Movement")
    expect(player.look("Mongolia")).to_contain_text("Soviet Union")
