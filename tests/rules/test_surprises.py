"""Orders that were sound when given, and what then comes between."""

import pytest

from tests.desk.kit import Desk
from tests.kit import play, twins


@pytest.mark.parametrize(
    ("scenario", "home", "target"),
    [
        ("revised", "Eastern Europe", "Karelia"),
        ("anniversary-1941", "Poland", "Baltic States"),
        ("classic", "East Europe", "Karelia"),
    ],
)
def test_a_live_window_does_not_tell_a_blitz_from_a_walk_in(scenario, home, target):
    """KNOW-5, REACT-3"""
    twins(
        "allies",
        f"""
        scenario {scenario}
        rules blind.reactions=live
        turn Germany, Combat Movement
        in {home}: 1 tank, 1 infantry
        axis: {{move 1 tank: {home} > {target} > {home}|move 1 infantry: {home} > {target}}}
        expect owner {target}: Soviet Union
        allies: confirm
        expect owner {target}: Germany
        """,
    )


def test_a_sub_that_withdraws_does_not_see_what_was_there_before_it():
    """SPY-7, CLA-SUB-1"""
    play("""
        scenario classic
        turn Germany, Spying Movement
        in Baltic Sea: Germany 1 transport
        in Germany: 1 spy
        in North Sea: UK 1 sub
        allies: subs: North Sea (stance=attack)
        dice 6 6 then 1
        axis: spy: Germany > Baltic Sea > North Sea > West Europe (by=transport)
        expect Baltic Sea: UK 1 sub
        expect allies not told "was seen in Baltic Sea Zone"
    """)


def test_an_attack_ordered_further_on_is_not_made_where_an_ambush_stops_the_ship():
    """MEET-3, SUB-7"""
    play("""
        scenario anniversary-1941
        turn Germany, Combat Movement
        in sz5: Germany 1 cruiser
        in sz6: UK 1 transport, 1 sub
        allies: subs: sz6 (stance=attack)
        dice then 6
        axis: move 1 cruiser: sz5 > sz6 > sz7; attack 1 cruiser: sz7
        expect axis told "Ambush in Sea Zone 6"
        expect axis not told "Sea battle"
    """)


GUNS = """
    scenario classic
    rules fog={fog}
    turn Germany, Non-Combat Movement
    in Germany: 1 aa gun
    in West Europe: 1 aa gun
    in Baltic Sea: Germany 1 transport
    {verdict} axis: move 1 transport: Baltic Sea > North Sea; load 1 aa gun: West Europe > North Sea; {relief}
"""
RELIEF = "move 1 aa gun: Germany > West Europe"


def test_a_gun_cannot_count_on_the_place_of_one_whose_transport_may_be_stopped():
    """ED-AA-3"""
    play(GUNS.format(fog="on", verdict="refused ED-AA-3", relief=RELIEF))
    play(GUNS.format(fog="off", verdict="", relief=RELIEF) + "expect West Europe: 1 aa gun")


def test_the_fee_for_a_neutral_takes_no_more_than_a_correction_has_left():
    """CLA-NEUT-1"""
    desk = Desk("""
        scenario classic
        turn Germany, Combat Movement
        ipcs Germany: 3
        in West Europe: 1 infantry
        in East Europe: 1 infantry, 1 fighter
        in Karelia: 1 infantry
        dice 6 6 6
        axis: move 1 infantry: West Europe > Spain; move 1 infantry, 1 fighter: East Europe > Karelia
    """)
    desk.correct({"set": "ipcs", "power": "Germany", "ipcs": 1})
    desk.order("axis", "retreat: East Europe")
    assert (desk.game.world.treasuries["Germany"].ipcs, desk.game.world.owners["Spain"]) == (0, "Germany")


TWO_FACTORIES = """
    scenario anniversary-1941
    turn Germany, Place New Units
    in Poland: 2 factory
    in reserve: Germany 3 infantry
"""


@pytest.mark.parametrize("bombed", [0, 1])
def test_of_two_factories_that_a_scenario_puts_together_the_better_sets_the_output(bombed):
    """ED-PLACE-1: Poland is worth 3."""
    desk = Desk(TWO_FACTORIES + "expect axis asked")
    factory = desk.game.referee.at("Poland")[bombed]
    desk.correct({"set": "damage", "unit": factory.id, "damage": 2})
    desk.order("axis", "place 3 infantry: Poland")
    assert desk.forces("Poland") == "3 infantry, 2 factories"
