"""Unit types, technologies and the pieces themselves. Rules ask for a trait, never for a name."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct, structs

RESERVE = ""
"""The zone of units that are bought and not yet placed."""


class Trait(StrEnum):
    ANTI_AIR = "anti-air"
    ANTI_SUB = "anti-sub"
    ARTILLERY = "artillery"
    """Fires ahead of its side's other units, and its victims never fire back."""
    ATTACKS_EMPTY = "attacks only empty"
    """It has no attack while troops are aboard."""
    BLITZES = "blitzes"
    BOMBABLE = "bombable"
    """Raids and rockets may be aimed at it, and it fires at those that are."""
    BOMBARDS = "bombards"
    BURIED = "buried"
    """Of all reports, only that of a spy on the ground lists it."""
    CARRIER_BASED = "carrier-based"
    COASTAL = "coastal"
    """It can hit the ships of a landing."""
    DEFENCELESS = "defenceless"
    """Never fires, and takes a hit only when no other unit can."""
    EVASIVE = "evasive"
    """Planes hit it only with a destroyer of their side in the battle."""
    FACILITY = "facility"
    """Not a factory, but like one it takes lasting damage and can be sabotaged."""
    FACTORY = "factory"
    FIELD_WORK = "field work"
    """Helps to defend its territory, is never a casualty, and is destroyed when the territory falls."""
    GUARDS_FACTORY = "guards factories"
    """Rolls one die against a raid on the factory in its territory."""
    HAULS = "hauls"
    """A land unit or a plane whose load moves with it."""
    HIDDEN = "hidden"
    """A ship that blocks nothing, is never stopped alone and attacks only where ordered."""
    INERT = "inert"
    """Stops no blitz."""
    LAYS_MINES = "lays mines"
    LIGHT = "light"
    """Fits the place on a transport that heavier units cannot use."""
    PASSENGER = "passenger"
    """Takes no room, holds no ground, never fights, and is lost with its territory or ship."""
    RAIDS = "raids"
    ROCKETS = "rockets"
    SHELTERED = "sheltered"
    """In defence, it takes a hit only when no other unit can."""
    SUBMERGES = "submerges"
    SUPPORTED = "supported"
    SUPPORTS = "supports"
    SWEEPS_MINES = "sweeps mines"
    UNREPORTED = "unreported"
    """No report lists it."""


class UnitType(Struct, frozen=True):
    name: str
    domain: Literal["land", "sea", "air"]
    cost: int
    attack: int
    defence: int
    move: int
    traits: tuple[str, ...] = ()
    """Any `Trait`, and packs' own."""
    plural: str = ""
    hits: int = 1
    """How many it takes to destroy one; 0 for a unit that is never a casualty."""
    dice: int = 1
    """For each shot of an attack or a raid, it rolls this many and keeps the best."""
    defence_dice: int = 1
    shots: int = 1
    """How many it has in an attack or a raid. All count."""
    raid_bonus: int = 0
    flak: int = 1
    """What a die of its anti-aircraft fire hits on, or of its fire at a landing's ships."""
    shelter: int = 0
    """The hits that it takes, as lasting damage, in place of its territory's defenders."""
    silenced_at: int = 0
    """Though never a casualty, it is a defender until it has this much damage."""
    supports: int = 1
    """How many units it can lend support to."""
    hold: int = 0
    """Land units carried, all but one of them light; with a scenario's own types, the sum of their sizes."""
    size: int = 1
    """Its room in a hold, in a scenario with its own unit types; 0 if it cannot be shipped."""
    deck: int = 0
    limit: int | None = None
    """The most that one power may own."""
    spelling: str = ""
    """How the name is written in a sentence, if not as it stands."""
    counts_as: str = ""
    """The class of ship that it belongs to in the blind rules' tables, if its name and traits do not say."""

    @property
    def label(self) -> str:
        return self.spelling or self.name

    def throw(self, *, attacking: bool) -> tuple[int, int]:
        """Its shots, and the dice of each."""
        return (self.shots, self.dice) if attacking else (1, self.defence_dice)

    def counted(self, amount: int | str) -> str:
        return f"{amount} {self.label if str(amount) == '1' else self.plural or self.label + 's'}"


class Change(Struct, frozen=True):
    """New stats or traits for one unit type."""

    type: str
    stats: dict[str, Any] = {}
    traits: tuple[str, ...] = ()


class Technology(Struct, frozen=True):
    name: str
    number: int
    effect: str
    changes: tuple[Change, ...] = ()
    chart: int = 1


class Mark(StrEnum):
    """What a unit has done since its power's turn last began."""

    DONE = "done"
    """Makes no further move."""
    IDLE = "idle"
    """Takes no part in its power's attacks."""
    ATTACKING = "attacking"
    LOADED = "loaded"
    UNLOADED = "unloaded"
    LANDED = "landed"
    KEPT_ABOARD = "kept aboard"
    RETREATED = "retreated"
    CAPTURED = "captured"
    FIRED = "fired"
    RAIDING = "raiding"
    NEW = "new"


class Unit(Struct, omit_defaults=True, gc=False):
    """Units are much of every save and view, so a field that has its default is not written."""

    id: str
    """Numbered within its team, so that an id counts nothing of the enemy's."""
    type: str
    power: str
    zone: str
    aboard: str | None = None
    consort: str | None = None
    """The second transport that carries it into a landing."""
    moved: int = 0
    came_from: str | None = None
    base: str | None = None
    """Where a plane took off this turn."""
    damage: int = 0
    marks: tuple[str, ...] = ()
    """Any `Mark`, and packs' own."""

    def copy(self) -> "Unit":
        return structs.replace(self)

    def mark(self, *marks: str) -> None:
        self.marks += tuple(str(mark) for mark in marks if mark not in self.marks)

    def refresh(self) -> None:
        self.moved, self.came_from, self.base, self.consort, self.marks = 0, None, None, None, ()


def tally(units: Iterable[Unit]) -> Counter[str]:
    return Counter(unit.type for unit in units)
