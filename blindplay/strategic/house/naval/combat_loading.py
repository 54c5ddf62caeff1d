"""Combat loading: in a landing a transport carries one infantry, and anything heavier needs two (NAV-LOD)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch, append
from blindplay.engine.prompts import Line
from blindplay.strategic.board import Path
from blindplay.strategic.movement.bars import Bar
from blindplay.strategic.movement.orders import Move, Unload
from blindplay.strategic.movement.plan import CHECKS, REVIEWS, STOWAGE, MovePlan
from blindplay.strategic.movement.proposing import LANDERS
from blindplay.strategic.movement.routing import voyages
from blindplay.strategic.plan import Command, Ids, Name, ids
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit

ONE_EACH, PAIRS = "NAV-LOD-1", "NAV-LOD-2"


class Pair(Command, frozen=True, tag="pair"):
    """Name the second transport for one unit that is aboard, where the orders so far have brought both ships."""

    stages = ("combat_move",)
    units: Ids
    transport: Name

    def enter(self, plan: MovePlan) -> Line:
        (unit, *others), second = plan.take(self.units), plan.unit(self.transport)
        if others or not unit.aboard or not _is_heavy(plan, unit) or unit.consort:
            raise plan.refuse(unit, "cannot be given a pair, which carries one heavy unit that is aboard", PAIRS)
        ship = plan.units[unit.aboard]
        if second is ship or not plan.kind(second).hold or second.power != ship.power or _is_taken(plan, second):
            raise plan.refuse(unit, f"needs another transport of {ship.power} that lands nothing else", PAIRS)
        if second.power == unit.power:
            plan.check_free(second)
        unit.consort = second.id
        plan.steps.append(JoinPair(unit.id, second.id))
        return Line(f"{plan.named([unit])}: take a second {second.type} in {second.zone}", [second.zone])


class JoinPair(Step, tag="nav.join_pair"):
    unit: str
    transport: str

    def run(self, referee: Referee, /) -> Steps:
        referee.units[self.unit].consort = self.transport
        return None


class PartPairs(Step, tag="nav.part_pairs"):
    def run(self, referee: Referee, /) -> Steps:
        for unit in referee.of(referee.power):
            unit.consort = None
        return None


def _is_heavy(plan: MovePlan, unit: Unit) -> bool:
    return plan.is_land_unit(unit) and not plan.has(unit, Trait.LIGHT)


def _paired(plan: MovePlan) -> list[Unit]:
    return plan.alive(step.unit for step in plan.steps if isinstance(step, JoinPair))


def _is_taken(plan: MovePlan, ship: Unit) -> bool:
    return bool(plan.coast(ship)) or any(ship.id in (unit.consort, unit.aboard) for unit in _paired(plan))


def _is_loaded(plan: MovePlan, ship: Unit) -> bool:
    return any(Mark.LOADED in unit.marks for unit in plan.cargo(ship))


def stow(plan: MovePlan, unit: Unit, ship: Unit) -> Bar | None:
    if plan.combat and (_is_taken(plan, ship) or _is_loaded(plan, ship)):
        return Bar(Mark.LOADED, f"cannot board the {ship.type} in {ship.zone}, which has its load", ONE_EACH)
    return None


def check(plan: MovePlan, order: Order) -> None:
    if not plan.combat:
        return
    ships = {call.unit: plan.units[call.ship] for call in plan.unloads}
    seconds = {unit.consort for unit in _paired(plan)}
    for unit in plan.alive(ships):
        ship = ships[unit.id]
        if len(plan.unloading(ship)) > 1:
            raise plan.refuse(ship, "puts only one unit ashore in a landing", ONE_EACH)
        if ship.id in seconds:
            raise plan.refuse(ship, "is one of a pair, and lands nothing else", PAIRS)
        if _is_heavy(plan, unit) and not unit.consort:
            raise _needs_two(plan, unit)
    for unit in _paired(plan):
        ship = plan.units[unit.aboard] if unit.aboard else ships[unit.id]
        if plan.units[str(unit.consort)].zone != ship.zone:
            raise plan.refuse(ship, "must keep company with the other transport of its pair", PAIRS)


def _needs_two(plan: MovePlan, unit: Unit) -> Illegal:
    return plan.refuse(plan.start.units[unit.id], "needs a second transport for a landing", ONE_EACH)


def review(plan: MovePlan) -> None:
    for unit in _paired(plan):
        if unit.aboard:
            raise plan.refuse(unit, "has a pair of transports, and no order to land", PAIRS)


def land(plan: MovePlan, troops: list[Unit], coast: str, as_many_as_can: bool) -> list[Order]:
    """Find each heavy unit its second transport, and then send all ashore."""
    orders: list[Order] = []
    going: list[Unit] = []
    for unit in sorted(troops, key=lambda each: not _is_heavy(plan, each)):
        if as_many_as_can and any(unit.aboard in (other.aboard, other.consort) for other in going):
            continue
        if unit.aboard and _is_heavy(plan, unit) and not unit.consort:
            if not (found := _second_for(plan, unit, troops, at_any_cost=as_many_as_can)):
                if as_many_as_can:
                    continue
                raise _needs_two(plan, unit)
            second, voyage = found
            for order in [*([Move((second.id,), voyage)] if voyage[1:] else ()), Pair((unit.id,), second.id)]:
                plan.add(order)
                orders.append(order)
        going.append(unit)
    return [*orders, Unload(ids(going or troops), coast)]


def _second_for(plan: MovePlan, unit: Unit, troops: list[Unit], *, at_any_cost: bool) -> tuple[Unit, Path] | None:
    """The nearest spare transport, with its way there. The cost may be that others of these troops stay aboard."""
    ship, wanted = plan.units[str(unit.aboard)], {each.aboard for each in troops}
    own = ship.power == unit.power
    spare = [
        (other, voyage)
        for other in plan.of(ship.power)
        if other is not ship and other.zone and plan.kind(other).hold and (not own or plan.can_act(other))
        if not (_is_taken(plan, other) or _is_loaded(plan, other)) and (at_any_cost or other.id not in wanted)
        if (voyage := voyages(plan, other.zone, plan.range_of(other) if own else 0).get(ship.zone))
    ]
    return min(spare, key=lambda each: (each[0].id in wanted, len(each[1]), len(plan.cargo(each[0]))), default=None)


PACK = Pack(
    "nav.combat_loading",
    switch=Switch("Combat loading", "In a landing a transport carries one infantry, and a tank needs two transports."),
    orders=[Pair],
    edits=[append("combat", PartPairs)],
    adds=[STOWAGE.add(stow), CHECKS.add(check), REVIEWS.add(review), LANDERS.add(land)],
)
