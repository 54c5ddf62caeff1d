"""The table of exact odds."""

from fractions import Fraction

import pytest

from tests.kit import chance


def has(kind):
    return lambda game, outcome: any(
        unit.type == kind and unit.power == "Germany" for unit in game.world.units.values()
    )


def lacks(kind):
    return lambda game, outcome: not has(kind)(game, outcome)


def told(team, text):
    return lambda game, outcome: any(text in notice.text for notice in outcome.notices[team])


def spying(position):
    return f"turn Germany, Spying Movement\n{position}\nexpect axis asked"


def test_a_spy_survives_two_enemy_territories():
    """SPY-2"""
    order = "spy: Norway > Karelia > Archangel > West Russia"
    assert chance(spying("in Norway: 1 spy"), "axis", order, has("spy")) == [Fraction(25, 36)]


@pytest.mark.parametrize(
    ("fleet", "spotted", "sunk"),
    [
        ("1 destroyer", "1/2", "1/3"),
        ("1 battleship, 2 transports", "91/216", "91/648"),
        ("2 transports", "0", "0"),
        ("3 transports", "1/6", "0"),
        ("6 transports", "11/36", "0"),
    ],
)
def test_a_sub_entering_a_fleets_zone_is_spotted_and_sunk(fleet, spotted, sunk):
    """SUB-2, SUB-3"""
    case = spying(f"in sz7: Germany 1 sub\nin sz8: UK {fleet}")
    odds = chance(case, "axis", "move 1 sub: sz7 > sz8", told("allies", "One or more subs"), lacks("submarine"))
    assert odds == [Fraction(spotted), Fraction(sunk)]


def test_a_scout_survives_one_entry_over_a_gun_and_two_fighters():
    """SCOUT-3"""
    case = spying("in Norway: 1 bomber\nin Karelia: 1 aa gun, 2 fighters")
    assert chance(case, "axis", "fly 1 bomber: Norway > Karelia > Norway", has("bomber")) == [Fraction(125, 216)]


def test_a_spy_plane_survives_crossing_a_gun_out_and_back():
    """PLANE-2"""
    case = spying("in Norway: 1 spy plane\nin Karelia: 1 aa gun")
    order = "fly 1 spy plane: Norway > Karelia > Archangel > Karelia > Norway"
    assert chance(case, "axis", order, has("spy plane")) == [Fraction(25, 36)]


def test_an_unreliable_report_of_three_types_leaves_out_a_given_one():
    """REPORT-2: a factory is no fourth."""
    case = spying("in Norway: 1 infantry\nin Karelia: 9 infantry, 1 tank, 1 fighter, 1 factory")
    listed = [told("axis", kind) for kind in ("infantry", "tank", "fighter", "factor")]
    odds = chance(case, "axis", "look 1 infantry: Norway > Karelia", *listed)
    assert [1 - each for each in odds] == [Fraction(1, 6)] * 3 + [0]
