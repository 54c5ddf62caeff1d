"""Carriers, and the fighters on them."""

import pytest

from tests.kit import play


def test_a_carrier_holds_two_fighters_and_no_bomber():
    """CORE-CV-1, CORE-AIR-2."""
    play("""
        turn Japan, Non-Combat Movement
        in Japan: 3 fighters, 1 bomber
        in sz60: Japan 1 carrier
        refused CORE-AIR-4 axis: move 3 fighters: Japan > sz60
        refused CORE-CV-1 axis: move 1 bomber: Japan > sz60
        axis: move 2 fighters: Japan > sz60
        skip to United States
        expect sz60: Japan 1 carrier, 2 fighters
    """)


def test_a_fighter_lands_on_an_allys_carrier_if_there_is_room():
    """CORE-AIR-2."""
    play("""
        turn UK, Non-Combat Movement
        in United Kingdom: 2 fighters
        in sz2: US 1 carrier [1 fighter]
        refused CORE-AIR-4 allies: move 2 fighters: United Kingdom > sz2
        allies: move 1 fighter: United Kingdom > sz2
        skip to Japan
        expect sz2: US 1 carrier, 1 fighter, UK 1 fighter
    """)


def test_a_fighter_counts_its_range_from_where_its_carrier_began():
    """CORE-CV-1."""
    play("""
        turn Japan, Non-Combat Movement
        in sz57: Japan 1 carrier [1 fighter]
        refused CORE-AIR-1 axis: move 1 carrier: sz57 > sz60 > sz59; \
            move 1 fighter: sz57 > sz60 > sz59 > sz36 > sz37 > East Indies
        refused CONTACT-1 axis: move 1 carrier: sz57 > sz60 > sz59; move 1 fighter: sz59 > sz36 > sz37 > East Indies
        axis: move 1 carrier: sz57 > sz60 > sz59; move 1 fighter: sz57 > sz60 > sz59 > sz36 > French Indochina
        expect French Indochina: 1 fighter
    """)


def test_a_fighter_left_aboard_flies_along_and_fights():
    """CORE-CV-1. It has spent two of its four moves."""
    play("""
        turn Japan, Combat Movement
        in sz60: Japan 1 carrier [1 fighter]
        in sz56: US 1 transport
        dice 3 6 6
        axis: move 1 carrier: sz60 > sz57 > sz56
        expect sz56: Japan 1 carrier, 1 fighter
        refused CORE-AIR-1 axis: move 1 fighter: sz56 > sz57 > sz60 > Japan
    """)


def test_all_fighters_aboard_defend_as_aircraft():
    """CORE-CV-1, CORE-CV-2. An ally's too: each hits on 4."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 2 destroyers
        in sz6: UK 1 carrier [1 fighter, US 1 fighter]
        dice 6 6 4 4 6
        axis: move 2 destroyers: sz5 > sz6
        expect sz6: UK 1 carrier, 1 fighter, US 1 fighter
    """)


def test_an_allys_fighter_rides_with_the_carrier_that_holds_it():
    """CORE-CV-2."""
    play("""
        turn UK, Non-Combat Movement
        in sz2: UK 1 carrier, 1 carrier [US 1 fighter]
        allies: move 1 carrier#2: sz2 > sz8 > sz12; move 1 carrier: sz2 > sz3
        expect sz12: UK 1 carrier, US 1 fighter
        expect sz3: UK 1 carrier
    """)


def test_an_allys_fighter_is_cargo_in_an_attack():
    """CORE-CV-2, ED-CV-2 (REV). It rolls no die, cannot be taken as the hit, and sinks with the carrier."""
    play("""
        turn UK, Combat Movement
        in sz2: UK 1 carrier [US 1 fighter], 1 destroyer
        in sz3: Germany 1 destroyer
        dice 6 6 1
        allies: move 1 carrier, 1 destroyer: sz2 > sz3
        refused CORE-BAT-3 allies: lose 1 fighter
        allies: lose 1 carrier
        expect sz3: UK 1 destroyer, Germany 1 destroyer
    """)


def test_a_fighter_whose_carrier_sinks_lands_one_space_away():
    """ED-CV-1 (REV), CASE-19. The mainland will do."""
    play("""
        turn Germany, Combat Movement
        in sz34: Germany 1 destroyer
        in sz35: UK 1 carrier [1 fighter]
        allies: losses (first=carrier)
        dice 1 1 6
        axis: move 1 destroyer: sz34 > sz35
        expect sz35: nothing
        expect India: 1 fighter
    """)


def test_a_stranded_fighter_takes_a_carrier_with_room_in_its_zone():
    """ED-CV-1 (REV). Of three fighters, the carrier that is left holds two."""
    play("""
        turn Germany, Combat Movement
        in sz34: Germany 1 destroyer
        in sz35: UK 1 carrier [2 fighters], 1 carrier [1 fighter]
        allies: losses (first=carrier)
        dice 1 1 then 6
        axis: move 1 destroyer: sz34 > sz35
        expect sz35: UK 1 carrier, 2 fighters
        expect India: 1 fighter
    """)


def test_a_stranded_fighter_takes_a_carrier_next_door_or_is_lost():
    """ED-CV-1 (REV)."""
    play("""
        turn Germany, Combat Movement
        in sz12: Germany 1 destroyer
        in sz11: UK 1 carrier [2 fighters]
        in sz10: US 1 carrier [1 fighter]
        allies: losses (first=carrier)
        dice 1 1 6 6
        axis: move 1 destroyer: sz12 > sz11
        expect sz11: nothing
        expect sz10: US 1 carrier, 1 fighter, UK 1 fighter
        expect Eastern United States: nothing
    """)


def test_stranded_fighters_land_only_after_all_battles():
    """ED-CV-1 (REV). India has fallen by then, and the fighter took no part in its defence."""
    play("""
        turn Japan, Combat Movement
        in sz36: Japan 1 destroyer
        in French Indochina: 1 infantry
        in sz35: UK 1 carrier [1 fighter]
        in India: 1 infantry
        allies: losses (first=carrier)
        axis: move 1 destroyer: sz36 > sz35; move 1 infantry: French Indochina > India
        dice 1 1 6 1 6
        axis: fight: sz35
        expect India: Japan 1 infantry
        expect sz35: nothing
    """)


def test_fighters_that_defend_add_nothing_to_their_carriers_price():
    """CORE-CV-1, REACT-2. They do not sink with it, so the subs' second hit takes it and not the battleship."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 2 subs, UK 1 battleship, 1 carrier [2 fighters]
        dice 1 1  1 1 6
        axis: attack 2 subs: sz6
        expect sz6: UK 1 battleship
        expect United Kingdom: 2 fighters
    """)


@pytest.mark.parametrize(("orders", "dice"), [("", "6 6"), ("; attack 1 fighter: sz3", "6 6 6")])
def test_a_fighter_on_an_allys_carrier_joins_its_own_powers_attack_only_if_ordered(orders, dice):
    """CORE-CV-2, CORE-MULTI-1."""
    play(f"""
        turn UK, Combat Movement
        in sz2: UK 1 destroyer
        in sz3: US 1 carrier [UK 1 fighter], Germany 1 destroyer
        dice {dice}
        allies: move 1 destroyer: sz2 > sz3{orders}
        expect allies asked "Fight On?"
    """)
