"""Second Armor."""

import pytest

from blindplay import catalog
from blindplay.engine.errors import Malformed
from tests.kit import play

ARMY = "rules nav.phases, nav.second_armor\nturn Germany, Army Combat Movement\n"


@pytest.mark.parametrize("fog", ["on", "off"])
def test_a_tank_that_has_won_a_battle_attacks_again_and_then_is_done(fog):
    """NAV-ARM-1."""
    play(f"""
        rules nav.phases, nav.second_armor, fog={fog}
        turn Germany, Army Combat Movement
        in Norway: 2 tanks, 1 infantry
        in Karelia: 1 infantry
        in Archangel: 1 infantry
        dice 6 1 6  6
        axis: move 2 tanks, 1 infantry: Norway > Karelia
        refused NAV-ARM-1 axis: move 1 infantry: Karelia > Archangel
        dice 3 6
        axis: move 1 tank: Karelia > Archangel
        expect Archangel: Germany 1 tank
        refused CORE-MOVE-2 axis: move 1 tank: Karelia > Norway
        refused CORE-MOVE-2 axis: move 1 tank: Archangel > Karelia
    """)


def test_a_fresh_tank_goes_one_space_overland_and_alone():
    """NAV-ARM-1."""
    play(f"""
        {ARMY}
        in Norway: 2 tanks, 1 fighter
        in sz5: Germany 1 transport, 1 battleship
        axis: pass
        refused NAV-ARM-1 axis: move 1 fighter: Norway > Karelia
        refused NAV-ARM-1 axis: move 1 tank: Norway > Karelia > Archangel
        refused NAV-ARM-1 axis: load 1 tank: Norway > sz5
        refused NAV-ARM-1 axis: move 1 battleship: sz5 > sz6
        axis: move 1 tank: Norway > Karelia
        expect owner Karelia: Germany
        axis: move 1 tank: Norway > Karelia > Belorussia
    """)


def test_a_tank_that_has_landed_or_is_at_sea_stays_where_it_is():
    """NAV-ARM-1, NAV-AMP-1."""
    play(f"""
        {ARMY}
        in sz5: Germany 1 transport [1 tank], 1 transport [1 tank]
        axis: unload 1 tank: sz5 > Karelia
        refused NAV-ARM-1 axis: move 1 tank: Karelia > Archangel
        refused NAV-ARM-1 axis: unload 1 tank: sz5 > Karelia
    """)


def test_a_tank_that_has_retreated_stays_where_it_is():
    """NAV-ARM-1."""
    play(f"""
        {ARMY}
        in Norway: 1 tank
        in Karelia: 1 infantry
        dice 6 6
        axis: move 1 tank: Norway > Karelia
        axis: retreat: Norway
        refused NAV-ARM-1 axis: move 1 tank: Norway > Karelia
    """)


def test_it_has_retreated_even_if_the_troops_from_the_sea_went_on_to_win():
    """NAV-ARM-1, ED-AMPH-3."""
    play(f"""
        scenario anniversary-1941
        {ARMY}
        owner Baltic States: Germany
        in Baltic States: 1 tank
        in sz5: Germany 1 transport [1 infantry]
        in Karelia: 1 infantry
        dice 6 6 6
        axis: move 1 tank: Baltic States > Karelia; unload 1 infantry: sz5 > Karelia
        dice 1 6
        axis: retreat: Baltic States
        expect owner Karelia: Germany
        refused NAV-ARM-1 axis: move 1 tank: Baltic States > Belorussia
    """)


def test_the_second_attack_can_retreat_to_the_first_conquest():
    """NAV-ARM-1, CORE-RET-2."""
    play(f"""
        {ARMY}
        in Norway: 1 tank
        in Archangel: 1 infantry
        axis: move 1 tank: Norway > Karelia
        dice 6 6
        axis: move 1 tank: Karelia > Archangel
        axis: retreat: Karelia
        expect Karelia: Germany 1 tank
    """)


def test_it_needs_the_separate_combats():
    """NAV-ARM-1."""
    with pytest.raises(Malformed, match=r"nav\.phases"):
        catalog.setup(catalog.scenario("revised"), {"nav.second_armor": "on"})
