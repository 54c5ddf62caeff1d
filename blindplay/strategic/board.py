"""Geography: zones, borders and the ways between them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import inf

from blindplay.strategic.scenario import Canal, Scenario

Path = tuple[str, ...]


class Board:
    def __init__(self, scenario: Scenario, closed: frozenset[str] = frozenset()) -> None:
        """`closed` zones count as impassable. Any other neutral is land."""
        self._scenario, self._closed = scenario, closed
        self.zones = scenario.zones
        self.neutrals = frozenset(name for name, zone in self.zones.items() if zone.kind == "neutral")
        passable = {name for name, zone in self.zones.items() if zone.kind != "impassable"} - closed
        self._land = {name for name in passable if self.zones[name].kind != "sea"}
        self._canals: dict[frozenset[str], list[Canal]] = {}
        for canal in scenario.canals:
            self._canals.setdefault(frozenset(canal.between), []).append(canal)
        self._open = {name: tuple(filter(passable.__contains__, zone.borders)) for name, zone in self.zones.items()}
        self._seas = {name: tuple(filter(self.is_sea, borders)) for name, borders in self._open.items()}
        self._lands = {name: tuple(filter(self.is_land, borders)) for name, borders in self._open.items()}
        self.distances = lru_cache(maxsize=1024)(self._distances)
        self.without = lru_cache(maxsize=32)(self._without)

    def _without(self, zones: frozenset[str]) -> "Board":
        return self if zones <= self._closed else Board(self._scenario, self._closed | zones)

    def is_sea(self, zone: str) -> bool:
        return zone in self.zones and self.zones[zone].kind == "sea"

    def is_land(self, zone: str) -> bool:
        return zone in self._land

    def neighbours(self, zone: str) -> Path:
        """Impassable land is nobody's neighbour (ED-MOVE-2)."""
        return self._open[zone]

    def seas(self, zone: str) -> Path:
        return self._seas[zone]

    def lands(self, zone: str) -> Path:
        return self._lands[zone]

    def canals(self, here: str, there: str) -> list[Canal]:
        """Any one of them lets a ship through."""
        return self._canals.get(frozenset((here, there)), [])

    def _distances(self, start: str, limit: float = inf) -> dict[str, int]:
        """As a plane flies, nearest first, of the zones within `limit` moves."""
        if limit < 0:
            return {}
        found, queue = {start: 0}, [start]
        for here in queue:
            if found[here] >= limit:
                break
            for there in self._open[here]:
                if there not in found:
                    found[there] = found[here] + 1
                    queue.append(there)
        return found


def paths(
    start: str,
    limit: int,
    onward: Callable[[str], Iterable[str]],
    risk: Callable[[str], int] = lambda zone: 0,
    goal: str | None = None,
) -> dict[str, Path]:
    """The shortest path to each zone within `limit` moves, the least risky among equals. It stops at `goal`."""
    found: dict[str, Path] = {start: (start,)}
    frontier = {start: 0}
    for _ in range(limit):
        reached: dict[str, int] = {}
        for here, risked in frontier.items():
            for there in onward(here):
                if there not in found or (there in reached and risked < reached[there]):
                    found[there], reached[there] = (*found[here], there), risked
        if not reached or goal in found:
            break
        frontier = {zone: risked + risk(zone) for zone, risked in reached.items()}
    return found
