"""Moving over land."""

import pytest

from tests.kit import play


def test_control_outlasts_the_garrison_and_any_number_may_stack():
    """CORE-TURN-2."""
    play("""
        turn Germany, Non-Combat Movement
        in West Russia: 30 infantry
        in Belorussia: 30 infantry
        axis: move 30 infantry: West Russia > Belorussia
        skip to Germany
        expect Belorussia: 60 infantry
        expect owner West Russia: Germany
    """)


def test_an_allys_land_is_friendly_and_stays_the_allys():
    """CORE-TURN-2, CORE-CAP-4."""
    play("""
        turn UK, Non-Combat Movement
        in Persia: 1 tank
        allies: move 1 tank: Persia > Caucasus > Russia
        expect Russia: UK 1 tank
        expect owner Caucasus: Soviet Union
        expect owner Russia: Soviet Union
    """)


def test_empty_enemy_land_is_entered_only_in_the_combat_move():
    """CORE-TURN-2, CORE-MOVE-1, CORE-MOVE-4."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 2 infantry, 1 tank
        axis: move 1 infantry: West Russia > Archangel
        expect owner Archangel: Germany
        refused CORE-MOVE-4 axis: move 1 infantry: West Russia > Karelia
        refused CORE-MOVE-4 axis: move 1 tank: West Russia > Karelia > Norway
    """)


def test_a_combat_move_must_end_in_an_attack():
    """CORE-MOVE-1."""
    play("""
        turn Germany, Combat Movement
        in Germany: 1 infantry, 1 tank, 1 fighter
        refused CORE-MOVE-1 axis: move 1 infantry: Germany > Eastern Europe
        refused CORE-MOVE-1 axis: move 1 tank: Germany > Eastern Europe > Belorussia
        refused CORE-MOVE-1 axis: move 1 fighter: Germany > Eastern Europe
    """)


def test_all_combat_moves_are_final_before_any_die_is_rolled():
    """CORE-MOVE-1, CORE-BAT-1. No reinforcing."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 2 infantry
        in Karelia: 1 infantry
        dice 6 6
        axis: move 1 infantry: Eastern Europe > Karelia
        refused TURN-1 axis: move 1 infantry: Eastern Europe > Karelia
    """)


def test_one_combat_move_does_not_open_the_way_for_another():
    """CORE-MOVE-1, CORE-MOVE-2. The moves are simultaneous, so the second tank meets the same defender."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 2 tanks
        in Karelia: 1 infantry
        dice 1 6 6
        axis: move 1 tank: Eastern Europe > Karelia; move 1 tank: Eastern Europe > Karelia > Archangel
        expect Karelia: Germany 2 tanks
        expect owner Archangel: Soviet Union
    """)


def test_a_land_unit_that_made_a_combat_move_makes_no_other():
    """CORE-MOVE-2. The tanks have a move left each, one after a battle and one after none."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 2 tanks
        in Karelia: 1 infantry
        dice 1 6
        axis: move 1 tank: West Russia > Karelia; move 1 tank: West Russia > Archangel
        refused CORE-MOVE-2 axis: move 1 tank: Karelia > Norway
        refused CORE-MOVE-2 axis: move 1 tank: Archangel > West Russia
    """)


@pytest.mark.parametrize("end", ["Archangel", "Norway", "Eastern Europe"])
def test_a_tank_blitzes_on_to_hostile_land_friendly_land_or_its_start(end):
    """CORE-MOVE-3."""
    play(f"""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        axis: move 1 tank: Eastern Europe > Karelia > {end}
        expect owner Karelia: Germany
        expect owner {end}: Germany
        expect {end}: 1 tank
    """)


def test_a_tank_blitzes_into_a_battle():
    """CORE-MOVE-3. What it crossed stays taken, though the tank is lost."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Archangel: 1 infantry
        dice 6 1
        axis: move 1 tank: Eastern Europe > Karelia > Archangel
        expect owner Karelia: Germany
        expect Archangel: Soviet Union 1 infantry
    """)


def test_a_defender_stops_a_blitz():
    """CORE-MOVE-2, CORE-MOVE-3. The order is legal, since the defender is hidden, and the tank fights (CONTACT-1)."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Karelia: 1 bomber
        dice 1 6
        axis: move 1 tank: Eastern Europe > Karelia > Archangel
        expect Karelia: Germany 1 tank
        expect owner Archangel: Soviet Union
    """)


@pytest.mark.parametrize("unit", ["aa gun", "factory"])
def test_a_lone_gun_or_factory_stops_a_blitz(unit):
    """ED-MOVE-1 (REV), CORE-BAT-5. It is captured without a die."""
    play(f"""
        turn Germany, Combat Movement
        in Eastern Europe: 1 tank
        in Karelia: 1 {unit}
        axis: move 1 tank: Eastern Europe > Karelia > Archangel
        expect Karelia: Germany 1 tank, 1 {unit}
        expect owner Karelia: Germany
        expect owner Archangel: Soviet Union
    """)


def test_land_just_taken_is_friendly_in_the_non_combat_move():
    """CORE-MOVE-4."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 2 infantry, 1 tank
        axis: move 1 infantry: Eastern Europe > Karelia
        axis: move 1 infantry: Eastern Europe > Karelia; move 1 tank: Eastern Europe > Karelia > Norway
        expect Karelia: 2 infantry
        expect Norway: 1 tank
    """)


def test_a_gun_moves_only_in_the_non_combat_move_and_a_factory_never():
    """CORE-MOVE-5, ED-UNIT-5 (REV), ED-AA-3 (REV). Any number of guns may share a territory."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry, 1 aa gun, 1 factory
        in Germany: 1 aa gun
        refused CORE-MOVE-5 axis: move 1 infantry, 1 aa gun: Eastern Europe > Karelia
        refused CORE-MOVE-5 axis: move 1 factory: Eastern Europe > Karelia
        axis: pass
        refused CORE-MOVE-5 axis: move 1 factory: Eastern Europe > Balkans
        axis: move 1 aa gun: Eastern Europe > Germany
        expect Germany: 2 aa guns
    """)


def test_a_captured_gun_first_moves_in_the_next_turn():
    """CORE-MOVE-5."""
    play("""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry
        in Karelia: 1 aa gun
        axis: move 1 infantry: Eastern Europe > Karelia
        refused CORE-MOVE-5 axis: move 1 aa gun: Karelia > Norway
        skip to Germany, Non-Combat Movement
        axis: move 1 aa gun: Karelia > Norway
        expect Norway: 1 aa gun
    """)


@pytest.mark.parametrize("phase", ["Combat Movement", "Non-Combat Movement"])
def test_neutral_and_impassable_land_is_neither_entered_nor_flown_over(phase):
    """ED-MOVE-2 (REV)."""
    play(f"""
        turn Germany, {phase}
        in Germany: 1 infantry, 1 fighter
        in Libya: 1 tank, 1 bomber
        in sz5: Germany 1 transport [1 infantry]
        refused ED-MOVE-2 axis: move 1 infantry: Germany > Switzerland
        refused ED-MOVE-2 axis: move 1 fighter: Germany > Switzerland > Western Europe
        refused ED-MOVE-2 axis: move 1 tank: Libya > Sahara > French West Africa
        refused ED-MOVE-2 axis: move 1 bomber: Libya > Sahara > French West Africa
        refused CORE-TRN-1 axis: unload 1 infantry: sz5 > Sweden
    """)
