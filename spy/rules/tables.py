"""The numbers of the blind rules. A chance "on n" is n or less on one die."""

from typing import NamedTuple

from blindplay.strategic.units import Trait, UnitType

SPY = UnitType("spy", "land", 3, 0, 0, 3, (Trait.PASSENGER,), plural="spies", hits=0, limit=3)
SPY_PLANE = UnitType("spy plane", "air", 5, 0, 0, 6, (Trait.PASSENGER, Trait.CARRIER_BASED), hits=0, limit=2)

SPY_KILLED_ON = 1
FERRY_SEEN_ON = 3
FLAK_HITS_ON = 1
SCOUT_EXTRA_RANGE = 2
LOOK_FEE = 1

# The lowest count of each band.
GOOD_BANDS = (1, 3, 6, 10, 16)
UNRELIABLE_BANDS = (1, 4, 10)
TYPE_LEFT_OUT_ON = 3


class Hunter(NamedTuple):
    spots_on: int
    sinks_on: int


DESTROYER = Hunter(3, 4)
CAPITAL_SHIP = Hunter(1, 2)
TRANSPORT = Hunter(1, 0)
TRANSPORTS_TO_A_LOOKOUT = 3
"""Without an escort, this many transports share one die."""

SHIPYARD_ATTACK = 1
SHIPYARD_ATTACK_BY_TYPE = {"battleship": 2}


def is_destroyer(ship: UnitType) -> bool:
    return Trait.ANTI_SUB in ship.traits or ship.counts_as == "destroyer"


def hunter(ship: UnitType) -> Hunter:
    is_transport = ship.hold and (not ship.attack or Trait.ATTACKS_EMPTY in ship.traits)
    return DESTROYER if is_destroyer(ship) else TRANSPORT if is_transport else CAPITAL_SHIP


def shipyard_attack(ship: UnitType) -> int:
    return SHIPYARD_ATTACK_BY_TYPE.get(ship.counts_as or ship.name, SHIPYARD_ATTACK)


def lookouts(fleet: list[Hunter]) -> list[Hunter]:
    """The ships that roll to spot a sub (SUB-2)."""
    return fleet if any(ship.sinks_on for ship in fleet) else fleet[: len(fleet) // TRANSPORTS_TO_A_LOOKOUT]


def fires_at_scouts(kind: UnitType) -> bool:
    """AA guns, fighters and capital ships (SCOUT-3)."""
    if kind.domain == "sea":
        return Trait.HIDDEN not in kind.traits and hunter(kind) == CAPITAL_SHIP
    return Trait.ANTI_AIR in kind.traits or (Trait.CARRIER_BASED in kind.traits and Trait.PASSENGER not in kind.traits)
