"""Bombing raids and rockets."""

import pytest

from tests.kit import play


def test_a_raid_costs_one_die_of_ipcs_and_only_the_gun_fires():
    """CORE-SBR-1, CORE-SBR-2, ED-SBR-1 (REV). The money goes to the bank."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 bomber
        in Russia: 1 factory, 1 aa gun, 1 fighter, 1 infantry
        dice 2 5
        axis: raid 1 bomber: West Russia > Russia
        expect ipcs Soviet Union: 19
        expect ipcs Germany: 40
        expect axis asked "Non-Combat Movement"
    """)


def test_a_raider_that_is_shot_down_does_no_damage():
    """CORE-SBR-1, CORE-AA-1."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 2 bombers
        in Russia: 1 factory, 1 aa gun
        dice 1 6  3
        axis: raid 2 bombers: West Russia > Russia
        expect Russia: 1 factory, 1 aa gun, Germany 1 bomber
        expect ipcs Soviet Union: 21
    """)


def test_a_raider_stays_out_of_the_battle_below():
    """CORE-SBR-1. It neither fires nor can be lost there."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 bomber, 1 infantry
        in Russia: 1 factory, 2 infantry
        dice 3  6  1 1
        axis: raid 1 bomber: West Russia > Russia; move 1 infantry: West Russia > Russia
        expect Russia: 1 factory, 2 infantry, Germany 1 bomber
        expect axis asked "Non-Combat Movement"
    """)


def test_only_bombers_raid_and_only_a_factory_suffers():
    """CORE-SBR-1. Any enemy territory may be tried (CONTACT-5)."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 bomber, 1 fighter
        refused CORE-SBR-1 axis: raid 1 fighter: West Russia > Russia
        refused CORE-SBR-1 axis: raid 1 bomber: West Russia > Belorussia
        axis: raid 1 bomber: West Russia > Russia
        expect axis told "no factory"
        expect ipcs Soviet Union: 24
    """)


def test_a_raid_leaves_no_debt():
    """CORE-SBR-2, CASE-23."""
    play("""
        turn Germany, Combat Movement
        ipcs Soviet Union: 4
        in West Russia: 1 bomber
        in Russia: 1 factory
        dice 6
        axis: raid 1 bomber: West Russia > Russia
        expect ipcs Soviet Union: 0
        skip to Germany
        expect ipcs Soviet Union: 24
    """)


def test_raids_and_rockets_together_are_capped_at_the_territorys_value():
    """ED-SBR-1 (REV), REV-LHTR-4, CORE-SBR-1. Caucasus is worth 4, and Russia has a cap of its own."""
    play("""
        turn Germany, Combat Movement
        technology Germany: rockets
        in West Russia: 3 bombers, 1 aa gun
        in Caucasus: 1 factory
        in Russia: 1 factory
        dice 3 3 3 3
        axis: raid 2 bombers: West Russia > Caucasus; rocket: West Russia > Caucasus; \
            raid 1 bomber: West Russia > Russia
        expect ipcs Soviet Union: 17
    """)


def test_the_cap_starts_afresh_each_turn():
    """ED-SBR-1 (REV), REV-LHTR-4."""
    play("""
        turn Germany, Combat Movement
        in Ukraine: 1 bomber, Japan 1 bomber
        in Caucasus: 1 factory
        dice 6 6
        axis: raid 1 bomber: Ukraine > Caucasus
        skip to Japan, Combat Movement
        axis: raid 1 bomber: Ukraine > Caucasus
        expect ipcs Soviet Union: 16
    """)


def test_a_rocket_does_one_die_of_damage_within_three_spaces():
    """CORE-ROCKET-1, ED-TECH-2 (REV). Nothing fires back."""
    play("""
        turn Germany, Combat Movement
        technology Germany: rockets
        in Germany: 1 aa gun
        in Balkans: 1 aa gun
        in Russia: 1 factory, 1 aa gun, 1 fighter
        refused CORE-ROCKET-1 axis: rocket: Germany > Russia
        refused CORE-ROCKET-1 axis: rocket: Germany > Southern Europe
        dice 5
        axis: rocket: Balkans > Russia
        expect ipcs Soviet Union: 19
    """)


@pytest.mark.parametrize("technology", ["Germany: jet fighters", "Japan: rockets"])
def test_there_are_no_rockets_without_the_technology(technology):
    """CORE-ROCKET-1, CORE-MULTI-1."""
    play(f"""
        turn Germany, Combat Movement
        technology {technology}
        in West Russia: 1 aa gun
        refused CORE-ROCKET-1 axis: rocket: West Russia > Russia
    """)


def test_one_rocket_from_each_territory_and_one_at_each_target():
    """ED-ROCKET-1 (REV), CASE-22."""
    play("""
        turn Germany, Combat Movement
        technology Germany: rockets
        in West Russia: 2 aa guns
        in Ukraine: 1 aa gun
        in Russia: 1 factory
        in Caucasus: 1 factory
        refused ED-ROCKET-1 axis: rocket: West Russia > Russia; rocket: Ukraine > Russia
        refused ED-ROCKET-1 axis: rocket: West Russia > Russia; rocket: West Russia > Caucasus
        dice 2 2
        axis: rocket: West Russia > Russia; rocket: Ukraine > Caucasus
        expect ipcs Soviet Union: 20
    """)


def test_a_gun_that_fired_does_not_move_that_turn():
    """ED-ROCKET-2 (REV)."""
    play("""
        turn Germany, Combat Movement
        technology Germany: rockets
        in West Russia: 1 aa gun
        in Russia: 1 factory
        dice 1
        axis: rocket: West Russia > Russia
        refused ED-ROCKET-2 axis: move 1 aa gun: West Russia > Belorussia
    """)


def test_a_gun_fires_at_raiders_even_where_there_is_no_factory():
    """CORE-SBR-1, ED-AA-1 (REV), CONTACT-5."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 bomber
        in Russia: 1 aa gun
        dice 1
        axis: raid 1 bomber: West Russia > Russia
        expect Russia: 1 aa gun
    """)


def test_the_raider_that_is_shot_down_is_the_one_with_least_range_left():
    """ED-AA-2 (REV), by our ruling: the owner is not asked."""
    play("""
        turn Germany, Combat Movement
        in West Russia: 1 bomber
        in Germany: 1 bomber
        in Russia: 1 factory, 1 aa gun
        dice 1 6  1
        axis: raid 1 bomber: West Russia > Russia; raid 1 bomber: Germany > Balkans > Ukraine > West Russia > Russia
        axis: move 1 bomber: Russia > West Russia > Ukraine > Balkans > Germany
        expect Germany: 1 bomber
    """)
