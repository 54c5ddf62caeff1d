"""A map, and all that follows from it alone: neighbours, distances and lines of sight. None of it is secret."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from blindplay.tactical import hexes
from blindplay.tactical.hexes import Axial, Facing

Hexside = tuple[str, str]
"""The two hexes that share it, in sorted order."""

HOME_DEPTH = 5
AIR_SIGHT = 4


class Terrain(NamedTuple):
    """A row of the table in MIN-MOV-2. No cost bars the way."""

    letter: str
    soldier_cost: int | None
    vehicle_cost: int | None
    blocks_sight: bool = False
    covers: tuple[str, ...] = ()
    bogs_vehicles: bool = False
    hides_from_air: bool = False


BOTH = ("soldier", "vehicle")
TERRAIN = {
    "clear": Terrain(".", 1, 1),
    "forest": Terrain("F", 1, 2, blocks_sight=True, covers=BOTH, bogs_vehicles=True, hides_from_air=True),
    "hill": Terrain("H", 1, 2, blocks_sight=True, covers=BOTH),
    "town": Terrain("T", 1, 1, blocks_sight=True, covers=BOTH, hides_from_air=True),
    "marsh": Terrain("M", 1, None, covers=("soldier",)),
    "water": Terrain("W", None, None),
}


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    """A skirmish's scenario. `map_file` reads one from text."""

    name: str
    rows: tuple[str, ...]
    """From north to south, a letter of `TERRAIN` for each hex."""
    objective: str
    roads: tuple[Hexside, ...] = ()
    streams: tuple[Hexside, ...] = ()
    hedges: tuple[Hexside, ...] = ()


def hexside(one: str, other: str) -> Hexside:
    return (one, other) if one < other else (other, one)


class Board:
    def __init__(self, drawn: Map) -> None:
        by_letter = {terrain.letter: name for name, terrain in TERRAIN.items()}
        self.columns, self.rows, self.objective = len(drawn.rows[0]), len(drawn.rows), drawn.objective
        places = {hexes.name(c, r): (c, r) for c in range(self.columns) for r in range(self.rows)}
        self.axial = {name: hexes.axial(*place) for name, place in places.items()}
        self.ground = {name: by_letter[drawn.rows[r][c]] for name, (c, r) in places.items()}
        self.terrain = {name: TERRAIN[ground] for name, ground in self.ground.items()}
        names = {at: name for name, at in self.axial.items()}
        self.neighbours: dict[str, dict[Facing, str]] = {
            name: {side: names[q + dq, r + dr] for side, (dq, dr) in hexes.SIDES.items() if (q + dq, r + dr) in names}
            for name, (q, r) in self.axial.items()
        }
        self.roads, self.streams, self.hedges = map(frozenset, (drawn.roads, drawn.streams, drawn.hedges))
        self._names = names
        self.sight = cache(self._sight)
        self.air_sight = cache(self._air_sight)

    def __contains__(self, name: object) -> bool:
        return name in self.axial

    def offset(self, start: str, end: str) -> Axial:
        (q, r), (to_q, to_r) = self.axial[start], self.axial[end]
        return to_q - q, to_r - r

    def distance(self, start: str, end: str) -> int:
        return hexes.length(self.offset(start, end))

    def side_towards(self, start: str, neighbour: str) -> Facing | None:
        return next((side for side, name in self.neighbours[start].items() if name == neighbour), None)

    def depth(self, name: str, *, west: bool) -> int:
        """Counted in columns from a home edge, whose own is 1."""
        column = self.axial[name][0]
        return column + 1 if west else self.columns - column

    def half(self, *, west: bool) -> list[str]:
        """A middle column belongs to neither side."""
        return [name for name in self.axial if self.depth(name, west=west) <= self.columns // 2]

    def home(self, *, west: bool) -> list[str]:
        return [name for name in self.half(west=west) if self.depth(name, west=west) <= HOME_DEPTH]

    def is_behind_hedge(self, attacker: str, target: str) -> bool:
        """Every clear line crosses a hedge on the target's own hex (MIN-LOS-2)."""
        return attacker != target and all(self._clear_lines(attacker, target))

    def _sight(self, start: str) -> frozenset[str]:
        return frozenset(end for end in self.axial if list(self._clear_lines(start, end)))

    def _air_sight(self, start: str) -> frozenset[str]:
        """MIN-FOG-3."""
        reach = ((end, 1 if terrain.hides_from_air else AIR_SIGHT) for end, terrain in self.terrain.items())
        return frozenset(end for end, most in reach if self.distance(start, end) <= most)

    def _clear_lines(self, start: str, end: str) -> Iterator[bool]:
        """For each line that nothing blocks, whether it ends across a hedge. Beyond the map's edge is clear ground."""
        for line in hexes.lines(self.offset(start, end)):
            (q, r), here, hedged = self.axial[start], start, False
            for side in line:
                q, r = q + hexes.SIDES[side][0], r + hexes.SIDES[side][1]
                there = self._names.get((q, r), "")
                hedged = hexside(here, there) in self.hedges
                if there and there != end and (self.terrain[there].blocks_sight or (hedged and here != start)):
                    break
                here = there
            else:
                yield hedged
