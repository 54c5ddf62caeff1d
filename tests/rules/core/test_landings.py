"""Amphibious assaults."""

import pytest

from tests.kit import play


def test_the_sea_battle_comes_first_and_only_surviving_transports_land():
    """CORE-AMPH-1."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer, 1 transport [1 infantry], 1 transport [1 tank]
        in sz6: UK 1 destroyer
        dice 1 1
        axis: move 1 destroyer, 2 transports: sz5 > sz6; unload 1 infantry, 1 tank: sz6 > United Kingdom
        expect United Kingdom: nothing
        axis: lose 1 transport
        expect United Kingdom: Germany 1 tank
    """)


def test_the_coast_is_named_in_the_combat_move():
    """CORE-AMPH-1."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer, 1 transport [1 infantry]
        in sz6: UK 1 transport
        refused CORE-TRN-1 axis: move 1 transport: sz5 > sz6; unload 1 infantry: sz6 > Karelia
        dice 1 6
        axis: move 1 destroyer, 1 transport: sz5 > sz6
        refused CORE-MOVE-4 axis: unload 1 infantry: sz6 > United Kingdom
    """)


def test_a_plane_joins_one_battle_and_planes_ashore_defend_only_the_land():
    """CORE-AMPH-2."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 fighter, 1 bomber
        in sz5: Germany 1 transport [1 infantry]
        in sz6: UK 1 transport
        in United Kingdom: 1 fighter

        dice 3 6  6 4 6
        axis: move 1 transport: sz5 > sz6; unload 1 infantry: sz6 > United Kingdom; move 1 fighter: Norway > sz6; \
            move 1 bomber: Norway > sz6 > United Kingdom
        axis: fight
        expect sz6: Germany 1 transport, 1 fighter
        expect United Kingdom: Germany 1 infantry, 1 bomber
    """)


def test_if_nothing_gets_ashore_the_others_fight_a_round_and_may_retreat():
    """CORE-AMPH-2."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank, 1 fighter
        in sz6: Germany 1 transport [1 infantry]
        in sz5: UK 1 destroyer
        in Karelia: 1 infantry

        dice 1  6 6 6
        axis: move 1 transport: sz6 > sz5; unload 1 infantry: sz5 > Karelia; \
            move 1 tank, 1 fighter: Eastern Europe > Karelia
        axis: fight
        axis: retreat: Eastern Europe
        expect Eastern Europe: 1 tank
    """)


@pytest.mark.parametrize(("die", "left"), [(4, 1), (5, 2)])
def test_battleships_bombard_once_each_and_their_victims_do_not_fire(die, left):
    """CORE-AMPH-3, CORE-BAT-2, ED-AMPH-1 (REV), ED-AMPH-2 (REV), CASE-13. Two fire for one infantry; no other ship."""
    play(f"""
        turn Germany, Combat Movement
        in sz5: Germany 2 battleships, 1 destroyer, 1 carrier, 1 sub, 1 transport [1 infantry]
        in Karelia: 3 infantry

        dice 4 {die}  6  {"6 " * left}
        axis: unload 1 infantry: sz5 > Karelia
        expect Karelia: {left} infantry, Germany 1 infantry
        dice 6  {"6 " * left}
        axis: fight on
        expect sz5: Germany 2 battleships, 1 destroyer, 1 carrier, 1 sub, 1 transport
    """)


def test_bombardment_can_win_the_beach_alone():
    """ED-AMPH-2 (REV), CASE-13, CORE-MOVE-2. The battleship has fought, and moves no more."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 battleship, 1 transport [1 infantry]
        in Karelia: 1 infantry
        dice 4
        axis: unload 1 infantry: sz5 > Karelia
        expect Karelia: Germany 1 infantry
        refused CORE-MOVE-2 axis: move 1 battleship: sz5 > sz6
    """)


def test_there_is_no_bombardment_after_a_sea_battle():
    """CORE-AMPH-3."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 1 battleship, 1 transport [1 infantry]
        in sz5: UK 1 transport
        in Karelia: 1 infantry
        dice 1 6  6 6
        axis: move 1 battleship, 1 transport: sz6 > sz5; unload 1 infantry: sz5 > Karelia
        expect Karelia: 1 infantry, Germany 1 infantry
    """)


def test_only_the_movers_ships_in_a_zone_from_which_troops_land_bombard():
    """CORE-AMPH-3, CORE-MULTI-1."""
    play("""
        turn Germany, Combat Movement
        in sz4: Germany 1 battleship, 1 transport [1 tank]
        in sz5: Germany 1 transport [1 infantry], Japan 1 battleship
        in Karelia: 1 infantry
        dice 6 6
        axis: unload 1 infantry: sz5 > Karelia
        expect axis asked "Fight On?"
    """)


def test_a_battleship_bombards_for_only_one_of_two_landings():
    """CORE-AMPH-3."""
    play("""
        turn Germany, Combat Movement
        in sz4: Germany 1 battleship, 1 transport [1 infantry], 1 transport [1 tank]
        in Karelia: 1 infantry
        in Archangel: 1 infantry
        axis: unload 1 infantry: sz4 > Karelia; unload 1 tank: sz4 > Archangel
        dice 4  3 6
        axis: fight: Karelia
        expect Karelia: Germany 1 infantry
        expect Archangel: Germany 1 tank
    """)


def test_once_troops_have_landed_only_planes_may_leave_and_all_at_once():
    """ED-AMPH-3 (REV), CASE-12."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank, 2 fighters
        in sz5: Germany 1 transport [1 infantry]
        in Karelia: 1 infantry

        dice 6 6 6 6  6
        axis: unload 1 infantry: sz5 > Karelia; move 1 tank, 2 fighters: Eastern Europe > Karelia
        refused ED-AMPH-3 axis: retreat: Eastern Europe
        refused ED-AMPH-3 axis: retreat: sz5
        dice 6 6  6
        axis: retreat
        refused ED-AMPH-3 axis: retreat: Eastern Europe
        dice 6 3  6
        axis: fight on
        axis: move 2 fighters: Karelia > Norway
        expect Karelia: Germany 1 infantry, 1 tank
    """)


def test_two_landings_from_one_zone_are_both_lost_with_their_ships():
    """CORE-AMPH-1, CORE-AMPH-2. One sea battle settles both, and the plane over the empty coast flies home."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 fighter
        in sz3: Germany 1 transport [1 infantry], 1 transport [1 tank]
        in sz4: UK 2 destroyers
        dice 1 1
        axis: move 2 transports: sz3 > sz4; unload 1 infantry: sz4 > Karelia; unload 1 tank: sz4 > Archangel; \
            move 1 fighter: Norway > Karelia
        expect axis told "No contact in Karelia"
        expect owner Karelia: Soviet Union
        expect owner Archangel: Soviet Union
    """)


def test_a_ship_that_retreated_does_not_bombard():
    """CORE-AMPH-3, CORE-BAT-1. It has had its battle, and cannot reinforce another."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 battleship, 1 transport [1 tank], 1 transport [1 infantry]
        in sz6: UK 1 destroyer
        in Karelia: 1 infantry
        axis: move 1 battleship, 1 transport: sz5 > sz6; unload 1 tank: sz6 > United Kingdom; \
            unload 1 infantry: sz5 > Karelia
        dice 6 6
        axis: fight: United Kingdom
        dice 1 6
        axis: retreat: sz5
        expect Karelia: Germany 1 infantry
    """)


def test_a_landing_from_two_zones_goes_on_from_the_one_that_is_cleared():
    """CORE-AMPH-1, CORE-AMPH-3. Only the battleship that had no sea battle bombards."""
    play("""
        turn Germany, Combat Movement
        in sz3: Germany 1 battleship, 1 transport [1 tank]
        in sz4: UK 1 destroyer
        in sz5: Germany 1 battleship, 1 transport [1 infantry]
        in Karelia: 2 infantry
        dice 6 6
        axis: move 1 battleship, 1 transport: sz3 > sz4; unload 1 tank: sz4 > Karelia; unload 1 infantry: sz5 > Karelia
        axis: fight
        dice 1  6 6
        axis: retreat: sz3
        expect Karelia: 1 infantry, Germany 1 infantry
        expect sz3: Germany 1 battleship, 1 transport [1 tank]
    """)


def test_troops_on_an_allys_transport_land_once_their_own_ships_clear_the_zone():
    """CORE-AMPH-1, CORE-TRN-4, CORE-MULTI-1. The ally's transport is at no risk."""
    play("""
        turn UK, Combat Movement
        in sz2: UK 1 destroyer
        in sz3: US 1 transport [UK 1 infantry], Germany 1 destroyer
        dice 1 1
        allies: move 1 destroyer: sz2 > sz3; unload 1 infantry: sz3 > Norway
        expect sz3: US 1 transport
        expect Norway: UK 1 infantry
    """)


def test_nobody_lands_from_a_zone_that_is_not_cleared():
    """CORE-AMPH-1, CORE-TRN-4. The ally's transport cannot fight for its cargo."""
    play("""
        turn UK, Combat Movement
        in sz3: US 1 transport [UK 1 infantry], Germany 1 destroyer
        allies: unload 1 infantry: sz3 > Norway
        expect allies told "is cancelled"
        expect owner Norway: Germany
    """)
