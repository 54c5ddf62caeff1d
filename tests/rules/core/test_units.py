"""What each unit hits on, and how far it moves. Prices are in test_buying.py."""

import pytest

from tests.kit import play

ON_LAND = {"infantry": (1, 2), "artillery": (2, 2), "tank": (3, 3), "fighter": (3, 4), "bomber": (4, 1)}
AT_SEA = {"destroyer": (3, 3), "carrier": (1, 3), "battleship": (4, 4)}
# Each way leads over German land or open sea. All but the last step is the unit's whole move.
OVERLAND = ["Western Europe", "Germany", "Eastern Europe", "Ukraine"]
BY_AIR = [
    "Western Europe",
    "Southern Europe",
    "Germany",
    "Balkans",
    "Eastern Europe",
    "Ukraine",
    "Belorussia",
    "West Russia",
]
BY_SEA = ["sz5", "sz6", "sz7", "sz8"]

on_the_number_and_above = pytest.mark.parametrize("miss", [0, 1], ids=["hit", "miss"])


@on_the_number_and_above
@pytest.mark.parametrize("unit", ON_LAND)
def test_attack_on_land(unit, miss):
    """CORE-BAT-3; ED-UNIT-1, ED-UNIT-2, ED-UNIT-3, ED-UNIT-6, ED-UNIT-7 (REV)."""
    play(f"""
        turn Germany, Combat Movement
        in Eastern Europe: 1 {unit}
        in Karelia: 2 infantry
        dice {ON_LAND[unit][0] + miss} 6 6
        axis: move 1 {unit}: Eastern Europe > Karelia
        expect Karelia: {1 + miss} infantry, Germany 1 {unit}
    """)


@on_the_number_and_above
@pytest.mark.parametrize("unit", ON_LAND)
def test_defence_on_land(unit, miss):
    """CORE-BAT-3; ED-UNIT-1, ED-UNIT-2, ED-UNIT-3, ED-UNIT-6, ED-UNIT-7 (REV)."""
    play(f"""
        turn Germany, Combat Movement
        in Eastern Europe: 2 infantry
        in Karelia: 1 {unit}
        dice 6 6 {ON_LAND[unit][1] + miss}
        axis: move 2 infantry: Eastern Europe > Karelia
        expect Karelia: 1 {unit}, Germany {1 + miss} infantry
    """)


@on_the_number_and_above
@pytest.mark.parametrize("unit", AT_SEA)
def test_attack_at_sea(unit, miss):
    """ED-UNIT-10, ED-UNIT-12, ED-UNIT-13 (REV)."""
    play(f"""
        turn Germany, Combat Movement
        in sz5: Germany 1 {unit}
        in sz6: UK 2 transports
        dice {AT_SEA[unit][0] + miss} 6 6
        axis: move 1 {unit}: sz5 > sz6
        expect sz6: Germany 1 {unit}, UK {1 + miss} transports
    """)


@on_the_number_and_above
@pytest.mark.parametrize(("unit", "number"), [("transport", 1), *((unit, AT_SEA[unit][1]) for unit in AT_SEA)])
def test_defence_at_sea(unit, number, miss):
    """ED-UNIT-8, ED-UNIT-10, ED-UNIT-12, ED-UNIT-13 (REV)."""
    play(f"""
        turn Germany, Combat Movement
        in sz5: Germany 1 destroyer
        in sz6: UK 1 {unit}
        dice 6 {number + miss}
        axis: move 1 destroyer: sz5 > sz6
        expect sz6: UK 1 {unit}{", Germany 1 destroyer" * miss}
    """)


def test_an_attacking_transport_rolls_no_die():
    """ED-UNIT-8 (REV)."""
    play("""
        turn Germany, Combat Movement
        in sz5: Germany 1 transport, 1 destroyer
        in sz6: UK 1 destroyer
        dice 6 6
        axis: move 1 transport, 1 destroyer: sz5 > sz6
        expect axis asked "Fight On?"
    """)


@on_the_number_and_above
def test_a_sub_attacks_at_2(miss):
    """ED-UNIT-9 (REV)."""
    play(f"""
        turn Germany, Combat Movement
        in sz6: Germany 1 sub, UK 2 transports
        dice {2 + miss} then 6
        axis: attack 1 sub: sz6
        expect sz6: Germany 1 sub, UK {1 + miss} transports
    """)


@on_the_number_and_above
def test_a_sub_defends_at_2(miss):
    """ED-UNIT-9 (REV)."""
    play(f"""
        turn Germany, Combat Movement
        in sz5: Germany 1 carrier
        in sz6: UK 1 sub, 1 transport
        dice {2 + miss} then 6
        axis: move 1 carrier: sz5 > sz6
        expect sz6: UK 1 sub, 1 transport{", Germany 1 carrier" * miss}
    """)


@pytest.mark.parametrize(
    ("unit", "way", "rule"),
    [
        ("infantry", OVERLAND[:3], "CORE-MOVE-2"),
        ("artillery", OVERLAND[:3], "CORE-MOVE-2"),
        ("tank", OVERLAND, "CORE-MOVE-2"),
        ("aa gun", OVERLAND[:3], "CORE-MOVE-2"),
        ("fighter", BY_AIR[:6], "CORE-AIR-1"),
        ("bomber", BY_AIR, "CORE-AIR-1"),
        ("transport", BY_SEA, "CORE-MOVE-2"),
        ("submarine", BY_SEA, "SUB-1"),
        ("destroyer", BY_SEA, "CORE-MOVE-2"),
        ("carrier", BY_SEA, "CORE-MOVE-2"),
        ("battleship", BY_SEA, "CORE-MOVE-2"),
    ],
)
def test_how_far_a_unit_moves(unit, way, rule):
    """ED-UNIT-1, ED-UNIT-2, ED-UNIT-3, ED-UNIT-4, ED-UNIT-6, ED-UNIT-7, ED-UNIT-8, ED-UNIT-9, ED-UNIT-10, ED-UNIT-12,
    ED-UNIT-13 (REV)."""
    play(f"""
        turn Germany, Non-Combat Movement
        in {way[0]}: Germany 1 {unit}
        refused {rule} axis: move 1 {unit}: {" > ".join(way)}
        axis: move 1 {unit}: {" > ".join(way[:-1])}
        expect {way[-2]}: Germany 1 {unit}
    """)
