"""Capture, liberation and victory."""

import pytest

from tests.kit import play

ALLIED_CITIES = [
    "Karelia",
    "Caucasus",
    "India",
    "Australia",
    "Kwangtung",
    "Philippine Islands",
    "Hawaiian Islands",
    "Eastern Canada",
    "Western United States",
    "Russia",
    "United Kingdom",
    "Eastern United States",
]


@pytest.mark.parametrize(("settings", "cities"), [("", 15), ("victory.cities=13", 13), ("victory.cities=18", 18)])
def test_a_side_wins_with_fifteen_cities_or_as_many_as_agreed(settings, cities):
    """ANN-WIN-1, CORE-WIN-1, ERR-4. The Axis starts with six."""
    for taken, winner in (cities - 7, "none"), (cities - 6, "axis"):
        play(f"""
            scenario anniversary-1941
            rules {settings}
            turn United States, Place New Units
            owner {", ".join(ALLIED_CITIES[:taken])}: Italy
            allies: pass
            expect winner: {winner}
        """)


@pytest.mark.parametrize(
    ("scenario", "base", "zone", "owner"),
    [
        ("anniversary-1942", "India", "Burma", "UK"),
        ("anniversary-1942", "Caucasus", "Ukraine", "Soviet Union"),
        ("anniversary-1942", "Yunnan", "French Indo-China Thailand", "US"),
    ],
)
def test_land_is_liberated_for_its_printed_owner(scenario, base, zone, owner):
    """ANN-CAP-1."""
    play(f"""
        scenario {scenario}
        turn United States, Combat Movement
        in {base}: US 1 infantry
        allies: move 1 infantry: {base} > {zone}
        expect owner {zone}: {owner}
    """)


def test_a_gun_goes_to_whoever_now_controls_the_land():
    """CASE-26, CORE-CAP-1."""
    play("""
        scenario anniversary-1941
        turn Japan, Combat Movement
        owner Caucasus: Japan
        in Caucasus: 1 infantry
        in Persia: UK 1 aa gun
        in Russia: 1 tank
        axis: move 1 infantry: Caucasus > Persia
        skip to Japan
        skip to Non-Combat Movement
        axis: move 1 aa gun: Persia > Caucasus
        skip to Soviet Union, Combat Movement
        allies: move 1 tank: Russia > Caucasus
        expect Caucasus: Soviet Union 1 tank, 1 aa gun
    """)


MOSCOW_FALLS = """
    scenario anniversary-1941
    rules optional.objectives=off
    turn Germany, Combat Movement
    owner Belorussia: Germany
    in Belorussia: 2 infantry
"""


def test_a_fallen_allys_land_pays_nobody():
    """CASE-27, CORE-CAP-4."""
    play(f"""{MOSCOW_FALLS}
        in Karelia: UK 1 infantry
        axis: move 1 infantry: Belorussia > Russia
        skip to Italy
        expect owner Karelia: Soviet Union
        expect ipcs Soviet Union: 0
        expect ipcs UK: 86
    """)


def test_but_pays_the_ally_that_retakes_it_who_can_then_use_its_factory():
    """CASE-27, CORE-CAP-2, ERR-10."""
    play(f"""{MOSCOW_FALLS}
        in Archangel: UK 1 infantry
        in Karelia: 1 factory
        in reserve: UK 1 tank
        axis: move 1 infantry: Belorussia > Russia; move 1 infantry: Belorussia > Karelia
        skip to UK, Combat Movement
        dice 1 6
        allies: move 1 infantry: Archangel > Karelia
        skip to Italy
        expect owner Karelia: UK
        expect ipcs UK: 88
        skip to UK, Place New Units
        allies: place 1 tank: Karelia
    """)
