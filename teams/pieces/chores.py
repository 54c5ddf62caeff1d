"""The least that must be done by hand to turn one layout into another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from blindplay.strategic.facts import Facts
from blindplay.strategic.position import Stack
from teams.pieces.layout import Layout, Marker, Piece, Sort

Verb = Literal["remove", "move", "load", "unload", "add"]


class Carry(Struct, tag_field="chore", tag="carry"):
    """Pieces that go the same way. A null place is the box, and the empty zone holds what is bought and not placed."""

    verb: Verb
    source: str | None
    target: str | None
    stacks: list[Stack]


class Remark(Struct, tag_field="chore", tag="mark"):
    """What the marker on a zone or a power said, and is to say. Null is no marker."""

    sort: Sort
    subject: str
    old: str | None
    new: str | None


class Chore(Struct):
    """`pieces` are those whose new places it accounts for, which are more than it lifts if they stand in for others."""

    task: Carry | Remark
    pieces: list[Piece] = []


def between(facts: Facts, old: Layout, new: Layout) -> list[Chore]:
    return [*_carries(facts, dict(old.pieces), dict(new.pieces)), *_remarks(dict(old.markers), dict(new.markers))]


def after(old: Layout, new: Layout, done: Iterable[Chore]) -> Layout:
    """The board, once some of the chores `between` these layouts are done."""
    pieces: set[Piece] = set()
    markers: set[Marker] = set()
    for chore in done:
        pieces.update(chore.pieces)
        if isinstance(chore.task, Remark):
            markers.add(Marker(chore.task.sort, chore.task.subject))
    return Layout(
        sorted([each for each in old.pieces if each[0] not in pieces] + [e for e in new.pieces if e[0] in pieces]),
        sorted([each for each in old.markers if each[0] not in markers] + [e for e in new.markers if e[0] in markers]),
    )


def _carries(facts: Facts, old: dict[Piece, str], new: dict[Piece, str]) -> Iterator[Chore]:
    ways: dict[tuple[Verb, str | None, str | None], list[list[Piece]]] = defaultdict(list)
    troops = {kind.name for kind in facts.unit_types if kind.domain == "land"}
    seas = {name for name, zone in facts.zones.items() if zone.kind == "sea"}
    for relay in _relays(old, new):
        source, target = old.get(relay[0]), new.get(relay[-1])
        if source != target:
            ways[_verb(source, target, seas if relay[0].type in troops else set()), source, target].append(relay)
    powers, types = [power.name for power in facts.powers], [kind.name for kind in facts.unit_types]
    for way in sorted(ways, key=lambda way: (way[1] or "", way[2] or "", way[0])):
        counts = Counter((relay[0].power, relay[0].type) for relay in ways[way])
        kinds = sorted(counts, key=lambda kind: (powers.index(kind[0]), types.index(kind[1])))
        stacks = [Stack(*kind, counts[kind]) for kind in kinds]
        yield Chore(Carry(*way, stacks), [piece for relay in ways[way] for piece in relay])


def _relays(old: dict[Piece, str], new: dict[Piece, str]) -> Iterator[list[Piece]]:
    """Where a piece arrives and its like leaves, the one carries on for the other, so the zone need not be touched."""
    moved = sorted(piece for piece in old.keys() | new.keys() if old.get(piece) != new.get(piece))
    leaving = defaultdict(list)
    for piece in moved:
        if piece in old:
            leaving[old[piece], piece.power, piece.type].append(piece)
    relieves = {}
    for piece in moved:
        if piece in new and (alike := leaving[new[piece], piece.power, piece.type]):
            relieves[piece] = alike.pop()
    relieved = set(relieves.values())
    for piece in moved:
        if piece not in relieved:
            relay = [piece]
            while relay[-1] in relieves:
                relay.append(relieves[relay[-1]])
            yield relay


def _verb(source: str | None, target: str | None, aboard: set[str]) -> Verb:
    """In the zones of `aboard`, the piece can only be cargo."""
    if source is None or target is None:
        return "add" if source is None else "remove"
    if (source in aboard) == (target in aboard):
        return "move"
    return "load" if target in aboard else "unload"


def _remarks(old: dict[Marker, str], new: dict[Marker, str]) -> Iterator[Chore]:
    for marker in sorted(old.keys() | new.keys()):
        if old.get(marker) != new.get(marker):
            yield Chore(Remark(*marker, old.get(marker), new.get(marker)))
