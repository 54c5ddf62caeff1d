"""SPY: spies and what they report."""

import pytest

from tests.kit import play, twins


def test_a_spy_ends_its_move_in_any_friendly_territory():
    """SPY-1"""
    play("""
        turn Germany, Spying Movement
        owner Archangel: Japan
        in Norway: 1 spy
        refused SPY-1 axis: spy: Norway > Karelia
        dice 2
        axis: spy: Norway > Karelia > Archangel
        expect Archangel: Germany 1 spy
    """)


def test_a_spy_has_three_moves_and_one_mission():
    """SPY-1, TURN-3"""
    play("""
        turn Germany, Spying Movement
        in Germany: 1 spy
        refused illegal axis: spy: Germany > Eastern Europe > Karelia > Archangel > West Russia
        dice 2
        axis: spy: Germany > Eastern Europe > Karelia > Norway
        expect Norway: 1 spy
    """)


def test_neutrals_and_the_open_sea_are_closed_to_a_spy():
    """SPY-1"""
    play("""
        turn Germany, Spying Movement
        in Western Europe: 1 spy
        refused illegal axis: spy: Western Europe > Spain > Western Europe
    """)


def test_a_sea_zone_cannot_be_spied_on():
    """SPY-1"""
    twins(
        "axis",
        """
        turn Germany, Spying Movement
        in Norway: 1 spy
        in sz6: Germany 1 sub, UK {1 transport|2 transports}
        axis: spy: Norway > sz6 > Western Europe
        expect Western Europe: 1 spy
        expect axis not told "report"
    """,
    )


def test_a_spy_may_end_its_move_on_a_ship():
    """SPY-1"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in sz5: Germany 1 sub
        dice 2
        axis: spy: Norway > Karelia > sz5
        expect sz5: Germany 1 sub [1 spy]
        expect axis sees Karelia: good no units
    """)


def test_each_entry_kills_on_one_and_a_dead_spy_reports_nothing():
    """SPY-2: not even on the territory that it came through alive. Empty territory rolls too."""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in Karelia: 1 tank
        dice 2 1
        axis: spy: Norway > Karelia > Archangel > West Russia
        expect axis told "A spy of Germany was killed in Archangel."
        expect allies told "A spy of Germany was killed in Archangel."
        expect axis sees Karelia: nothing
        expect axis sees Archangel: nothing
        expect Archangel: nothing
        expect West Russia: nothing
    """)


def test_a_dead_spy_goes_no_further_and_shows_nothing_of_its_route():
    """SPY-2"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in {Norway|Belorussia}: 1 spy
        dice 1
        axis: spy: {Norway > Karelia > Archangel > West Russia|Belorussia > Karelia > Norway (purchase=UK)}
    """,
    )


def test_a_spy_that_survives_is_not_noticed():
    """SPY-2, KNOW-7"""
    twins(
        "allies",
        """
        turn Germany, Spying Movement
        in Norway: 1 spy
        in Karelia: 3 infantry, 1 spy
        dice then 2
        axis: {spy: Norway > Karelia > Norway|pass}
    """,
    )


def test_a_dead_spy_brings_no_purchase_report():
    """SPY-2, SPY-4"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        dice 2 1
        axis: spy: Norway > Karelia > Archangel > West Russia (purchase=UK)
        skip to Japan
        expect axis not told "Purchase report"
    """)


def test_a_spy_that_goes_down_with_its_ship_on_the_way_home_reports_nothing():
    """SPY-2, TURN-4"""
    play("""
        turn Germany, Spying Movement
        in sz7: Germany 1 sub [1 spy]
        in sz6: UK 1 destroyer
        dice 1 1  6
        axis: spy: sz7 > United Kingdom > sz7 > sz6
        expect axis told "A spy went down with its ship."
        expect axis sees United Kingdom: nothing
        expect sz7: nothing
    """)


def test_a_spy_makes_a_good_report_on_each_enemy_territory_entered():
    """SPY-3"""
    play("""
        turn Germany, Spying Movement
        in Norway: 1 spy
        in Karelia: 4 infantry
        in Archangel: 1 tank
        dice 2 2
        axis: spy: Norway > Karelia > Archangel > West Russia
        expect axis told "Good report on Karelia S.S.R.: 3-5 infantry."
        expect axis told "Good report on Archangel: 1-2 tanks."
        expect axis not told "West Russia"
    """)


@pytest.mark.parametrize(("replaced", "kept"), [("Karelia", "Archangel"), ("Archangel", "Karelia")])
def test_a_purchase_report_on_any_enemy_power_replaces_one_good_report(replaced, kept):
    """SPY-4"""
    play(f"""
        turn Germany, Spying Movement
        in Norway: 1 spy
        dice 2 2
        axis: spy: Norway > Karelia > Archangel > West Russia (purchase=UK, instead of={replaced})
        expect axis sees {replaced}: nothing
        expect axis sees {kept}: good no units
        skip to UK, Purchase Units
        allies: pass
        expect axis told "Purchase report: United Kingdom"
    """)


def test_a_purchase_report_takes_an_enemy_territory_and_an_enemy_power():
    """SPY-4"""
    play("""
        turn Germany, Spying Movement
        in Eastern Europe: 1 spy
        refused SPY-4 axis: spy: Eastern Europe > Germany (purchase=UK)
        refused SPY-4 axis: spy: Eastern Europe > Karelia > Norway (purchase=Japan)
    """)


def test_a_spy_that_is_never_landed_brings_no_purchase_report():
    """SPY-4, SPY-6"""
    play("""
        turn Germany, Spying Movement
        in sz5: Germany 1 destroyer [1 spy]
        in sz6: UK 1 transport
        axis: spy: sz5 > sz6 > United Kingdom > sz6 (purchase=UK)
        skip to Japan
        expect axis not told "Purchase report"
    """)
