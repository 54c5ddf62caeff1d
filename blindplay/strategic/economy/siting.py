"""The ways in which a unit type can depart from being placed at a factory, one to a place."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from blindplay.engine.packs import Slot
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Trait, UnitType

IN_PLACE = "built in place"
"""A trait: it goes on any territory that its buyer has held since the turn began, and uses no factory."""
OFF_BOARD = "never on the board"
"""A trait: it leaves the reserve only by an order of its own pack, and stands in no zone."""
WAITS = "waits to be placed"
"""A trait: it stays in the reserve even in an edition where unplaced units are lost."""

BATCHES = Slot[tuple[str, int]]("unit types of which so many share a place at a factory")


def places(rules: Rulebook, types: Iterable[str]) -> int:
    """How much of a factory's output these units take up."""
    batches = dict(rules.added(BATCHES))
    made = Counter(name for name in types if _is_made(rules.types[name]))
    return sum(ceil(count / batches.get(name, 1)) for name, count in made.items())


def _is_made(kind: UnitType) -> bool:
    return {Trait.FACTORY, IN_PLACE, OFF_BOARD}.isdisjoint(kind.traits)
