"""REACT-3: live reactions, with blind.reactions=live."""

import pytest

from tests.kit import play, twins

LIVE = "rules blind.reactions=live"


def test_a_window_opens_after_every_commit_of_phases_three_six_eight_and_nine():
    """REACT-3, blind.reactions=live: even with no ship on the board."""
    window = """
        allies: pass
        expect allies not asked
        expect axis asked "Reaction Window"
        axis: confirm
    """
    play(f"""
        {LIVE}
        turn UK
        allies: pass
        allies: pass
        expect allies asked "Spying Movement"
        {window}
        expect allies asked "Combat Movement"
        {window}
        expect allies asked "Non-Combat Movement"
        {window}
        expect allies asked "Place New Units"
        {window}
        expect axis asked "Develop Weapons"
    """)


def passing(subs="Germany 1 sub", phase="Non-Combat Movement", fleet="1 transport"):
    return f"""
        {LIVE}
        turn UK, {phase}
        in sz2: UK {fleet}
        in sz8: {subs}
        allies: move {fleet}: sz2 > sz8 > sz12
    """


@pytest.mark.parametrize("phase", ["Combat Movement", "Non-Combat Movement"])
def test_the_mover_cannot_tell_real_questions_from_a_bare_confirmation(phase):
    """REACT-3"""
    twins(
        "allies",
        f"""
        {passing("{Germany 1 sub|nothing}", phase)}
        {{axis: react 1 sub (stance=report)|axis: confirm}}
        skip to Japan
    """,
    )


def test_a_sub_is_asked_knowing_only_that_a_fleet_has_come():
    """REACT-3, SUB-4"""
    twins("axis", passing(fleet="{1 transport|2 destroyers}") + 'expect axis asked "A Fleet Arrives"')


def test_the_answer_overrides_the_standing_order():
    """REACT-3, SUB-6"""
    play(f"""
        {passing()}
        dice 1
        axis: react 1 sub (stance=attack)
        expect sz8: Germany 1 sub
        expect sz12: nothing
    """)


def test_each_sub_may_answer_differently():
    """REACT-3, SUB-6"""
    play(f"""
        {passing("Germany 2 subs")}
        axis: react 1 sub (stance=follow)
        axis: react 1 sub (stance=report)
        expect axis sees sz8: sub 1 transport
        skip to Place New Units
        expect sz8: Germany 1 sub
        expect sz12: UK 1 transport, Germany 1 sub
    """)


def test_a_fleet_that_is_leaving_can_only_be_followed():
    """REACT-3, SUB-6"""
    play(f"""
        {LIVE}
        turn UK, Non-Combat Movement
        in sz8: UK 1 transport, Germany 1 sub
        allies: move 1 transport: sz8 > sz9
        expect axis asked "A Fleet Leaves"
        refused SUB-6 axis: react 1 sub (stance=attack)
        refused SUB-6 axis: react 1 sub (stance=report)
        axis: react 1 sub (stance=follow)
        expect sz9: UK 1 transport, Germany 1 sub
    """)


def test_the_movers_view_is_held_until_the_window_closes():
    """REACT-3"""
    play(f"""
        {LIVE}
        turn Germany, Spying Movement
        in Norway: 1 spy plane
        axis: fly 1 spy plane: Norway > Karelia > Norway
        expect axis told nothing
        expect axis sees Karelia: nothing
        allies: confirm
        expect axis told "Good report on Karelia"
    """)


def test_the_mover_is_asked_nothing_in_the_window_and_its_ships_fight_by_standing_orders():
    """REACT-3, REACT-4"""
    play("""
        rules blind.reactions=live, blind.casualties=ask
        turn UK, Non-Combat Movement
        in sz2: UK 1 transport, 1 carrier
        in sz8: Germany 1 sub
        allies: losses (first=carrier)
        allies: move 1 transport, 1 carrier: sz2 > sz8
        dice 1 6
        axis: react 1 sub (stance=attack)
        skip to Place New Units
        expect sz8: UK 1 transport, Germany 1 sub
    """)


@pytest.mark.parametrize("phase", ["Spying Movement", "Combat Movement", "Non-Combat Movement"])
def test_the_window_shows_the_other_team_nothing_of_moves_that_it_cannot_see(phase):
    """REACT-3"""
    twins(
        "axis",
        f"""
        {LIVE}
        turn UK, {phase}
        in sz2: UK 1 sub
        allies: {{move 1 sub: sz2 > sz8|pass}}
        axis: confirm
    """,
    )


def test_a_launch_is_answered_in_the_window_after_placement():
    """REACT-3, YARD-2"""
    play(f"""
        {LIVE}
        turn Germany, Place New Units
        in Germany: 1 factory
        in reserve: Germany 1 transport
        in sz5: UK 1 sub
        axis: place 1 transport: sz5
        dice 1
        allies: react 1 sub (stance=attack)
        skip to UK, Purchase Units
        expect sz5: UK 1 sub
    """)


@pytest.mark.parametrize(
    ("standing", "answer", "dice", "left"),
    [
        ("report", "lie low", "1 6", "UK 1 carrier, Germany 1 sub"),
        ("lie low", "report", "1", "Germany 1 sub, 1 transport"),
    ],
)
def test_the_answer_also_decides_whether_a_sub_joins_the_battle(standing, answer, dice, left):
    """REACT-3, SUB-12"""
    play(f"""
        {LIVE}
        turn UK, Combat Movement
        in sz2: UK 1 carrier
        in sz8: Germany 1 sub, 1 transport
        axis: subs (stance={standing})
        allies: move 1 carrier: sz2 > sz8
        axis: react 1 sub (stance={answer})
        dice {dice}
        axis: confirm
        expect sz8: {left}
    """)


def test_an_answer_lasts_no_longer_than_its_commit():
    """REACT-3, SUB-12"""
    play(f"""
        {LIVE}
        turn UK, Non-Combat Movement
        in sz2: UK 1 carrier
        in sz8: Germany 1 sub, 1 transport
        in United Kingdom: US 2 bombers
        allies: move 1 carrier: sz2 > sz8
        axis: react 1 sub (stance=lie low)
        skip to US, Combat Movement
        allies: move 2 bombers: United Kingdom > sz8
        dice 1 1 then 6
        axis: confirm
        expect sz8: UK 1 carrier, US 2 bombers
    """)


def test_a_sub_that_reported_cannot_be_told_to_attack():
    """REACT-3, SUB-5"""
    play(f"""
        {LIVE}
        turn UK, Non-Combat Movement
        in sz2: UK 1 transport
        in sz10: UK 1 transport
        in sz8: Germany 1 sub
        allies: move 1 transport: sz2 > sz8; move 1 transport: sz10 > sz9 > sz8
        axis: react 1 sub (stance=report)
        refused SUB-5 axis: react 1 sub (stance=attack)
    """)


def test_the_order_of_the_questions_does_not_show_where_fleets_came_from():
    """REACT-3"""
    twins(
        "axis",
        f"""
        {LIVE}
        turn UK, Non-Combat Movement
        in sz7: Germany 1 sub
        in sz3: Germany 1 sub
        in sz6: UK 1 transport
        in {{sz2|sz12}}: UK 1 transport
        allies: move 1 transport: {{sz2 > sz3|sz12 > sz7}}; move 1 transport: {{sz6 > sz7|sz6 > sz3}}
        skip to Place New Units
    """,
    )


def test_a_sub_that_waits_to_fight_its_ambush_follows_no_other_fleet():
    """REACT-3, SUB-7"""
    play(f"""
        {LIVE}
        turn UK, Combat Movement
        in sz1: UK 1 transport
        in sz2: UK 1 carrier
        in sz8: Germany 1 sub
        allies: move 1 transport: sz1 > sz8; move 1 carrier: sz2 > sz8 > sz12
        axis: react 1 sub (stance=follow)
        axis: react 1 sub (stance=attack)
        dice 1
        axis: confirm
        expect sz8: Germany 1 sub
        expect sz12: UK 1 carrier
    """)


def test_letting_one_fleet_go_does_not_keep_a_sub_out_of_a_battle():
    """REACT-3, SUB-12"""
    play(f"""
        {LIVE}
        turn UK, Combat Movement
        in sz8: UK 1 transport, Germany 1 sub, 1 transport
        in United Kingdom: 2 bombers
        allies: move 1 transport: sz8 > sz9; move 2 bombers: United Kingdom > sz8
        axis: react 1 sub (stance=lie low)
        dice 1 1 then 6
        axis: confirm
        expect sz8: UK 2 bombers
    """)
