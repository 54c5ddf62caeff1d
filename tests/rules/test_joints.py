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


def test_the_attacker_orders_two_landings_once_their_sea_is_won_and_hears_of_both():
    """CORE-BAT-1, CONTACT-4"""
    play("""
        turn Germany, Combat Movement
        owner Norway: UK
        in Norway: 1 infantry
        in Karelia: 1 infantry
        in sz5: Germany 2 transports [1 tank]
        axis: unload 1 tank: sz5 > Karelia; unload 1 tank: sz5 > Norway
        expect axis told "Battles to fight: Karelia S.S.R., Norway"
        dice 1 6 1 6
        axis: fight: Norway
        expect owner Karelia: Germany
    """)


def test_a_diverted_fighter_passes_over_land_taken_this_turn():
    """ED-CV-1, CORE-AIR-2, YARD-2"""
    play("""
        turn Germany, Combat Movement
        owner Eastern Europe: Soviet Union
        in Germany: 1 factory, 1 infantry, 1 fighter
        in reserve: Germany 1 carrier
        in sz5: UK 1 battleship
        axis: move 1 infantry: Germany > Eastern Europe
        axis: move 1 fighter: Germany > sz5
        dice 6 1
        axis: place 1 carrier: sz5
        expect Germany: 1 factory, 1 fighter
    """)


def test_a_landing_plan_cannot_count_on_a_carrier_that_is_forced_to_fight():
    """CORE-AIR-3, MEET-2"""
    play("""
        turn Germany, Non-Combat Movement
        in sz12: Germany 1 carrier, UK 1 transport
        in Western Europe: 1 fighter
        skip to Germany, Combat Movement
        refused CORE-AIR-3 axis: move 1 fighter: Western Europe > sz7 > sz8 > sz9 > sz10
    """)


def test_a_small_factory_launches_one_carrier_however_large_the_others():
    """CORE-AIR-4, ED-PLACE-1"""
    play("""
        turn Germany, Non-Combat Movement
        in Algeria: 1 factory, 4 fighters
        in Germany: 1 factory
        in reserve: Germany 2 carriers
        refused CORE-AIR-4 axis: move 4 fighters: Algeria > sz12
        axis: move 2 fighters: Algeria > sz12; move 2 fighters: Algeria > sz13 > Western Europe > sz5
    """)


def test_the_suggestion_takes_no_carrier_from_under_a_spy_plane():
    """PLANE-1, CORE-AIR-4"""
    play("""
        turn Germany, Combat Movement
        in Western Europe: 1 fighter, 1 spy plane
        in sz12: Germany 1 carrier
        axis: move 1 fighter: Western Europe > sz7 > sz8 > sz9 > sz10
        refused CORE-AIR-4 axis: move 1 spy plane: Western Europe > sz13 > sz12; suggested
        axis: suggested
        expect sz10: Germany 1 carrier [1 fighter]
    """)


def test_a_passenger_gives_a_ship_no_licence_to_sail_in_phase_three():
    """SPY-6"""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 destroyer [1 spy]
        refused SPY-6 axis: spy: sz5 > sz6
    """)


def test_a_sub_lying_in_wait_is_not_asked_whether_to_report_the_next_fleet():
    """SUB-5, REACT-3"""
    play("""
        rules blind.reactions=live
        turn UK, Combat Movement
        in sz2: UK 1 transport
        in sz9: UK 1 transport
        in sz8: Germany 1 sub
        allies: move 1 transport: sz2 > sz8; move 1 transport: sz9 > sz8
        axis: react 1 sub (stance=attack)
        expect axis asked "Reaction Window"
    """)


def test_an_attack_is_made_in_the_zone_that_its_order_names():
    """CORE-SEA-2"""
    play("""
        turn Germany, Combat Movement
        in sz7: Germany 1 sub
        refused CORE-SEA-2 axis: attack 1 sub: sz7; move 1 sub: sz7 > sz8
    """)


def test_troops_are_told_when_their_transport_never_comes():
    """MEET-1, CONTACT-2"""
    play("""
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 transport
        in Western Europe: 1 tank
        in sz6: UK 1 destroyer
        axis: move 1 transport: sz5 > sz6 > sz7; load 1 tank: Western Europe > sz7
        expect axis told "No transport came for 1 tank in Western Europe"
    """)
