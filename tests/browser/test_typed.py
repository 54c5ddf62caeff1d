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


def test_half_typed_text_outlasts_a_lost_connection_another_tab_and_a_teammates_commit(server, visitors):
    game = server.new_game(rules="blind.opening=off")
    player, teammate = (Player(visitors.join(game, "allies")) for _ in range(2))
    page, field = player.page, player.panel.get_by_role("textbox")
    field.fill("buy 3")

    visitors.foresee("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    expect(player.alert).to_contain_text("Connection lost")
    page.context.set_offline(False)
    expect(player.alert).to_have_count(0)
    player.tab("Powers")
    player.tab("Orders")
    expect(field).to_have_value("buy 3")

    field.press("End")
    teammate.commit("Develop Weapons")
    player.asked("Purchase Units")
    page.keyboard.type(" inf")  # outside the field, N would end the phase
    expect(field).to_have_value("buy 3 inf")

    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    expect(field).to_have_value("buy 3 inf")


def test_an_answer_that_comes_after_the_field_was_redrawn_empties_it(server, visitors):
    player = Player(visitors.join(server.new_game(rules="blind.opening=off"), "allies"))
    player.commit("Develop Weapons")
    field, held = player.panel.get_by_role("textbox"), []
    player.page.route("**/typed", lambda route: held.append(route))
    field.fill("buy 3 inf")
    field.press("Enter")
    player.tab("Powers")
    player.tab("Orders")
    [request] = held
    request.continue_()
    expect(player.button("Commit 1 order")).to_be_visible()
    expect(field).to_have_value("")
