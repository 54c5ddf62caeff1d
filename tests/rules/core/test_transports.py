"""Loading, carrying and unloading. Assaults are in test_landings.py."""

import pytest

from tests.kit import play


@pytest.mark.parametrize("unit", ["infantry", "artillery", "tank", "aa gun"])
def test_a_transport_holds_any_land_unit_and_an_infantry(unit):
    """ED-TRN-1 (REV)."""
    play(f"""
        turn Germany, Non-Combat Movement
        in Germany: 1 {unit}, 2 infantry
        in sz5: Germany 1 transport
        refused ED-TRN-1 axis: load 1 {unit}, 2 infantry: Germany > sz5
        axis: load 1 infantry, 1 {unit}: Germany > sz5
        expect sz5: Germany 1 transport [1 {unit}, 1 infantry]
    """)


def test_what_a_transport_does_not_hold():
    """ED-TRN-1 (REV), CORE-MOVE-5."""
    play("""
        turn Germany, Non-Combat Movement
        in Germany: 1 tank, 1 artillery, 1 aa gun, 1 factory, 1 fighter
        in sz5: Germany 1 transport, 1 destroyer
        refused ED-TRN-1 axis: load 1 tank, 1 artillery: Germany > sz5
        refused ED-TRN-1 axis: load 1 tank, 1 aa gun: Germany > sz5
        refused ED-TRN-1 axis: load 1 fighter: Germany > sz5
        refused ED-TRN-1 axis: load 1 tank: Germany > sz5 (by=destroyer)
        refused CORE-MOVE-5 axis: load 1 factory: Germany > sz5
    """)


def test_a_transport_loads_before_during_and_after_its_move():
    """CORE-TRN-1."""
    play("""
        turn Germany, Non-Combat Movement
        in Germany: 1 infantry
        in Norway: 1 infantry
        in Algeria: 1 tank
        in sz5: Germany 1 transport
        in sz14: Germany 1 transport
        axis: load 1 infantry: Germany > sz5; move 1 transport: sz5 > sz6; load 1 infantry: Norway > sz6; \
            move 1 transport: sz6 > sz7; move 1 transport: sz14 > sz13 > sz12; load 1 tank: Algeria > sz12
        expect sz7: Germany 1 transport [2 infantry]
        expect sz12: Germany 1 transport [1 tank]
    """)


def test_unloading_ends_a_transports_turn():
    """CORE-TRN-1, CASE-10. Bridging gives no extra capacity."""
    bridge = "load 2 infantry: Germany > sz5; unload 2 infantry: sz5 > Norway"
    play(f"""
        turn Germany, Non-Combat Movement
        in Germany: 4 infantry
        in sz5: Germany 1 transport
        refused CORE-TRN-1 axis: {bridge}; load 2 infantry: Germany > sz5
        refused CORE-TRN-1 axis: {bridge}; move 1 transport: sz5 > sz6
        axis: {bridge}
        expect Norway: 2 infantry
    """)


def test_a_transport_unloads_into_one_territory():
    """ED-TRN-2 (REV)."""
    play("""
        turn Germany, Combat Movement
        owner Norway: UK
        in sz5: Germany 1 transport [1 infantry, 1 tank]
        refused ED-TRN-2 axis: unload 1 infantry: sz5 > Norway; unload 1 tank: sz5 > Karelia
        axis: pass
        refused ED-TRN-2 axis: unload 1 infantry: sz5 > Germany; unload 1 tank: sz5 > Eastern Europe
        refused CORE-MOVE-4 axis: unload 1 infantry: sz5 > Norway
    """)


def test_loading_or_unloading_is_a_land_units_whole_move():
    """CORE-TRN-2."""
    play("""
        turn Germany, Non-Combat Movement
        in Balkans: 1 tank
        in sz5: Germany 1 transport, 1 transport [1 tank]
        refused CORE-TRN-2 axis: move 1 tank: Balkans > Germany; load 1 tank: Germany > sz5
        refused CORE-TRN-2 axis: unload 1 tank: sz5 > Germany; move 1 tank: Germany > Southern Europe
        refused CORE-TRN-2 axis: unload 1 tank: sz5 > Germany; load 1 tank: Germany > sz5 (by=transport)
    """)


def test_cargo_moves_with_its_ship_and_may_stay_aboard():
    """CORE-TRN-2."""
    play("""
        turn Germany, Non-Combat Movement
        in Germany: 1 tank
        in sz5: Germany 1 transport
        axis: load 1 tank: Germany > sz5; move 1 transport: sz5 > sz6 > sz7
        skip to Germany, Non-Combat Movement
        axis: move 1 transport: sz7 > sz12; unload 1 tank: sz12 > Algeria
        expect Algeria: 1 tank
    """)


def test_cargo_never_fires_takes_no_hit_and_sinks_with_its_ship():
    """CORE-TRN-2."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 transport [1 tank, US 1 infantry]
        dice 1 6
        axis: move 1 destroyer: sz5 > sz6
        expect sz6: Germany 1 destroyer
    """)


def test_units_loaded_in_the_combat_move_must_assault():
    """CORE-TRN-3."""
    play("""
        turn Germany, Combat Movement
        in Germany: 2 infantry, 1 aa gun
        in sz5: Germany 1 transport
        refused CORE-TRN-3 axis: load 1 infantry: Germany > sz5
        refused CORE-TRN-3 axis: load 2 infantry: Germany > sz5; unload 1 infantry: sz5 > Karelia
        refused CORE-TRN-3 axis: load 1 infantry: Germany > sz5; unload 1 infantry: sz5 > Norway
        refused CORE-MOVE-5 axis: load 1 aa gun: Germany > sz5
        axis: load 2 infantry: Germany > sz5; unload 2 infantry: sz5 > Karelia
        expect Karelia: Germany 2 infantry
    """)


def test_a_transport_that_retreated_neither_loads_nor_unloads():
    """CORE-TRN-3."""
    play("""
        turn Germany, Combat Movement
        in Germany: 1 tank
        in sz5: Germany 1 destroyer, 1 transport [1 infantry]
        in sz6: UK 1 destroyer
        dice 6 6
        axis: move 1 destroyer, 1 transport: sz5 > sz6; unload 1 infantry: sz6 > United Kingdom
        axis: retreat: sz5
        expect sz5: Germany 1 destroyer, 1 transport [1 infantry]
        refused CORE-TRN-3 axis: unload 1 infantry: sz5 > Germany
        refused CORE-TRN-3 axis: load 1 tank: Germany > sz5
    """)


def test_nothing_loads_beside_an_enemy_fleet():
    """ED-TRN-3 (REV)."""
    play("""
        turn Germany, Combat Movement
        in Germany: 1 infantry
        in sz5: Germany 1 transport, 1 battleship, UK 1 transport
        refused ED-TRN-3 axis: load 1 infantry: Germany > sz5
        axis: pass
        refused ED-TRN-3 axis: load 1 infantry: Germany > sz5
    """)


def test_a_pick_up_beside_a_hidden_fleet_does_not_happen():
    """ED-TRN-3 (REV), CONTACT-2. Not even once the battle is won."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 infantry
        in sz5: Germany 1 transport, 1 destroyer
        in sz6: UK 1 transport
        dice 1 6
        axis: move 1 transport, 1 destroyer: sz5 > sz6; load 1 infantry: Norway > sz6; \
            unload 1 infantry: sz6 > United Kingdom
        expect Norway: 1 infantry
        expect owner United Kingdom: UK
    """)


def test_after_winning_a_sea_battle_a_transport_may_unload_old_cargo_but_not_load():
    """ED-TRN-4 (REV)."""
    play("""
        turn Germany, Combat Movement
        in Norway: 1 infantry
        in sz5: Germany 1 destroyer, 1 transport [1 tank]
        in sz6: UK 1 transport
        dice 1 6
        axis: move 1 destroyer, 1 transport: sz5 > sz6
        refused CORE-MOVE-2 axis: load 1 infantry: Norway > sz6
        axis: unload 1 tank: sz6 > Norway
        expect Norway: 1 infantry, 1 tank
    """)


def test_cargo_kept_aboard_in_an_assault_stays_aboard():
    """REV-LHTR-8, CASE-11."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport [1 infantry, 1 aa gun]
        in Karelia: 1 infantry
        dice 1 6
        axis: unload 1 infantry: sz5 > Karelia
        expect owner Karelia: Germany
        refused REV-LHTR-8 axis: unload 1 aa gun: sz5 > Karelia
    """)


def test_a_passage_on_an_allys_transport_takes_three_turns():
    """CORE-TRN-4."""
    play("""
        turn UK, Combat Movement
        in United Kingdom: 1 infantry
        in sz2: US 1 transport
        in sz6: US 1 transport
        refused CORE-TRN-4 allies: load 1 infantry: United Kingdom > sz6
        allies: pass
        refused CORE-TRN-4 allies: load 1 infantry: United Kingdom > sz2; unload 1 infantry: sz2 > Greenland
        refused CORE-MULTI-1 allies: load 1 infantry: United Kingdom > sz2; move 1 transport: sz2 > sz3
        allies: load 1 infantry: United Kingdom > sz2
        skip to United States, Non-Combat Movement
        refused CORE-MULTI-1 allies: unload 1 infantry: sz2 > Greenland
        allies: move 1 transport: sz2 > sz3
        skip to UK, Combat Movement
        allies: unload 1 infantry: sz3 > Norway
        expect Norway: UK 1 infantry
        expect owner Norway: UK
    """)
