"""Where rule packs, deep fog and the saved agenda meet."""

from tests.kit import play, twins


def test_a_fleet_crosses_a_hidden_sub_and_the_game_restarts_at_each_casualty_choice():
    """SUB-7, REACT-4. The notation saves and reloads the game before every commit."""
    play("""
        rules blind.casualties=ask
        turn UK, Non-Combat Movement
        in sz2: UK 1 destroyer, 1 transport [1 infantry]
        in sz8: Germany 2 subs

        axis: subs (stance=attack)
        dice 1 6
        allies: move 1 destroyer, 1 transport: sz2 > sz8 > sz12
        expect allies asked "Choose Casualties"
        dice 6 3
        allies: lose 1 destroyer
        expect axis asked "Choose Casualties"
        axis: lose 1 sub
        expect sz8: UK 1 transport [1 infantry], Germany 1 sub
        expect allies asked "Place New Units"
        expect allies sees sz8: exact 1 submarine
    """)


def test_a_stranded_fighter_has_first_claim_on_a_deck_in_its_own_zone():
    """ED-CV-1"""
    play("""
        turn Germany, Combat Movement
        in sz9: Germany 1 sub
        in sz13: Germany 1 sub
        in sz11: UK 1 carrier [1 fighter]
        in sz12: UK 1 carrier [1 fighter], US 1 carrier [1 fighter]

        allies: losses (first=carrier)
        dice 6 6 6
        axis: move 1 sub: sz9 > sz11; attack 1 sub: sz11; move 1 sub: sz13 > sz12; attack 1 sub: sz12
        dice 1 1 1 1 6 6
        axis: fight
        expect sz11: nothing
        expect sz12: UK 1 fighter, US 1 carrier [1 fighter]
        expect allies told "A fighter in Sea Zone 11 had nowhere to land"
    """)


def test_a_landing_plan_counts_only_the_new_carriers_that_the_factories_can_launch():
    """CORE-AIR-3, ED-PLACE-1"""
    play("""
        turn UK, Combat Movement
        owner New Guinea: UK
        in New Zealand: 1 factory
        in New Guinea: 3 fighters
        in reserve: UK 2 carriers
        refused CORE-AIR-3 allies: move 3 fighters: New Guinea > sz47 > sz38 > sz46 > sz41
        allies: move 2 fighters: New Guinea > sz47 > sz38 > sz46 > sz41
    """)


def test_the_order_of_a_live_windows_questions_does_not_show_where_fleets_came_from():
    """REACT-3, KNOW-4"""
    twins(
        "axis",
        """
        rules blind.reactions=live
        turn UK, Non-Combat Movement
        in {sz2|sz9}: UK 1 destroyer
        in sz3: UK 1 transport
        in sz8: Germany 1 sub
        in sz6: Germany 1 sub

        allies: move 1 destroyer: {sz2|sz9} > sz8; move 1 transport: sz3 > sz6
        axis: pass
        axis: pass
        expect axis asked "Reaction Window"
    """,
    )
