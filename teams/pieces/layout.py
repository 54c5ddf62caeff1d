"""What lies on a room's board when it shows all that its team knows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from blindplay.engine.knowledge import Sighting
from blindplay.strategic.facts import Facts
from blindplay.strategic.position import Picture
from blindplay.strategic.units import Trait, Unit

Sort = Literal["control", "damage", "enemy", "unreliable", "contact", "factory", "ipcs", "technology"]


class Piece(NamedTuple):
    """An id alone would not do: after a rewind it may be given to another kind of unit."""

    id: str
    power: str
    type: str


class Marker(NamedTuple):
    sort: Sort
    subject: str
    """A zone, or for money and technology a power."""


class Layout(Struct):
    """Each piece with its zone, and each marker with what it says. Lists, since JSON has no such keys."""

    pieces: list[tuple[Piece, str]] = []
    markers: list[tuple[Marker, str]] = []

    def bare(self) -> "Layout":
        """Only what is printed on the board, if this is the set-up."""
        return Layout([], [(marker, text) for marker, text in self.markers if marker.sort == "control"])


def of(facts: Facts, team: str, position: Picture, sightings: Iterable[Sighting]) -> Layout:
    friends = {power.name for power in facts.powers if power.team == team}
    held = {zone for zone, owner in position.owners.items() if owner in friends}
    markers = {Marker("control", zone): owner for zone, owner in position.owners.items()}
    units = [*position.units.values(), *(position.enemies or {}).values()]
    markers |= _damage(facts, units)
    drawn = list(_drawn(sighting for sighting in sightings if facts.fog and sighting.zone not in held))
    markers |= {Marker(sort, sighting.zone): _dated(sighting) for sort, sighting in drawn}
    factories = {kind.name for kind in facts.unit_types if Trait.FACTORY in kind.traits}
    shown = held | {each.zone for _, each in drawn if any(seen.type in factories for seen in each.units)}
    remembered = [zone for zone in position.factories if facts.fog and zone not in shown]
    markers |= {Marker("factory", zone): "A factory, seen earlier" for zone in remembered}
    technologies = {power: list(known) for power, known in position.enemy_technologies.items()}
    led = {power.name for power in facts.powers if not power.has_turn}
    for power, treasury in position.treasuries.items():
        if power not in led:
            markers[Marker("ipcs", power)] = str(treasury.ipcs)
        technologies[power] = list(treasury.technologies)
    markers |= {Marker("technology", power): ", ".join(known) for power, known in technologies.items() if known}
    pieces = [(Piece(unit.id, unit.power, unit.type), unit.zone) for unit in units]
    return Layout(sorted(pieces), sorted(markers.items()))


def _damage(facts: Facts, units: list[Unit]) -> dict[Marker, str]:
    types = {kind.name: kind for kind in facts.unit_types}
    damaged = Counter((unit.zone, unit.power, unit.type, unit.damage) for unit in units if unit.damage)
    by_zone = defaultdict(list)
    for (zone, power, name, damage), count in sorted(damaged.items()):
        points = f": {damage} damage" if Trait.FACTORY in types[name].traits or types[name].shelter else ""
        by_zone[zone].append(f"{types[name].counted(count)} ({power}){points}")
    return {Marker("damage", zone): ", ".join(stacks) for zone, stacks in by_zone.items()}


def _drawn(sightings: Iterable[Sighting]) -> Iterator[tuple[Sort, Sighting]]:
    """A zone's newest, and the one before it if that is Unreliable; a contact until something newer is seen."""
    by_zone = defaultdict(list)
    for sighting in sightings:
        by_zone[sighting.zone].append(sighting)
    for seen in by_zone.values():
        if seen[0].grade == "contact":
            yield "contact", seen[0]
        reports = [sighting for sighting in seen if sighting.grade != "contact"]
        if reports and reports[0].grade == "unreliable":
            yield "unreliable", reports.pop(0)
        if reports and reports[0].units:
            yield "enemy", reports[0]


def _dated(sighting: Sighting) -> str:
    when = f"round {sighting.date.round}, " if sighting.date.round else ""
    return f"{sighting.text.rstrip('.')} ({when}{sighting.source})"
