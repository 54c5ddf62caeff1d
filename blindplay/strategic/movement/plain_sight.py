"""Moving in open play, where what the fog would turn into a surprise is refused beforehand."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.orders import Order
from blindplay.strategic import facilities
from blindplay.strategic.battle.works import stops_blitz
from blindplay.strategic.movement.orders import Attack, Move, Raid, Rocket
from blindplay.strategic.movement.plan import CHECKS, FORCED, REVIEWS, WARNINGS, MovePlan
from blindplay.strategic.movement.sailing import is_blocked
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit


def check(plan: MovePlan, order: Order) -> None:
    if isinstance(order, Raid):
        _check_target(plan, plan.units[order.units[0]], order.path[-1], order.facility, "CORE-SBR-1")
    elif isinstance(order, Rocket):
        _check_target(plan, plan.units[order.unit], order.target, order.facility, "CORE-ROCKET-1")
    elif isinstance(order, Move | Attack):
        for unit in plan.alive(order.units):
            to_fight = isinstance(order, Attack) or (plan.combat and plan.is_plane(unit))
            if to_fight and plan.board.is_sea(unit.zone) and unit.zone not in plan.in_sight:
                raise plan.refuse(plan.start.units[unit.id], f"finds no enemy in {unit.zone}", "CORE-MOVE-1")
            if unit.id in plan.routes and not plan.is_plane(unit):
                (_check_voyage if plan.is_ship(unit) else _check_blitz)(plan, plan.start.units[unit.id])


def _check_target(plan: MovePlan, unit: Unit, zone: str, facility: str | None, rule: str) -> None:
    if not facilities.target_among(plan, plan.in_sight.get(zone, ()), facility):
        raise plan.refuse(plan.start.units[unit.id], f"finds no {facility or 'factory'} in {zone}", rule)


def _check_blitz(plan: MovePlan, unit: Unit) -> None:
    for zone in plan.routes[unit.id][1:-1]:
        if met := [enemy for enemy in plan.in_sight.get(zone, ()) if stops_blitz(plan, enemy)]:
            rule = "CORE-MOVE-3" if any(map(plan.is_combatant, met)) else "ED-MOVE-1"
            raise plan.refuse(unit, f"must stop in {zone}, which is not empty", rule)


def _check_voyage(plan: MovePlan, ship: Unit) -> None:
    _, *crossed, end = plan.routes[ship.id]
    sub = plan.has(ship, Trait.SUBMERGES)
    for zone in crossed:
        if plan.is_stopped_by(ship, plan.in_sight.get(zone, ())):
            rule = "ED-SUB-1" if sub else "CORE-SEA-1" if plan.combat else "CORE-MOVE-4"
            raise plan.refuse(ship, f"cannot pass through {zone}, which is hostile", rule)
    if not plan.combat and end in plan.hostile_seas and not (sub and plan.customs.subs_linger):
        rule = "ED-SUB-1" if sub else "CORE-MOVE-4"
        raise plan.refuse(ship, f"cannot end in {end}, which is hostile, in this phase", rule)


def review(plan: MovePlan) -> None:
    """A ship sails only to fight, to land or cover troops, or to get away (CORE-MOVE-1)."""
    busy = plan.battle_zones() | plan.stations()
    for ship in filter(plan.is_ship, plan.alive(plan.routes)):
        if ship.zone not in busy and plan.routes[ship.id][0] not in plan.hostile_seas:
            raise plan.refuse(ship, "attacks nothing and covers no landing: make this move after combat", "CORE-MOVE-1")


def forced(plan: MovePlan) -> list[Unit]:
    return [ship for ship in plan.commanded() if plan.naval and plan.is_ship(ship) and ship.zone in plan.hostile_seas]


def warn(plan: MovePlan) -> Iterator[str]:
    idle = [ship for ship in forced(plan) if ship.id not in plan.routes and Mark.ATTACKING not in ship.marks]
    for zone in dict.fromkeys(ship.zone for ship in idle):
        ships = plan.named(ship for ship in idle if ship.zone == zone)
        yield f"In {zone}, {ships} will attack unless ordered to leave (CORE-SEA-2)."


class FightWhereTheyLie(Step, tag="fight_where_they_lie"):
    """Ships that have not left a hostile zone attack in it (CORE-SEA-2)."""

    def run(self, referee: Referee, /) -> Steps:
        for ship in referee.of(referee.power):
            if referee.is_ship(ship) and ship.zone and is_blocked(referee, ship):
                ship.mark(Mark.ATTACKING)
        return None


ADDS = (CHECKS.add(check), REVIEWS.add(review), FORCED.add(forced), WARNINGS.add(warn))
