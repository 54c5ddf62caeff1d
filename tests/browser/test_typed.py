"""Orders typed and pasted into the console."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE, Player

TURN = """[b]Purchase:[/b] 8 inf
Combat Move
- 3 inf, 1 arm Archangel -> WRus
- 3 inf Karelia -> West
- 1 sub sz4 -> sz3"""


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_pasted_turn_is_taken_phase_by_phase(server, visitors, device):
    player = Player(visitors.join(server.new_game(rules="blind.opening=off"), "allies", device))
    player.commit("Develop Weapons")
    typed = player.panel.get_by_role("region", name="Typed orders")
    field = typed.get_by_role("textbox")
    field.fill(TURN)
    field.press("Enter")
    expect(typed).to_contain_text("3 lines are kept for another phase.")
    player.commit("Purchase Units", "Spying Movement")

    player.asked("Combat Movement")
    expect(player.entries).to_contain_text(["3 infantry, 1 tank: Archangel → West Russia"])
    expect(typed).to_contain_text("Line 2: The zone 'west' could be any of: West Indies, West Russia")
    typed.get_by_role("button", name="Move to Sea Zone 3").click()
    expect(field).to_have_value("Combat Move:\n- 3 inf Karelia -> West")
    expect(typed).to_contain_text("could be any of")

    field.fill("3 inf Karelia -> West Russia")
    typed.get_by_role("button", name="Add").click()
    expect(player.entries).to_have_count(3)
    expect(field).to_have_value("")
