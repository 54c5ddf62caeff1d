"""What a turn costs in clicks and keys, and the guide that teaches it."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE, Player


def test_a_turn_is_played_by_keyboard_alone(server, visitors):
    allies = Player(visitors.join(server.new_game(rules="blind.opening=off"), "allies"))
    keys = allies.page.keyboard
    allies.asked("Develop Weapons")
    keys.down("n")
    allies.asked("Purchase Units")
    keys.down("n")  # still held, and so a repeat
    keys.up("n")

    allies.tab_to("Max Infantry")
    keys.press("Enter")
    expect(allies.page.get_by_text("0 of 24 left")).to_be_visible()
    keys.press("n")  # not a quiet phase now
    allies.press("Control+Enter", then="Spying Movement")
    allies.press("n", then="Combat Movement")

    keys.press("/")
    keys.type("3 inf Karelia -> Norway\n")
    expect(allies.entries).to_have_count(1)
    keys.press("Escape")
    keys.press("Control+z")
    expect(allies.entries).to_have_count(0)
    keys.press("/")
    keys.type("3 inf Karelia -> Belorussia\n")
    expect(allies.entries).to_have_count(1)
    keys.press("Escape")
    keys.press("Control+Enter")

    expect(allies.battle).to_be_visible()
    while allies.battle.count():
        allies.press("f")
    keys.press("f")  # once too often
    allies.asked("Non-Combat Movement")
    allies.press("n", then="Place New Units")

    keys.press("n")  # nor is this quiet, with units to place
    keys.press("/")
    keys.type("8 inf Russia\n")
    expect(allies.entries).to_have_count(1)
    keys.press("Escape")
    keys.press("Control+Enter")
    expect(allies.turn).to_contain_text("Waiting for the Axis")
    expect(allies.look("Russia")).to_contain_text("8 infantry new")


def test_a_proposed_route_is_changed_from_the_draft(server, visitors):
    axis = Player(visitors.join(server.new_game(), "axis"))
    axis.order("Western Europe", {"fighter": 1}, "Balkans")
    other = "Germany" if "Southern Europe" in axis.entries.inner_text() else "Southern Europe"
    axis.entries.get_by_role("button", name="Steer").click()
    expect(axis.entries).to_have_count(0)
    for zone in (other, "Balkans"):
        axis.click(zone)
        expect(axis.page.get_by_role("group", name="Route")).to_contain_text(zone)
    axis.button("Move to Balkans").click()
    expect(axis.entries).to_contain_text([f"1 fighter: Western Europe → {other} → Balkans"])


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_guide_teaches_each_phase_once(server, visitors, device):
    game = server.new_game(rules="blind.opening=off")
    allies = Player(visitors.join(game, "allies", device, guided=True))
    guide = allies.panel.get_by_role("region", name="Guide")
    expect(guide).to_contain_text("Playing blind")
    allies.button("Next").click()
    expect(guide).to_contain_text("Research is secret")
    allies.button("Got it").click()
    allies.page.reload()
    allies.asked("Develop Weapons")
    expect(guide).to_have_count(0)

    allies.commit("Develop Weapons")
    expect(guide).to_contain_text("You buy before you look")
    allies.button("I have played blind before").click()
    allies.commit("Purchase Units")
    allies.asked("Spying Movement")
    expect(guide).to_have_count(0)
    allies.page.get_by_role("button", name="Help").click()
    expect(allies.page.get_by_role("dialog", name="Help")).to_contain_text("Look before you attack")
