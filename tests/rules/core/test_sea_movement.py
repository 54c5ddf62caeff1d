"""Moving by sea."""

import pytest

from tests.kit import play


@pytest.mark.parametrize("ship", ["transport", "destroyer", "carrier", "battleship"])
def test_any_enemy_surface_ship_stops_a_fleet(ship):
    """CORE-SEA-1, ED-SEA-1 (REV). The order to pass is legal, since the enemy is hidden (CONTACT-2)."""
    play(f"""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 {ship}
        dice 6 6
        axis: move 1 destroyer: sz5 > sz6 > sz7
        expect sz6: Germany 1 destroyer, UK 1 {ship}
        expect axis asked "Fight On?"
    """)


def test_a_sub_makes_no_zone_hostile():
    """ED-SEA-1 (REV). Under SUB-12 every sub outside a battle counts as submerged."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 sub
        axis: move 1 destroyer: sz5 > sz6 > sz7
        expect sz7: Germany 1 destroyer
    """)


def test_a_sub_passes_even_a_destroyer_and_may_end_beside_it():
    """ED-SUB-1 (REV) is replaced by SUB-1: a sub is never stopped, but risks being spotted as it comes and goes."""
    play("""
        turn Germany, Non-Combat Movement
        in sz5: Germany 2 subs
        in sz6: UK 1 destroyer
        dice 6 6 6
        axis: move 1 sub: sz5 > sz6 > sz7; move 1 sub: sz5 > sz6
        expect sz6: UK 1 destroyer, Germany 1 sub
        expect sz7: Germany 1 sub
    """)


def test_no_fleet_passes_an_enemy_in_the_non_combat_move():
    """CORE-MOVE-4. Under MEET-1 the move is not refused: the fleet stops there, with no battle."""
    play("""
        turn Germany, Non-Combat Movement
        in sz5: Germany 1 battleship
        in sz6: UK 1 transport
        axis: move 1 battleship: sz5 > sz6 > sz7
        expect sz6: Germany 1 battleship, UK 1 transport
    """)


def test_a_cleared_zone_is_open_to_ships_that_have_not_moved_or_fought():
    """CORE-MOVE-2, CORE-MOVE-4."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer, 1 transport, 1 carrier
        in sz6: UK 1 transport
        dice 1 6
        axis: move 1 destroyer: sz5 > sz6
        refused CORE-MOVE-2 axis: move 1 destroyer: sz6 > sz7
        axis: move 1 transport: sz5 > sz6 > sz7
        expect sz7: Germany 1 transport
    """)


def test_a_ship_that_attacked_an_empty_zone_stays_there():
    """CORE-MOVE-1, CORE-MOVE-2. Under CONTACT-3 any sea zone may be attacked."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        axis: move 1 destroyer: sz5 > sz6
        refused CORE-MOVE-2 axis: move 1 destroyer: sz6 > sz7
    """)


def test_ships_that_begin_beside_the_enemy_may_leave_or_stay():
    """CORE-SEA-2. MEET-2 lifts the duty to fight or leave until the resident has stayed."""
    play("""
        turn Germany, Combat Movement
        in sz6: Germany 1 destroyer, 1 carrier, UK 1 destroyer
        axis: move 1 carrier: sz6 > sz5
        expect sz5: Germany 1 carrier
        expect sz6: Germany 1 destroyer, UK 1 destroyer
        expect axis asked "Non-Combat Movement"
    """)


def test_all_the_movers_ships_in_a_battle_zone_take_part():
    """CORE-SEA-2, CORE-MOVE-2. The carrier had no order, yet it fires, and then cannot move."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: Germany 1 carrier, UK 1 transport
        dice 6 1 6
        axis: move 1 destroyer: sz5 > sz6
        expect sz6: Germany 1 destroyer, 1 carrier
        refused CORE-MOVE-2 axis: move 1 carrier: sz6 > sz7
    """)


@pytest.mark.parametrize(
    ("bank", "way"), [("Anglo-Egypt", "sz15 > sz34"), ("Trans-Jordan", "sz34 > sz15"), ("Panama", "sz19 > sz20")]
)
@pytest.mark.parametrize("ship", ["destroyer", "submarine"])
def test_a_canal_is_closed_while_the_enemy_holds_any_of_its_land(bank, way, ship):
    """CORE-CANAL-1."""
    play(f"""
        turn UK, Combat Movement
        owner {bank}: Japan
        in {way.split()[0]}: UK 1 {ship}
        refused CORE-CANAL-1 allies: move 1 {ship}: {way}
        allies: pass
        refused CORE-CANAL-1 allies: move 1 {ship}: {way}
    """)


def test_a_canal_is_open_to_the_whole_side_that_holds_it():
    """CORE-CANAL-1."""
    play("""
        turn Soviet Union, Non-Combat Movement
        owner Trans-Jordan: United States
        in sz15: Soviet Union 1 destroyer
        in sz20: Soviet Union 1 destroyer
        allies: move 1 destroyer: sz15 > sz34; move 1 destroyer: sz20 > sz19
        expect sz34: Soviet Union 1 destroyer
        expect sz19: Soviet Union 1 destroyer
    """)


def test_a_canal_opens_in_the_turn_after_it_is_taken():
    """CORE-CANAL-1, CASE-9. That may be an ally's turn."""
    play("""
        turn Germany, Combat Movement
        owner Anglo-Egypt: Germany
        in Anglo-Egypt: 1 infantry
        in sz15: Germany 1 destroyer
        in sz34: Japan 1 destroyer
        axis: move 1 infantry: Anglo-Egypt > Trans-Jordan
        refused CORE-CANAL-1 axis: move 1 destroyer: sz15 > sz34
        skip to Japan, Non-Combat Movement
        axis: move 1 destroyer: sz34 > sz15
        expect sz15: Germany 1 destroyer, Japan 1 destroyer
    """)


def test_a_closed_canal_bars_neither_planes_nor_troops():
    """CORE-CANAL-1."""
    play("""
        turn Germany, Combat Movement
        owner Anglo-Egypt: Germany
        in Anglo-Egypt: 1 infantry, 1 bomber
        axis: move 1 infantry: Anglo-Egypt > Trans-Jordan; move 1 bomber: Anglo-Egypt > sz15 > sz34 > Trans-Jordan
        expect Trans-Jordan: Germany 1 infantry, 1 bomber
    """)


def test_no_strait_needs_control():
    """CORE-CANAL-1. Gibraltar, the Danish straits and the Turkish straits."""
    play("""
        turn Germany, Non-Combat Movement
        owner Western Europe, Norway, Algeria: UK
        in sz14: Germany 2 destroyers
        in sz5: Germany 1 destroyer
        axis: move 1 destroyer: sz14 > sz13 > sz12; move 1 destroyer: sz14 > sz16; move 1 destroyer: sz5 > sz6
        expect sz12: Germany 1 destroyer
        expect sz16: Germany 1 destroyer
        expect sz6: Germany 1 destroyer
    """)
