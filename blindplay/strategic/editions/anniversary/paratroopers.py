"""Infantry dropped by bombers (ANN-TECH-2)."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.battle.sides import BattleStep, lose_with_planes
from blindplay.strategic.editions.anniversary.units import DROPS
from blindplay.strategic.movement import routing
from blindplay.strategic.movement.orders import Move, Raid, arrows
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import Command, Ids, Route, ids
from blindplay.strategic.position import Battle, Journey
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit

PARACHUTED = "parachuted"
AIRLIFTING = "airlifting"
RULE = "ANN-TECH-2"


class Drop(Command, frozen=True, tag="drop"):
    """`units` are bombers and as many infantry, all at the start of the path. The bombers stay to fight."""

    stages = ("combat_move",)
    units: Ids
    path: Route

    def enter(self, plan: MovePlan) -> Line:
        units = plan.take(self.units)
        bombers = [unit for unit in units if plan.is_plane(unit)]
        troops = [unit for unit in units if unit not in bombers]
        for unit in units:
            plan.check_free(unit)
            if not plan.has(unit, DROPS if unit in bombers else Trait.LIGHT):
                raise plan.refuse(unit, "can take no part in a paratroop drop", RULE)
            if not _is_fresh(plan, unit) or unit.zone != self.path[0]:
                raise plan.refuse(unit, f"did not start the turn in {self.path[0]}, or has its orders", RULE)
        if len(troops) != len(bombers):
            raise plan.refuse(units[0], "cannot go: a drop takes one infantry for each bomber", RULE)
        plan.check_path(bombers[0], self.path)
        if not plan.is_hostile(self.path[-1], plan.team):
            raise plan.refuse(bombers[0], f"cannot drop in {self.path[-1]}, which is not enemy land", RULE)
        if first := next(filter(_ends_flights(plan).__contains__, self.path[1:-1]), None):
            raise plan.refuse(bombers[0], f"must drop in {first}, the first enemy territory on its way", RULE)
        for bomber, infantry in zip(bombers, troops, strict=True):
            plan.move(bomber, self.path)
            plan.mark(bomber, AIRLIFTING)
            plan.mark(infantry, PARACHUTED, Mark.DONE)
            infantry.zone = self.path[-1]
        return Line(f"{plan.named(bombers)}: drop {plan.named(troops)}, {arrows(self.path)}", list(self.path))


def _is_fresh(plan: MovePlan, unit: Unit) -> bool:
    return plan.can_act(unit) and not unit.aboard and unit.id not in plan.routes


def _ends_flights(plan: MovePlan) -> set[str]:
    """Enemy land, but for what the orders so far will blitz."""
    blitzed = {
        zone for unit in plan.alive(plan.routes) if plan.is_land_unit(unit) for zone in plan.routes[unit.id][1:-1]
    }
    return {zone for zone in plan.picture.owners if plan.is_hostile(zone, plan.team)} - blitzed


def check(plan: MovePlan, order: Order) -> None:
    for unit in plan.alive(order.units) if plan.combat and isinstance(order, Move | Raid) else ():
        if AIRLIFTING in unit.marks:
            raise plan.refuse(unit, "stays where it drops its paratrooper, and makes no raid", RULE)


def _bombers(plan: MovePlan, units: list[Unit]) -> list[Unit]:
    """Those selected, or else enough of those standing by."""
    if any(map(plan.is_plane, units)):
        return [unit for unit in units if plan.has(unit, DROPS)]
    idle = (unit for unit in plan.at(units[0].zone) if unit.power == units[0].power and plan.has(unit, DROPS))
    return [bomber for bomber in idle if _is_fresh(plan, bomber)][: len(units)]


def _troops(plan: MovePlan, units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if plan.combat and plan.has(unit, Trait.LIGHT) and not unit.aboard]


def targets(plan: MovePlan, units: list[Unit]) -> Iterable[str]:
    bombers = _bombers(plan, units) if _troops(plan, units) else []
    if not bombers:
        return ()
    return list(plan.board.distances(bombers[0].zone, plan.range_of(bombers[0])))


def _is_meant(plan: MovePlan, units: list[Unit], via: list[str]) -> bool:
    """A bomber was picked with the infantry, and the target is too far to walk to."""
    apart = bool(via and units[0].zone) and via[-1] not in plan.board.lands(units[0].zone)
    return apart and any(plan.has(unit, DROPS) for unit in units)


def propose_first(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterable[Option]:
    return _drops(plan, units, via) if _is_meant(plan, units, via) else ()


def propose_last(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterable[Option]:
    return () if _is_meant(plan, units, via) else _drops(plan, units, via)


def _drops(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    troops = _troops(plan, units)
    bombers = _bombers(plan, units) if troops and via and plan.is_hostile(via[-1], plan.team) else []
    if not bombers or not bombers[0].zone:
        return
    barred = _ends_flights(plan)
    path = routing.route(plan, bombers[0].zone, via, lambda zone: () if zone in barred else plan.board.neighbours(zone))
    if path is None or len(path) - 1 > plan.range_of(bombers[0]):
        path = routing.way(plan, bombers[0], via)  # its refusal will say why
    lifted = [*bombers[: len(troops)], *troops[: len(bombers)]]
    others = routing.moves(plan, [unit for unit in units if unit not in lifted], via)
    yield Option(f"Attack {via[-1]} with a paratroop drop", [Drop(ids(lifted), path), *others], via[-1])


class Airlift(Step, tag="anniversary.airlift"):
    """After the tanks have moved, so that a bomber stops where a blitz has failed."""

    def run(self, referee: Referee, /) -> Steps:
        moves = referee.turn.moves
        waiting = referee.alive(unit for unit, marks in moves.marks.items() if PARACHUTED in marks)
        for index, flight in enumerate(moves.flights):
            if AIRLIFTING not in moves.marks.get(flight.unit, ()):
                continue
            path = flight.path
            held = (zone for zone in path[1:] if referee.is_hostile(zone, referee.team) and zone not in moves.blitzed)
            target = next(held, path[-1])
            if target != path[-1]:
                moves.flights[index] = Journey(flight.unit, path[: path.index(target) + 1])
                text = f"A paratrooper bound for {path[-1]} was dropped in {target}, which has not fallen."
                referee.game.tell(referee.team, "stopped", text, zone=target, rule=RULE)
            infantry = next(unit for unit in waiting if unit.zone == path[0])
            infantry.zone = target
        return None


class FallWithBombers(BattleStep, tag="anniversary.fall_with_bombers"):
    """AA fire comes before the drop. Its hits fall first on bombers that carry nobody."""

    calculable: ClassVar[bool] = True

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        attackers = referee.alive(battle.attacker.units)
        troops = [unit for unit in attackers if PARACHUTED in unit.marks]
        if lost := troops[sum(referee.has(unit, DROPS) for unit in attackers) :]:
            for stack in battle.attacker.began:  # the bombers may all be gone
                referee.show_technology(Unit("", stack.type, stack.power, battle.zone), battle.defender.team, DROPS)
            lose_with_planes(referee, battle, lost)
        return None
