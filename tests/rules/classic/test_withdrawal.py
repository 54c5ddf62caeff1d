"""Classic's subs leave a battle by withdrawing."""

import pytest

from tests.kit import play, twins

TURN = "scenario classic\nturn Germany, Combat Movement\n"
ATTACKED = f"""{TURN}
    in Baltic Sea: Germany 1 battleship
    in North Sea: UK 1 sub, 1 transport
"""
ONE_ROUND = """
    dice 1  6 6
    axis: move 1 battleship: Baltic Sea > North Sea
    axis: fight on
"""


def test_attacking_subs_withdraw_one_by_one_the_way_that_they_came():
    """CLA-SUB-1, ED-SUB-3 (CLA)."""
    play(f"""{TURN}
        in Baltic Sea: Germany 2 subs, 2 battleships
        in North Sea: UK 1 carrier
        dice 6 6  6  6
        axis: move 2 subs, 1 battleship: Baltic Sea > North Sea
        refused CLA-SUB-1 axis: withdraw 1 sub: Karelia Sea
        refused CLA-SUB-1 axis: withdraw 1 battleship: Baltic Sea
        dice 1
        axis: withdraw 1 sub: Baltic Sea; fight on
        expect Baltic Sea: Germany 1 sub, 1 battleship
        expect North Sea: Germany 1 sub, 1 battleship
        expect allies sees North Sea: exact 1 submarine, 1 battleship
    """)


def test_an_attacking_sub_that_came_from_nowhere_fights_on():
    """CLA-SUB-1."""
    play(f"""{TURN}
        in Baltic Sea: Germany 1 sub
        in North Sea: Germany 1 sub, UK 1 carrier
        dice 6  6
        axis: attack 1 sub: North Sea
        refused CLA-SUB-1 axis: withdraw 1 sub: Baltic Sea
    """)


def test_defending_subs_withdraw_by_standing_order_after_a_round():
    """CLA-SUB-1, ED-SUB-3 (CLA), REACT-2."""
    play(f"""{ATTACKED}
        refused CLA-SUB-1 allies: withdrawing (to=United Kingdom)
        refused CLA-SUB-1 allies: withdrawing: North Sea (to=Hawaii Sea)
        allies: withdrawing (when=alone, to=West Spain Sea); losses (first=transport)
        {ONE_ROUND}
        expect West Spain Sea: UK 1 sub
        expect axis told "the defending subs withdraw"
        expect axis sees North Sea: exact no surface ships
    """)


def test_with_no_zone_named_they_go_to_their_own_ships():
    """CLA-SUB-1."""
    play(f"""{ATTACKED}
        in Karelia Sea: Soviet Union 1 transport
        allies: withdrawing (when=always); losses (first=transport)
        {ONE_ROUND}
        expect Karelia Sea: Soviet Union 1 transport, UK 1 sub
    """)


def test_the_enemy_does_not_learn_where_they_went():
    """CLA-SUB-1, KNOW-4."""
    order = "allies: withdrawing (when=always, to={West Spain Sea|Karelia Sea}); losses (first=transport)"
    twins("axis", ATTACKED + order + ONE_ROUND)


@pytest.mark.parametrize(("dice", "left"), [("6", ", UK 1 sub"), ("1 2", "")])
def test_a_sub_that_withdraws_into_an_unknown_fleet_may_be_spotted_and_sunk(dice, left):
    """CLA-SUB-1, CONTACT-6, SUB-2."""
    play(f"""{ATTACKED}
        in West Spain Sea: Germany 1 carrier
        allies: withdrawing (when=always, to=West Spain Sea); losses (first=transport)
        dice 1  6 6
        axis: move 1 battleship: Baltic Sea > North Sea
        dice {dice}
        axis: fight on
        expect West Spain Sea: Germany 1 carrier{left}
    """)


def test_in_open_play_a_sub_withdraws_into_no_enemy_fleet():
    """CLA-SUB-1."""
    play(f"""{TURN}
        rules fog=off
        in North Sea: Germany 1 battleship, 1 transport
        in Baltic Sea: UK 1 sub
        allies: withdrawing (when=always)
        dice 6  6
        axis: move 1 battleship: North Sea > Baltic Sea
        dice 4  6
        axis: fight on
        expect Baltic Sea: Germany 1 battleship
        expect North Sea: Germany 1 transport
    """)


def test_no_sub_withdraws_to_a_zone_fought_over_this_turn():
    """CLA-SUB-1. The Baltic's only neighbour is the North Sea."""
    play(f"""{TURN}
        in North Sea: Germany 1 battleship, UK 1 transport
        in Baltic Sea: Germany 1 battleship, UK 1 sub, 1 transport
        allies: withdrawing (when=always); losses (first=transport)
        axis: attack 1 battleship: North Sea; attack 1 battleship: Baltic Sea
        dice 4 6  4 6 6
        axis: fight: North Sea
        dice 6 6
        axis: fight on
        expect Baltic Sea: Germany 1 battleship, UK 1 sub
    """)


@pytest.mark.parametrize("phase", ["Combat Movement", "Non-Combat Movement"])
def test_subs_in_ambush_withdraw_after_their_rounds(phase):
    """CLA-SUB-1, SUB-7."""
    play(f"""
        scenario classic
        turn Germany, {phase}
        in Baltic Sea: Germany 1 carrier
        in North Sea: UK 1 sub
        allies: subs (stance=attack, rounds=2); withdrawing (to=Karelia Sea)
        dice 6 6  6 6
        axis: move 1 carrier: Baltic Sea > North Sea
        expect Karelia Sea: UK 1 sub
        expect axis told "the attacking subs withdraw"
    """)
