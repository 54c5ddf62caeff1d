"""CLA-NEUT-1, ED-MOVE-2 (CLA)"""

import pytest

from tests.kit import play, twins

START = """
    scenario classic
    turn Germany, Combat Movement
    ipcs Germany: 7
    in West Europe: 2 infantry, 1 tank, 1 fighter
"""


def test_land_units_take_a_neutral_for_one_fee():
    play(f"""{START}
        axis: move 2 infantry: West Europe > Spain
        expect owner Spain: Germany
        expect ipcs Germany: 4
        expect allies told "Spain has fallen to Germany"
        refused CORE-AIR-2 axis: move 1 fighter: West Europe > Spain
        axis: move 1 tank: West Europe > Spain
        expect ipcs Germany: 4
    """)


def test_it_pays_no_income():
    play(f"""{START}
        axis: move 1 infantry: West Europe > Spain
        skip to UK
        expect ipcs Germany: 36
    """)


def test_each_neutral_must_be_paid_for():
    play(f"""{START}
        in Finland: 1 infantry
        refused CLA-NEUT-1 axis: move 1 inf: W Eur > Spain; move 1 inf: W Eur > Switz; move 1 inf: Finland > Sweden
        axis: move 1 infantry: West Europe > Spain; move 1 infantry: Finland > Sweden
        expect ipcs Germany: 1
    """)


def test_a_tank_must_stop_and_a_plane_attacks_nothing_there():
    play(f"""{START}
        refused ED-MOVE-2 axis: move 1 tank: West Europe > Spain > Gibraltar
        refused CORE-MOVE-1 axis: move 1 fighter: West Europe > Spain
    """)


def test_neutrals_are_closed_after_combat():
    play(f"""{START}
        in West Spain: Germany 1 transport [1 tank]
        axis: pass
        refused ED-MOVE-2 axis: move 1 infantry: West Europe > Spain
        refused ED-MOVE-2 axis: move 1 fighter: West Europe > Switzerland > Germany
        refused ED-MOVE-2 axis: unload 1 tank: West Spain > Spain
    """)


def test_an_overflight_pays_and_takes_nothing():
    play(f"""{START}
        axis: move 1 fighter: West Europe > Spain > Gibraltar
        expect ipcs Germany: 4
        expect owner Spain: none
        refused ED-MOVE-2 axis: move 1 fighter: Gibraltar > Spain > West Europe
    """)


def test_the_way_home_may_cross_only_a_neutral_that_is_being_taken():
    play("""
        scenario classic
        turn Germany, Combat Movement
        owner Brazil: Germany
        in Brazil: 1 infantry, 1 fighter
        refused CORE-AIR-3 axis: move 1 fighter: Brazil > Peru > Peru sz
        axis: move 1 fighter: Brazil > Peru > Peru sz; move 1 infantry: Brazil > Peru
        axis: move 1 fighter: Peru sz > Peru > Brazil
    """)


@pytest.mark.parametrize(("enemy", "owner", "ipcs"), [("", "Germany", 4), ("in North Sea: UK 1 battleship", "none", 7)])
def test_a_landing_is_paid_for_only_if_it_is_made(enemy, owner, ipcs):
    play(f"""{START}
        in Baltic: Germany 1 transport [1 tank]
        {enemy}
        dice then 1
        axis: move 1 transport: Baltic > North Sea > West Spain; unload 1 tank: West Spain > Spain
        expect owner Spain: {owner}
        expect ipcs Germany: {ipcs}
    """)


def test_once_taken_it_is_ordinary_land():
    play("""
        scenario classic
        turn UK, Combat Movement
        ipcs UK: 0
        owner Spain: Germany
        in Gibraltar: 1 tank
        allies: move 1 tank: Gibraltar > Spain > West Europe
        expect owner Spain: UK
        expect West Europe: UK 1 tank
    """)


def test_missions_find_a_neutral_closed_until_it_is_taken():
    position = "scenario classic\nturn UK, Spying Movement\nin Gibraltar: 1 spy, 1 fighter\n"
    play(f"""{position}
        refused ED-MOVE-2 allies: spy: Gibraltar > Spain > Gibraltar
        refused ED-MOVE-2 allies: fly 1 fighter: Gibraltar > Spain > West Europe > Spain > Gibraltar
    """)
    play(f"""{position}
        owner Spain: Germany
        in Spain: 1 tank
        dice 6
        allies: spy: Gibraltar > Spain > Gibraltar
        expect allies sees Spain: good 1-2 tanks
    """)


def test_the_enemy_learns_nothing_of_an_overflight():
    twins("allies", f"{START}axis: move 1 fighter: West Europe > {{Spain|West Med}} > Gibraltar")
