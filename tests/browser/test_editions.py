"""A turn of each further scenario, from the new-game page on."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.visitors import DESKTOP, PHONE, Player


def create(visitors, server, scenario, *, fog, device):
    """Gives the lobby."""
    page = visitors.open(server.host_link, device)
    page.wait_for_url(lambda url: "/host/" not in url)
    page.goto(urljoin(page.url, "/new/"))
    page.get_by_role("link", name=scenario).click()
    page.get_by_role("radio", name="Blind" if fog else "Open play").check()
    page.get_by_text("Rule settings").click()
    opening = page.locator('[name="blind.opening"]')
    opening.select_option("off") if fog else expect(opening).to_be_hidden()
    page.get_by_role("button", name="Create game").click()
    return page


def sit(visitors, lobby, team, device):
    link = lobby.locator(f'[data-seat="{team}"]').get_by_label("Invitation link").input_value()
    return Player(visitors.follow(link, device))


def germany_1941(player):
    player.more("Tokens for chart 2")
    player.commit("Develop Weapons")
    player.more("cruiser")
    player.commit("Purchase Units", "Spying Movement", "Combat Movement", "Non-Combat Movement")
    player.order(None, {"cruiser": 1}, "Sea Zone 5")


def japan_1942(player):
    player.commit("Develop Weapons")
    player.more("tank")
    player.commit("Purchase Units", "Combat Movement", "Non-Combat Movement")
    player.order(None, {"tank": 1}, "Japan")


def soviet_union_classic(player):
    player.commit("Develop Weapons", "Purchase Units", "Spying Movement")
    expect(player.look("Mongolia")).to_contain_text("Neutral")
    player.order("Yakut S.S.R.", {"infantry": 1}, "Mongolia")
    player.commit("Combat Movement", "Non-Combat Movement")


# What the other team then sees of a zone, and in its Powers tab.
TURNS = [
    ("Anniversary 1941", True, DESKTOP, germany_1941, "Sea Zone 5", "Exact, set-up: .*1 cruiser", "6 of the 15 needed"),
    ("Anniversary 1942", False, PHONE, japan_1942, "Japan", r"Japan: .*\d tank", "Japan: objectives"),
    ("Classic", True, DESKTOP, soviet_union_classic, "Mongolia", "Soviet Union", "57 of the 84 needed"),
]


@pytest.mark.parametrize(
    ("scenario", "fog", "device", "turn", "zone", "seen", "standing"), TURNS, ids=[t[0] for t in TURNS]
)
def test_a_turn(server, visitors, scenario, fog, device, turn, zone, seen, standing):
    lobby = create(visitors, server, scenario, fog=fog, device=device)
    teams = ["allies", "axis"] if scenario == "Classic" else ["axis", "allies"]
    mover, other = (sit(visitors, lobby, team, device) for team in teams)

    turn(mover)
    mover.commit("Place New Units")

    other.asked("Develop Weapons")
    other.look(zone)
    expect(other.marker(zone)).to_have_accessible_description(re.compile(seen))
    other.tab("Powers")
    expect(other.panel).to_contain_text(standing)
    expect(other.panel.get_by_title("Secret")).to_have_count(3 if fog else 0)
    assert serious_faults(other.page, ".side") == []


def test_subs_can_fight_on_with_none_picked_to_submerge(server, visitors):
    axis = Player(visitors.join(server.new_game("fog=off", scenario="anniversary-1941"), "axis"))
    axis.commit("Develop Weapons", "Purchase Units")
    axis.order("Sea Zone 7", {"submarine": 2}, "Sea Zone 2")
    axis.commit("Combat Movement")
    axis.asked("Submerge or Fight?")
    axis.answer("Fight to the end")
