"""BORDER: looking across a border."""

import pytest

from tests.kit import final, play, twins


def test_one_unit_in_each_territory_looks_free_and_brings_an_unreliable_report():
    """BORDER-1, blind.free_looks=territory"""
    play("""
        turn Germany, Spying Movement
        ipcs Germany: 0
        in Norway: 1 infantry
        in Ukraine: 1 tank
        in Karelia: 5 infantry
        in Caucasus: 1 tank
        dice 4 4
        axis: look 1 infantry: Norway > Karelia; look 1 tank: Ukraine > Caucasus
        expect axis told "Unreliable report on Karelia S.S.R.: 4-9 infantry."
        expect axis sees Caucasus: unreliable 1-3 tanks
        expect ipcs Germany: 0
    """)


def test_each_further_look_from_a_territory_costs_one_ipc():
    """BORDER-1"""
    play("""
        turn Germany, Spying Movement
        in West Russia: 3 tanks
        dice then 4
        axis: look 1 tank: West Russia > Russia; look 1 tank: West Russia > Karelia; look 1 tank: West Russia > Caucasus
        expect ipcs Germany: 38
    """)


def test_by_a_setting_a_power_has_one_free_look():
    """BORDER-1, blind.free_looks=power"""
    play("""
        rules blind.free_looks=power
        turn Germany, Spying Movement
        in Norway: 1 infantry
        in Ukraine: 1 tank
        dice then 4
        axis: look 1 infantry: Norway > Karelia; look 1 tank: Ukraine > Caucasus
        expect ipcs Germany: 39
    """)


def test_a_unit_looks_once_a_turn_and_only_into_adjacent_enemy_territory():
    """BORDER-1"""
    play("""
        turn Germany, Spying Movement
        in West Russia: 1 tank
        in Norway: 1 tank
        in sz5: Germany 1 transport [1 infantry], 1 carrier [1 fighter]
        refused illegal axis: look 1 tank: West Russia > Russia; look 1 tank: West Russia > Karelia
        refused BORDER-1 axis: look 1 tank: Norway > Archangel
        refused BORDER-1 axis: look 1 tank: Norway > sz6
        refused BORDER-1 axis: look 1 tank: Norway > Sweden
        refused BORDER-1 axis: look 1 tank: West Russia > Belorussia
        refused illegal axis: look 1 infantry: sz5 > Karelia
        refused illegal axis: look 1 fighter: sz5 > Karelia
    """)


@pytest.mark.parametrize("unit", ["infantry", "artillery", "tank", "fighter", "bomber"])
def test_troops_look_and_lose_no_movement_by_it(unit):
    """BORDER-2"""
    play(f"""
        turn Germany, Spying Movement
        in Norway: 1 {unit}
        dice then 4
        axis: look 1 {unit}: Norway > Karelia
        expect axis sees Karelia: unreliable no units
        axis: move 1 {unit}: Norway > Karelia
        expect Karelia: Germany 1 {unit}
    """)


@pytest.mark.parametrize("unit", ["1 factory", "1 aa gun", "1 spy", "1 spy plane", "Japan 1 infantry"])
def test_only_the_moving_powers_troops_look(unit):
    """BORDER-2"""
    play(f"""
        turn Germany, Spying Movement
        in Norway: {unit}
        refused illegal axis: look {unit}: Norway > Karelia
    """)


def test_a_unit_on_another_mission_does_not_look():
    """BORDER-2"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 fighter
        refused illegal axis: fly 1 fighter: Norway > sz3 > Norway; look 1 fighter: Norway > Karelia
        refused illegal axis: look 1 fighter: Norway > Karelia; fly 1 fighter: Norway > sz3 > Norway
    """)


def test_a_look_is_not_noticed():
    """BORDER-2"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in Norway: 1 infantry
        in Karelia: 1 infantry, 1 spy
        dice then 4
        axis: {look 1 infantry: Norway > Karelia|pass}
    """,
    )


def test_each_target_is_reported_once_a_turn():
    """BORDER-2"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 infantry
        in Belorussia: 1 tank
        refused BORDER-2 axis: look 1 infantry: Norway > Karelia; look 1 tank: Belorussia > Karelia
    """)


def test_the_fee_comes_from_unspent_cash_and_the_purchase_screen_says_so():
    """BORDER-2"""
    position = """
        turn Germany, Purchase Units
        ipcs Germany: 4
        in Germany: 1 factory
        in West Russia: 3 tanks
        expect axis asked "Purchase"
    """
    assert "Keep 1 IPC for each border look" in final(position).view("axis").question.prompt.text
    two_looks = "look 1 tank: West Russia > Russia; look 1 tank: West Russia > Karelia"
    play(f"""
        {position}
        axis: buy 1 infantry
        refused illegal axis: {two_looks}; look 1 tank: West Russia > Caucasus
        dice then 4
        axis: {two_looks}
        expect ipcs Germany: 0
    """)
