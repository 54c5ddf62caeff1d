"""SUB: spotting subs, depth charges and searches."""

import pytest

from blindplay.engine import advice
from blindplay.notation.orders import OrderReader
from tests.kit import final, play, twins
from tests.rules.blind.positions import entering


@pytest.mark.parametrize(
    ("fleet", "misses", "spots"),
    [
        ("1 battleship", "2", "1 6"),
        ("1 carrier [2 fighters]", "2", "1 6"),
        ("1 destroyer, 2 subs", "4", "3 6"),
        ("1 transport, 1 destroyer", "2 4", "1 4 6"),
        ("2 transports, US 1 carrier", "2 2 2", "2 1 2 6"),
        ("3 transports", "2", "1"),
        ("5 transports", "2", "1"),
        ("3 transports, US 3 transports", "2 2", "2 1"),
    ],
)
def test_who_spots_a_sub_and_on_what(fleet, misses, spots):
    """SUB-2"""
    play(entering(fleet, misses) + "expect allies told nothing")
    play(entering(fleet, spots) + 'expect allies told "One or more subs in Sea Zone 8."')


@pytest.mark.parametrize("fleet", ["2 transports", "2 transports, 1 sub", "3 subs"])
def test_subs_and_two_transports_spot_nothing(fleet):
    """SUB-2"""
    play(entering(fleet, "") + "expect allies told nothing")


def test_a_sub_is_rolled_for_when_it_leaves():
    """SUB-2"""
    play("""
        turn Germany, Spying Movement
        in sz8: UK 1 destroyer, Germany 1 sub
        dice 3 4
        axis: move 1 sub: sz8 > sz7
        expect sz7: nothing
        expect sz8: UK 1 destroyer
        expect allies told "Depth charges sank 1 submarine in Sea Zone 8."
    """)


def test_each_ship_rolls_against_each_sub_and_drops_a_charge_on_each_one_spotted():
    """SUB-2, SUB-3: of three subs two are spotted, and one of those is sunk."""
    play(f"""
        {entering("2 destroyers", "4 4  3 4  4 3  5 5  5 4", "3 subs")}
        expect sz8: UK 2 destroyers, Germany 2 subs
        expect allies told "Depth charges sank 1 submarine in Sea Zone 8."
    """)


def test_a_fleet_that_misses_learns_nothing():
    """SUB-2, KNOW-7"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 destroyer
        dice {4|}
        axis: {move 1 sub: sz7 > sz8|pass}
    """,
    )


@pytest.mark.parametrize(("ship", "sinks_on"), [("battleship", 2), ("carrier", 2), ("destroyer", 4)])
def test_what_depth_charges_sink_on(ship, sinks_on):
    """SUB-3"""
    play(entering(f"1 {ship}", f"1 {sinks_on}") + f"expect sz8: UK 1 {ship}")
    play(entering(f"1 {ship}", f"1 {sinks_on + 1}") + f"expect sz8: UK 1 {ship}, Germany 1 sub")


def test_the_fleet_does_not_learn_how_many_subs_it_spotted():
    """SUB-3"""
    twins("allies", entering("1 destroyer", "{1 6|1 1 6 6 6}", "{1 sub|3 subs}"))


@pytest.mark.parametrize("dice", ["{1 6|1 1 1 6 6 6}", "{1 1|1 1 1 1 1 1}"], ids=["missed", "sunk"])
def test_the_subs_owner_learns_only_that_charges_fell(dice):
    """SUB-3"""
    twins(
        "axis", entering("{1 destroyer|3 battleships}", dice) + 'expect axis told "Depth charges fell in Sea Zone 8."'
    )


def test_a_sub_spotted_by_transports_alone_does_not_know_it():
    """SUB-3"""
    twins("axis", entering("3 transports", "{1|2}"))


def test_being_spotted_leaves_a_marker_and_does_not_stop_the_sub():
    """SUB-3, SUB-12: spotted on the way in, missed on the way out."""
    play("""
        turn Germany, Spying Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 destroyer
        dice 1 6  6
        axis: move 1 sub: sz7 > sz8 > sz9
        skip to Germany
        expect sz9: Germany 1 sub
        expect allies sees sz8: contact One or more subs in Sea Zone 8.
        expect allies sees sz9: nothing
    """)


def test_a_fleet_searches_its_own_zone_free_and_depth_charges_what_it_finds():
    """SUB-9"""
    play("""
        turn UK, Spying Movement
        in sz8: UK 1 destroyer, Germany 2 subs
        dice 3 4  4
        allies: search: sz8
        expect allies told "One or more subs in Sea Zone 8."
        expect sz8: UK 1 destroyer, Germany 1 sub
        expect ipcs UK: 30
        allies: move 1 destroyer: sz8 > sz9 > sz10
        expect sz10: UK 1 destroyer
    """)


def test_a_search_that_misses_reads_like_a_search_of_an_empty_zone():
    """SUB-9, KNOW-7: it is on offer either way."""
    twins(
        "allies",
        """
        turn UK, Spying Movement
        in sz8: UK 1 destroyer{, Germany 2 subs|}
        dice then 4
        allies: search: sz8
        expect allies told "The search of Sea Zone 8 found nothing."
    """,
    )


def test_a_search_is_on_offer_with_no_sub_near():
    """SUB-9"""
    game = final("""
        turn UK, Spying Movement
        in sz8: UK 1 transport
        expect allies asked
    """)
    view = game.view("allies")
    offers = advice.hints(game.rules, view, [], list(view.position.units), []).offers
    assert [offer.label for offer in offers] == ["Search Sea Zone 8 for subs"]


def test_subs_do_not_notice_a_search_that_misses():
    """SUB-9"""
    twins(
        "axis",
        """
        turn UK, Spying Movement
        in sz8: UK 1 destroyer, Germany 1 sub
        dice then 4
        allies: {search: sz8|pass}
    """,
    )


def test_a_search_takes_a_fleet_and_is_made_once_a_turn_in_phase_three():
    """SUB-9"""
    play("""
        turn UK, Spying Movement
        in sz8: UK 2 destroyers
        in sz2: UK 1 sub
        in sz9: US 1 destroyer
        refused SUB-9 allies: search: sz8; search: sz8
        refused SUB-9 allies: search: sz2
        refused SUB-9 allies: search: sz9
        refused SUB-9 allies: search: sz7
        allies: pass
        refused illegal allies: search: sz8
    """)


def test_an_allys_ships_join_a_search():
    """SUB-9, SUB-2"""
    play("""
        turn UK, Spying Movement
        in sz8: UK 1 transport, US 1 destroyer, Germany 1 sub
        dice 6 3  4
        allies: search: sz8
        expect sz8: UK 1 transport, US 1 destroyer
    """)


@pytest.mark.parametrize(("dice", "left"), [("4", ", Germany 1 sub"), ("3 4", "")])
def test_subs_that_enter_alone_in_phase_eight_are_always_announced(dice, left):
    """SUB-10: the dice decide only the depth charges."""
    play(f"""
        turn Germany, Non-Combat Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 destroyer
        dice {dice}
        axis: move 1 sub: sz7 > sz8
        expect allies told "One or more subs in Sea Zone 8."
        expect sz8: UK 1 destroyer{left}
    """)


def test_the_announcement_counts_neither_subs_nor_routes():
    """SUB-10"""
    twins(
        "allies",
        """
        turn Germany, Non-Combat Movement
        in sz7: Germany 1 sub
        in sz12: Germany 2 subs
        in sz8: UK 1 transport
        axis: move 1 sub: sz7 > sz8{; move 2 subs: sz12 > sz8 > sz9|}
    """,
    )


def test_subs_that_enter_with_a_fleet_in_phase_eight_are_not_announced():
    """SUB-10, MEET-1"""
    twins(
        "allies",
        """
        turn Germany, Non-Combat Movement
        in sz7: Germany 1 destroyer, 1 sub
        in sz8: UK 1 destroyer
        dice then 6
        axis: move 1 destroyer{, 1 sub|}: sz7 > sz8
    """,
    )


def test_the_player_is_warned_that_any_such_move_may_be_announced():
    """SUB-10"""
    game = final("""
        turn Germany, Non-Combat Movement
        in sz7: Germany 1 sub
        expect axis asked
    """)
    view = game.view("axis")
    orders = OrderReader(game.rules, view).read("move 1 sub: sz7 > sz8")
    assert any("SUB-10" in warning for warning in advice.preview(game.rules, view, orders).warnings)
    assert advice.preview(game.rules, view, []).warnings == []


@pytest.mark.parametrize("stance", ["report", "lie low"])
@pytest.mark.parametrize("phase", ["Combat Movement", "Non-Combat Movement"])
def test_a_sub_that_stays_put_is_not_detected_and_blocks_no_passage(phase, stance):
    """SUB-12"""
    twins(
        "allies",
        f"""
        turn UK, {phase}
        in sz2: UK 2 destroyers
        in sz8: {{Germany 2 subs|nothing}}
        axis: subs (stance={stance})
        allies: move 1 destroyer: sz2 > sz8 > sz12; move 1 destroyer: sz2 > sz8
        skip to Japan
    """,
    )


@pytest.mark.parametrize(("dice", "left"), [("3 4", "UK 1 destroyer"), ("3 5  1 6", "Germany 1 sub")])
def test_subs_that_enter_alone_to_attack_face_the_depth_charges_first(dice, left):
    """SUB-12"""
    play(f"""
        turn Germany, Combat Movement
        in sz7: Germany 1 sub
        in sz8: UK 1 destroyer
        dice {dice}
        axis: move 1 sub: sz7 > sz8; attack 1 sub: sz8
        expect sz8: {left}
    """)
