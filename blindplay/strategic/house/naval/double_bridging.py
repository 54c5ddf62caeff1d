"""Double bridging: ferrying troops across a sea zone costs a transport one move, not its turn (NAV-BRG-1)."""

from bisect import bisect
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch, append
from blindplay.engine.prompts import Option
from blindplay.strategic.house.naval.crossings import BridgeOnArrival, MakeTwoTrips, Trip
from blindplay.strategic.movement import proposing
from blindplay.strategic.movement.orders import Load
from blindplay.strategic.movement.phases import NonCombatPlan
from blindplay.strategic.movement.plan import CHECKS, NONCOMBAT_REVIEWS, PROPOSERS, TURNAROUNDS, MovePlan
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Call
from blindplay.strategic.units import Trait, Unit

RULE = "NAV-BRG-1"
NEAR = (1, 2)
"""How far from a coast a transport can be, and still call there in a turn with a bridging."""


def _is_bridging(plan: MovePlan, unloads: list[Call]) -> bool:
    """All who go ashore came aboard where the ship now lies."""
    boarded = {(call.unit, call.leg) for call in plan.loads}
    return bool(unloads) and all((call.unit, call.leg) in boarded for call in unloads)


def _first_trip(plan: MovePlan, ship: Unit) -> list[Call]:
    return [call for call in plan.delivered if call.ship == ship.id]


def _moves_left(plan: MovePlan, ship: Unit) -> int:
    trips = (_first_trip(plan, ship), plan.unloading(ship))
    return plan.moves_left(ship) - sum(_is_bridging(plan, trip) for trip in trips)


def turn_round(plan: MovePlan, ship: Unit) -> None:
    """It is ordered on after unloading, so what it has done becomes its first trip."""
    if plan.stage != NonCombatPlan.stage or ship.power not in plan.powers:
        return
    if _first_trip(plan, ship) or _moves_left(plan, ship) < 1:
        raise plan.refuse(ship, "has unloaded, and has no move left for another trip", RULE)
    first = Trip(ship.id, [call for call in plan.loads if call.ship == ship.id], plan.unloading(ship))
    plan.delivered += first.unloads
    plan.steps.append(MakeTwoTrips(first))


def check(plan: MovePlan, order: Order) -> None:
    transports = dict.fromkeys(call.ship for call in plan.unloads) if plan.stage == NonCombatPlan.stage else {}
    for ship in plan.alive(transports):
        first, second = _first_trip(plan, ship), plan.unloading(ship)
        if _moves_left(plan, ship) < 0:
            raise plan.refuse(ship, "has too few moves: bridging costs one, and so does each zone sailed", RULE)
        carries = first and (plan.leg(ship) > first[0].leg or (second and not _is_bridging(plan, second)))
        if carries and not _is_bridging(plan, first):
            raise _only_bridges(plan, ship)


def review(plan: MovePlan) -> None:
    for ship in plan.alive(call.ship for call in plan.delivered):
        if not plan.unloading(ship) and not _is_bridging(plan, _first_trip(plan, ship)):
            raise _only_bridges(plan, ship)


def _only_bridges(plan: MovePlan, ship: Unit) -> Illegal:
    return plan.refuse(ship, "has unloaded what it carried, and can now only bridge a load from shore to shore", RULE)


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    """For troops that the transports cannot take in one trip: as many as can go first, and the rest after them."""
    ashore = all(plan.is_land_unit(unit) and unit.zone and not unit.aboard for unit in units)
    if plan.stage != NonCombatPlan.stage or not via or not ashore:
        return
    here, there = plan.board.distances(units[0].zone), plan.board.distances(via[-1])
    seas = [ship.zone for ship in plan.commanded() if plan.kind(ship).hold]
    if not any(here.get(sea) in NEAR and there.get(sea) in (0, *NEAR) for sea in seas) or any(
        _offers(plan, units, via)
    ):
        return
    light = [unit for unit in units if plan.has(unit, Trait.LIGHT)]
    queue = [unit for pair in zip_longest([u for u in units if u not in light], light) for unit in pair if unit]
    count = bisect(range(1, len(queue)), False, key=lambda so_many: not _crossing(plan, queue[:so_many], via))
    first = _crossing(plan, queue[:count], via) if count else None
    earlier = first.orders if first else []
    turned = plan.after(earlier)
    for ship in turned.alive(call.ship for call in turned.unloads):
        with suppress(Illegal):
            if turned.coast(ship):
                turn_round(turned, ship)
    if turned.delivered and (second := _crossing(turned, turned.alive(ids(queue[count:])), via)):
        yield Option(second.label + (", in two trips" if first else ""), [*earlier, *second.orders], second.zone)


def _offers(plan: MovePlan, troops: list[Unit], via: list[str]) -> Iterator[Option]:
    with suppress(Illegal):
        yield from (option for option in proposing.propose(plan, troops, via) if plan.takes(option.orders))


def _crossing(plan: MovePlan, troops: list[Unit], via: list[str]) -> Option | None:
    by_sea = (each for each in _offers(plan, troops, via) if any(isinstance(order, Load) for order in each.orders))
    return next(by_sea, None)


PACK = Pack(
    "nav.double_bridging",
    switch=Switch("Double bridging", "A transport that stays in its zone ferries two loads across it."),
    edits=[append("moves", BridgeOnArrival)],
    adds=[TURNAROUNDS.add(turn_round), CHECKS.add(check), NONCOMBAT_REVIEWS.add(review), PROPOSERS.add(propose)],
)
