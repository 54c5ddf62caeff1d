"""What a step costs and risks, and the best way to a hex (MIN-MOV, MIN-OBS-2)."""

import heapq
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from blindplay.tactical.board import hexside
from blindplay.tactical.position import Piece
from blindplay.tactical.table import Table

MOVEMENT_ROLL = 4
HEDGE_ROLL = 5


class Gait(NamedTuple):
    """How much of its move a unit has used."""

    spent: int
    used_road: bool

    @classmethod
    def of(cls, unit: Piece) -> "Gait":
        return cls(unit.spent, unit.used_road)


class Hazard(NamedTuple):
    what: str
    needs: int
    rule: str


def cost(table: Table, unit: Piece, here: str, there: str) -> int | None:
    """None if the way is barred."""
    if hexside(here, there) in table.board.roads:
        return 1
    terrain = table.board.terrain[there]
    return terrain.vehicle_cost if table.is_vehicle(unit) else terrain.soldier_cost


def step(table: Table, unit: Piece, gait: Gait, here: str, there: str) -> Gait | None:
    """The gait after a step to a neighbour, or None if the unit cannot make it."""
    speed, price = table.speed(unit), cost(table, unit, here, there)
    if not (speed and price):
        return None
    if table.is_vehicle(unit):
        if not gait.used_road and hexside(here, there) in table.board.roads:
            return Gait(gait.spent, used_road=True)
        if (speed, price, gait, table.position.phase) == (1, 2, (0, False), "Movement"):
            return Gait(speed, used_road=True)  # its whole move, so no free step is left either (MIN-MOV-5)
    return Gait(gait.spent + price, gait.used_road) if gait.spent + price <= speed else None


def can_go_on(table: Table, unit: Piece) -> bool:
    return any(step(table, unit, Gait.of(unit), unit.hex, there) for there in table.board.neighbours[unit.hex].values())


def hazards(table: Table, unit: Piece, here: str, there: str) -> Iterator[Hazard]:
    """The movement rolls of a step, in order. A road spares those for terrain, but not for obstacles."""
    board, side, vehicle = table.board, hexside(here, there), table.is_vehicle(unit)
    if side not in board.roads:
        if side in board.streams:
            yield Hazard("the stream", MOVEMENT_ROLL, "MIN-MOV-3")
        if side in board.hedges:
            yield Hazard("the hedge", HEDGE_ROLL, "MIN-MOV-3")
        if vehicle and board.terrain[there].bogs_vehicles:
            yield Hazard(f"the {board.ground[there]}", MOVEMENT_ROLL, "MIN-MOV-2")
    if table.obstacle("tank_trap", there) if vehicle else table.obstacle("wire", here, there):
        yield Hazard("the tank trap" if vehicle else "the wire", MOVEMENT_ROLL, "MIN-OBS-2")


class Way(NamedTuple):
    """They sort with the best first: the safest, then the cheapest."""

    danger: int
    gait: Gait
    steps: int
    path: tuple[str, ...]
    """With the hex that it starts from."""


def reach(table: Table, unit: Piece, via: Sequence[str] = ()) -> set[str]:
    """Every other hex that it can get to, after it has been through these in order."""
    least = {(unit.hex, unit.used_road, 0): unit.spent}
    queue = deque([(unit.hex, Gait.of(unit), 0)])
    found = set()
    while queue:
        here, gait, passed = queue.popleft()
        while passed < len(via) and via[passed] == here:
            passed += 1
        if passed == len(via):
            found.add(here)
        for there in table.board.neighbours[here].values():
            if least.get((there, gait.used_road, passed), inf) <= gait.spent:
                continue
            after = step(table, unit, gait, here, there)
            if after and after.spent < least.get((there, after.used_road, passed), inf):
                least[there, after.used_road, passed] = after.spent
                queue.append((there, after, passed))
    return found - {via[-1] if via else unit.hex}


def best(table: Table, unit: Piece, via: list[str], danger: Callable[[str, str], int]) -> Way | None:
    """Through these hexes in order, to the last."""
    speed, tried = table.speed(unit), set[tuple[str, Gait, int]]()
    queue = [(Way(0, Gait.of(unit), 0, (unit.hex,)), 0)]
    while queue:
        way, passed = heapq.heappop(queue)
        here = way.path[-1]
        while via[passed : passed + 1] == [here]:
            passed += 1
        if passed == len(via):
            return way if way.steps else None
        steps_left = speed - way.gait.spent + (not way.gait.used_road)
        if (here, way.gait, passed) in tried:
            continue
        tried.add((here, way.gait, passed))
        for there in table.board.neighbours[here].values():
            if table.board.distance(there, via[passed]) < steps_left and (
                gait := step(table, unit, way.gait, here, there)
            ):
                longer = Way(way.danger + danger(here, there), gait, way.steps + 1, (*way.path, there))
                heapq.heappush(queue, (longer, passed))
    return None
