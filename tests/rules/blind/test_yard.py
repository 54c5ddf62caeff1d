"""YARD: ships placed beside an enemy fleet."""

import pytest

from tests.kit import play, twins


def yard(new, there):
    return f"""
        turn Germany, Place New Units
        in Germany: 1 factory
        in reserve: Germany {new}
        in sz5: {there}
    """


@pytest.mark.parametrize(
    ("ship", "needs"), [("transport", 1), ("sub", 1), ("destroyer", 1), ("carrier", 1), ("battleship", 2)]
)
def test_new_ships_attack_at_one_and_battleships_at_two_and_fight_it_out(ship, needs):
    """YARD-1, YARD-2: a miss, then a hit. The victim fires back, and nobody is offered a retreat."""
    verdict = play(f"""
        {yard(f"1 {ship}", "UK 1 transport")}
        dice {needs + 1} 2  {needs} 2
        axis: place 1 {ship}: sz5
        expect sz5: Germany 1 {ship}
        expect allies asked "Develop Weapons"
    """)
    assert {event.phase for event in verdict.happenings[-1].events if event.kind == "roll"} == {"Shipyard Combat"}


def test_the_defenders_roll_as_usual():
    """YARD-1: the fighter at 4, the carrier at 3."""
    play(f"""
        {yard("2 destroyers", "UK 1 carrier [1 fighter]")}
        dice 6 6  4 3
        axis: place 2 destroyers: sz5
        expect sz5: UK 1 carrier [1 fighter]
    """)


def test_the_placing_powers_subs_join_and_attack_as_usual():
    """YARD-1: at 2, with the first strike."""
    play(f"""
        {yard("1 transport", "UK 1 carrier, Germany 1 sub")}
        dice 2
        axis: place 1 transport: sz5
        expect sz5: Germany 1 sub, 1 transport
    """)


def test_those_subs_need_not_join():
    """YARD-1"""
    play(f"""
        {yard("1 transport", "UK 1 carrier, Germany 1 sub")}
        axis: subs (stance=lie low)
        dice 6 1
        axis: place 1 transport: sz5
        expect sz5: UK 1 carrier, Germany 1 sub
    """)


def test_no_warning_is_given():
    """YARD-2"""
    twins("axis", yard("1 destroyer", "{UK 2 battleships|nothing}") + 'expect axis asked "Place New Units"')


def test_placement_is_one_batch():
    """YARD-2: what is placed elsewhere is placed before any fight."""
    play(f"""
        {yard("1 destroyer, 1 tank, 1 transport", "UK 1 destroyer")}
        dice 6 1
        axis: place 1 destroyer: sz5; place 1 tank: Germany
        expect Germany: 1 factory, 1 tank
        expect reserve: Germany 1 transport
        expect axis not asked
    """)


def test_other_ships_and_allies_stay_out():
    """YARD-2"""
    play(f"""
        {yard("1 destroyer", "UK 1 destroyer, Germany 1 battleship, Japan 1 sub, 1 destroyer")}
        dice 6 1
        axis: place 1 destroyer: sz5
        expect sz5: UK 1 destroyer, Germany 1 battleship, Japan 1 sub, 1 destroyer
        expect allies not told "battleship"
    """)


@pytest.mark.parametrize(
    ("dice", "at_sea", "ashore"),
    [("1 6", "Germany 1 carrier [1 fighter]", "1 factory"), ("6 1", "UK 1 destroyer", "1 factory, 1 fighter")],
)
def test_new_fighters_board_after_the_fight_or_stay_at_the_factory(dice, at_sea, ashore):
    """YARD-2"""
    play(f"""
        {yard("1 carrier, 1 fighter", "UK 1 destroyer")}
        dice {dice}
        axis: place 1 carrier: sz5; place 1 fighter: sz5
        expect sz5: {at_sea}
        expect Germany: {ashore}
    """)


@pytest.mark.parametrize(
    ("dice", "at_sea", "ashore"),
    [("1 6", "Germany 1 carrier [1 fighter]", "nothing"), ("6 1", "UK 1 destroyer", "1 fighter")],
)
def test_old_fighters_waiting_for_a_carrier_stay_out_and_divert_if_it_sinks(dice, at_sea, ashore):
    """YARD-2, ED-CV-1"""
    play(f"""
        turn Germany, Non-Combat Movement
        in Germany: 1 factory, 1 fighter
        in reserve: Germany 1 carrier
        in sz5: UK 1 destroyer
        axis: diverting (to=Norway)
        axis: move 1 fighter: Germany > sz5
        dice {dice}
        axis: place 1 carrier: sz5
        expect sz5: {at_sea}
        expect Norway: {ashore}
    """)


def test_hidden_subs_may_ambush_a_launch_which_makes_it_a_shipyard_fight():
    """YARD-2: the destroyer attacks at 1, and the fight goes on past the first round."""
    play(f"""
        {yard("1 destroyer", "UK 1 sub")}
        allies: subs (stance=attack)
        dice 6 2  6 1
        axis: place 1 destroyer: sz5
        expect sz5: Germany 1 destroyer
        expect axis told "Shipyard"
    """)


@pytest.mark.parametrize("stance", ["report", "follow", "lie low"])
def test_hidden_subs_that_do_not_ambush_a_launch_stay_hidden(stance):
    """YARD-2, SUB-12"""
    twins(
        "axis",
        f"""
        {yard("1 destroyer", "{UK 1 sub|nothing}")}
        allies: subs (stance={stance})
        axis: place 1 destroyer: sz5
    """,
    )


def test_the_defenders_fighters_divert_when_their_carrier_is_sunk():
    """YARD-1, ED-CV-1"""
    play(f"""
        {yard("1 destroyer", "UK 1 carrier [1 fighter]")}
        allies: losses (first=carrier)
        dice 1  1 6
        axis: place 1 destroyer: sz5
        expect sz5: nothing
        expect Karelia: UK 1 fighter
    """)


def test_subs_do_not_notice_a_new_sub():
    """YARD-2, SUB-12"""
    twins(
        "allies",
        f"""
        {yard("1 sub", "UK 1 sub")}
        allies: subs (stance=attack)
        axis: {{place 1 sub: sz5|pass}}
    """,
    )


def test_watching_a_launch_commits_a_sub_to_nothing_later():
    """YARD-2, REACT-2"""
    play("""
        turn US, Place New Units
        in Eastern United States: 1 factory
        in reserve: US 1 transport
        in sz10: Germany 1 sub, Soviet Union 1 transport [1 spy]
        axis: subs (stance=follow)
        allies: place 1 transport: sz10
        axis: subs (stance=lie low)
        skip to Spying Movement
        allies: spy: sz10 > sz9 > Eastern Canada
        expect sz9: Soviet Union 1 transport
    """)
