"""How a house rule changes an edition's unit types, and with them its set-up and technologies."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from blindplay.engine.packs import Slot
from blindplay.strategic.scenario import Scenario
from blindplay.strategic.units import Change, Technology, UnitType


class Refit(NamedTuple):
    types: tuple[UnitType, ...]
    """One with the name of an existing type takes its place."""
    before: str
    """The type ahead of which the others are listed, and so roll their dice."""
    heirs: Mapping[str, str] = {}
    """Types that are withdrawn, each with the one that takes over its pieces in the set-up and its technologies."""


REFITS = Slot[Refit]("refits of the unit types")
IMPROVEMENTS = Slot[tuple[str, Change]]("further effects of a technology, in editions that have it")


def unit_types(kinds: Iterable[UnitType], refits: Iterable[Refit]) -> list[UnitType]:
    types = {kind.name: kind for kind in kinds}
    for refit in refits:
        names = list(types)
        place = names.index(refit.before) if refit.before in types else len(names)
        names[place:place] = [kind.name for kind in refit.types if kind.name not in types]
        types |= {kind.name: kind for kind in refit.types}
        types = {name: types[name] for name in names if name not in refit.heirs}
    return list(types.values())


def _heirs(refits: Iterable[Refit]) -> dict[str, str]:
    return {old: new for refit in refits for old, new in refit.heirs.items()}


def set_up(scenario: Scenario, refits: Iterable[Refit]) -> Scenario:
    if not (heirs := _heirs(refits)):
        return scenario

    def renamed(counts: Mapping[str, int]) -> dict[str, int]:
        return {heirs.get(name, name): count for name, count in counts.items()}

    zones = {
        name: replace(zone, units={power: renamed(counts) for power, counts in zone.units.items()})
        for name, zone in scenario.zones.items()
    }
    return replace(scenario, zones=zones)


def technology(known: Technology, refits: Iterable[Refit], improvements: Iterable[tuple[str, Change]]) -> Technology:
    heirs = _heirs(refits)
    changes = [replace(change, type=heirs.get(change.type, change.type)) for change in known.changes]
    return replace(known, changes=(*changes, *(change for name, change in improvements if name == known.name)))
