"""How a game ends."""

import pytest

from tests.kit import play

ALLIED_CITIES = ["Karelia", "India", "Russia", "United Kingdom", "Western United States", "Eastern United States"]
AXIS_CITIES = ["Western Europe", "Southern Europe", "Kwangtung", "Philippine Islands", "Germany", "Japan"]


def end_of_round(settings, owners, winner):
    play(f"""
        rules {settings}
        turn United States, Place New Units
        owner {owners}
        allies: pass
        expect winner: {winner}
    """)


@pytest.mark.parametrize(
    ("settings", "cities"), [("", 9), ("victory.cities=8", 8), ("victory.cities=10", 10), ("victory.cities=12", 12)]
)
def test_a_side_wins_with_nine_cities_or_as_many_as_agreed(settings, cities):
    """CORE-WIN-1, REV-WIN-1, REV-LHTR-9. Each side starts with six, and its powers' cities count together."""
    for team, power, enemy_cities in ("axis", "Japan", ALLIED_CITIES), ("allies", "UK", AXIS_CITIES):
        end_of_round(settings, f"{', '.join(enemy_cities[: cities - 7])}: {power}", "none")
        end_of_round(settings, f"{', '.join(enemy_cities[: cities - 6])}: {power}", team)


def test_other_land_is_no_city():
    """REV-WIN-1."""
    end_of_round("", "Karelia, India, Caucasus, Hawaiian Islands, Australia, Eastern Canada, China: Japan", "none")


@pytest.mark.parametrize(("orders", "winner"), [("pass", "axis"), ("move 1 infantry: Persia > India", "none")])
def test_victory_is_judged_only_after_the_american_turn(orders, winner):
    """CORE-WIN-1, CASE-30. Japan takes the ninth city, and the United States may yet take one back."""
    play(f"""
        turn Japan, Combat Movement
        owner Karelia, Russia: Germany
        in French Indochina: 1 tank
        in Persia: US 1 infantry
        axis: move 1 tank: French Indochina > India > French Indochina
        skip to United States, Combat Movement
        expect winner: none
        allies: {orders}
        skip to Soviet Union
        expect winner: {winner}
    """)


@pytest.mark.parametrize(("loser", "winner"), [("axis", "allies"), ("allies", "axis")])
def test_either_team_may_resign_at_any_time(loser, winner):
    """Even in the middle of a battle. The game then takes no more orders."""
    play(f"""
        turn Germany, Combat Movement
        in Eastern Europe: 1 infantry
        in Karelia: 1 infantry
        dice 6 6
        axis: move 1 infantry: Eastern Europe > Karelia
        {loser}: resign
        expect winner: {winner}
        expect {winner} told "resign"
        expect axis not asked
        refused stale axis: fight on
        refused stale {winner}: resign
    """)
