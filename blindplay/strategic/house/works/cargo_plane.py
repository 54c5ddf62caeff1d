"""Cargo planes: each flies one load of troops to a friendly territory (FW-CAR-1 to 3)."""

from collections import Counter
from collections.abc import Iterator

from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.economy import purchase, siting
from blindplay.strategic.house.needs import PRINTED_UNITS
from blindplay.strategic.house.works.loads import FREIGHT, put_down
from blindplay.strategic.movement import routing
from blindplay.strategic.movement.orders import Attack, Move, arrows
from blindplay.strategic.movement.plan import CHECKS, PROPOSERS, TARGETS, MovePlan
from blindplay.strategic.plan import Command, Ids, Route, ids
from blindplay.strategic.refits import IMPROVEMENTS
from blindplay.strategic.rulebook import UNIT_TYPES
from blindplay.strategic.units import Change, Mark, Trait, Unit, UnitType, tally

CARGO_PLANE = UnitType("cargo plane", "air", 12, 0, 0, 6, (Trait.HAULS, Trait.SHELTERED, siting.WAITS))
LOADS = (Counter(infantry=2), Counter(infantry=1, artillery=1), Counter(tank=1))
RULE = "FW-CAR-2"


def is_cargo_plane(unit: Unit) -> bool:
    return unit.type == CARGO_PLANE.name


def planes_for(troops: list[Unit]) -> int:
    """How many loads these make. Guns are loaded first, since each takes an infantry along."""
    left, loads = tally(troops), 0
    for load in reversed(LOADS):
        while left[next(reversed(load))]:
            left, loads = left - load, loads + 1
    return loads


def _is_fresh(plan: MovePlan, unit: Unit) -> bool:
    return not (unit.moved or unit.aboard or plan.is_spent(unit) or (plan.has(unit, Trait.HAULS) and plan.cargo(unit)))


def line_up(plan: MovePlan, named: Ids, start: str, rule: str) -> tuple[list[Unit], list[Unit]]:
    """The planes and the troops that an order names, once it is sure that they can set out together."""
    units = plan.take(named)
    planes = list(filter(is_cargo_plane, units))
    troops = [unit for unit in units if unit not in planes]
    if not planes or not troops:
        raise plan.refuse(units[0], "cannot go: name both the cargo planes and their troops", rule)
    for unit in units:
        plan.check_free(unit)
        if unit.zone != start or not _is_fresh(plan, unit):
            raise plan.refuse(unit, f"must begin its move in {start}, with nothing aboard", rule)
        if unit.power != planes[0].power or not (unit in planes or any(unit.type in load for load in LOADS)):
            raise plan.refuse(unit, f"is no load for a cargo plane of {planes[0].power}", rule)
    if (needed := planes_for(troops)) > len(planes):
        raise plan.refuse(planes[0], f"has no room: {plan.named(troops)} would take {needed} planes", rule)
    return planes, troops


class Airlift(Command, frozen=True, tag="airlift"):
    """`units` are cargo planes and their troops, all at the start of the path."""

    stages = ("noncombat_move",)
    units: Ids
    path: Route

    def enter(self, plan: MovePlan) -> Line:
        planes, troops = line_up(plan, self.units, self.path[0], RULE)
        for plane in planes:
            plan.move(plane, self.path)
            plan.mark(plane, Mark.DONE, Mark.UNLOADED)
        for unit in troops:
            put_down(plan, unit, self.path[-1])
        return Line(f"{plan.named(planes)}: fly {plan.named(troops)}, {arrows(self.path)}", list(self.path))


def check(plan: MovePlan, order: Order) -> None:
    for unit in plan.alive(order.units) if plan.combat and isinstance(order, Move | Attack) else ():
        if is_cargo_plane(unit):
            raise plan.refuse(plan.start.units[unit.id], "cannot join an attack", "FW-CAR-3")


def flight(plan: MovePlan, units: list[Unit]) -> list[Unit]:
    """The troops picked, behind the planes picked with them or else enough of those that stand by."""
    troops = [unit for unit in units if not is_cargo_plane(unit)]
    if not troops or any(plan.has(unit, FREIGHT) or not plan.is_land_unit(unit) for unit in troops):
        return []
    planes = list(filter(is_cargo_plane, units))
    if not planes:
        beside = (unit for unit in plan.at(troops[0].zone) if is_cargo_plane(unit) and unit.power == troops[0].power)
        planes = [plane for plane in beside if plane.zone and _is_fresh(plan, plane)][: planes_for(troops)]
    return [*planes, *troops] if planes else []


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    """Troops that can walk there do, unless a plane is picked with them."""
    going = flight(plan, units) if plan.stage in Airlift.stages and via and plan.board.is_land(via[-1]) else []
    if going and (going[0] in units or not plan.takes(routing.moves(plan, units, via))):
        order = Airlift(ids(going), routing.way(plan, going[0], via))
        yield Option(f"Fly to {via[-1]} by cargo plane", [order], via[-1])


def targets(plan: MovePlan, units: list[Unit]) -> Iterator[str]:
    for plane in flight(plan, units)[:1]:
        yield from (zone for zone, far in plan.board.distances(plane.zone).items() if 0 < far <= plan.range_of(plane))


PACK = Pack(
    "fw.cargo_plane",
    switch=Switch("Cargo planes", "An unarmed plane flies a tank or two other units 6 spaces to friendly land."),
    needs=[PRINTED_UNITS],
    orders=[Airlift],
    adds=[
        UNIT_TYPES.add(CARGO_PLANE),
        IMPROVEMENTS.add(("long range", Change(CARGO_PLANE.name, {"move": 8}))),
        purchase.NOTES.add((CARGO_PLANE.name, "unarmed; flies a tank or 2 infantry to friendly land")),
        CHECKS.add(check),
        PROPOSERS.add(propose),
        TARGETS.add(targets),
    ],
)
