"""A refusal says which unit, where, and by what rule."""

import pytest

from tests.kit import play

POSITION = """
    in Germany: 1 factory, 1 aa gun, 2 tanks, 1 fighter
    in Eastern Europe: 1 infantry
    in sz5: Germany 1 transport
    in sz15: Germany 1 destroyer
    in reserve: Germany 1 artillery, 1 factory, 1 bomber
"""


@pytest.mark.parametrize(
    ("phase", "orders", "unit", "zone", "rule"),
    [
        ("Combat Movement", "move 1 tank: Germany > Balkans", "tank", "Balkans", "CORE-MOVE-1"),
        ("Combat Movement", "move 1 aa gun: Germany > Balkans", "aa gun", "Germany", "CORE-MOVE-5"),
        ("Combat Movement", "move 1 tank: Germany > Switzerland", "tank", "Switzerland", "ED-MOVE-2"),
        ("Combat Movement", "move 1 destroyer: sz15 > sz34", "destroyer", "Sea Zone 15", "CORE-CANAL-1"),
        ("Combat Movement", "move 1 fighter: Germany > sz5 > sz6 > sz3 > sz2", "fighter", "Sea Zone 2", "CORE-AIR-3"),
        ("Combat Movement", "load 1 tank: Germany > sz5", "tank", "Germany", "CORE-TRN-3"),
        ("Combat Movement", "rocket: Germany > Karelia", "aa gun", "Germany", "CORE-ROCKET-1"),
        ("Non-Combat Movement", "move 1 infantry: Eastern Europe > Karelia", "infantry", "Karelia", "CORE-MOVE-4"),
        ("Non-Combat Movement", "move 1 fighter: Germany > sz5", "fighter", "Sea Zone 5", "CORE-AIR-4"),
        ("Non-Combat Movement", "load 2 tanks: Germany > sz5", "tank", "Germany", "ED-TRN-1"),
        ("Place New Units", "place 1 artillery: Balkans", "artillery", "Balkans", "CORE-PLACE-1"),
        ("Place New Units", "place 1 bomber: sz5", "bomber", "Sea Zone 5", "CORE-PLACE-1"),
        ("Place New Units", "place 1 factory: Karelia", "factory", "Karelia", "CORE-PLACE-2"),
    ],
)
def test_a_refusal_names_the_unit_the_zone_and_the_rule(phase, orders, unit, zone, rule):
    verdict = play(f"turn Germany, {phase}\n{POSITION}\nrefused {rule} axis: {orders}")
    refusal = verdict.happenings[-1].events[-1].text
    assert unit in refusal.casefold()
    assert zone in refusal
    assert refusal.endswith(f"({rule})")
