"""Proposing a spy's mission from a click on its target: in by land or by ship, and out again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Option
from blindplay.strategic.board import Path, paths
from blindplay.strategic.movement.orders import Move
from blindplay.strategic.movement.routing import risk, route, voyages
from blindplay.strategic.units import Trait, Unit
from spy.rules.missions.plan import SpyingPlan
from spy.rules.missions.spies import Spy, cost, is_spy

MOST_FERRIES = 2
"""Kinds of ship offered for one target, so that the menu stays short."""


@dataclass(frozen=True)
class Trip:
    path: Path
    ships: tuple[Unit, ...] = ()
    fetches: tuple[Move, ...] = ()


def propose(plan: SpyingPlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    spy = units[0]
    if not via or not spy.zone or not all(is_spy(plan, unit) for unit in units):
        return
    trips = [Trip((spy.zone,))]
    for zone in via:
        trips = [onward for trip in trips for onward in _go(plan, spy, trip, zone)]
        trips = [trip for trip in trips if cost(plan.board, trip.path) <= plan.moves_left(spy)]
    if plan.is_hostile(via[-1], plan.team):
        trips = [home for trip in trips for home in _come_home(plan, spy, trip)]
    trips = [trip for trip in trips if cost(plan.board, trip.path) <= plan.moves_left(spy)]
    if not trips:
        raise Illegal(f"The spy in {spy.zone} has no way to {via[-1]} and back to safety.", "SPY-1")
    best: dict[str, Trip] = {}
    for trip in sorted(trips, key=lambda each: _danger(plan, each)):
        best.setdefault(trip.ships[0].type if trip.ships else "", trip)
    for ferry, trip in [("", best[""])] if "" in best else list(best.items())[:MOST_FERRIES]:
        yield from _options(plan, spy, trip, via[-1], f" by {ferry}" if ferry else "")


def _options(plan: SpyingPlan, spy: Unit, trip: Trip, target: str, by: str) -> Iterator[Option]:
    def orders(purchase: str | None = None) -> list[Order]:
        ships = tuple(ship.id for ship in trip.ships)
        return [
            *trip.fetches,
            Spy(spy.id, trip.path, ships, purchase, target if purchase and target in hostile else None),
        ]

    hostile = [zone for zone in dict.fromkeys(trip.path) if plan.is_hostile(zone, plan.team)]
    if not hostile:
        yield Option(f"Move to {target}{by}", orders(), target)
        return
    yield Option(f"Good report on {' and '.join(hostile)}{by}", orders(), target)
    for power in plan.buyers():
        yield Option(f"Purchase report on {power}{by}", orders(power), target)


def _danger(plan: SpyingPlan, trip: Trip) -> tuple[int, ...]:
    entries = sum(plan.is_hostile(zone, plan.team) for zone in trip.path)
    surface_ships = sum(not plan.has(ship, Trait.HIDDEN) for ship in trip.ships)
    afloat = plan.board.is_sea(trip.path[-1])
    away = trip.path[-1] != trip.path[0]
    idled = sum(plan.kind(ship).cost for ship in trip.ships)  # a ferry sits out the turn's battles
    return entries, surface_ships, afloat, away, idled, cost(plan.board, trip.path), len(trip.fetches), len(trip.path)


def _go(plan: SpyingPlan, spy: Unit, trip: Trip, goal: str) -> Iterator[Trip]:
    board, here = plan.board, trip.path[-1]
    if board.is_land(here) and (walk := route(plan, here, [goal], board.lands, plan.moves_left(spy))):
        yield replace(trip, path=trip.path + walk[1:])
    steps: list[Path] = [(), *((zone,) for zone in board.lands(here) if board.is_land(here) and not risk(plan)(zone))]
    for step in steps if board.is_sea(goal) or board.seas(goal) else ():
        for afloat in _afloat(plan, spy, replace(trip, path=trip.path + step), goal):
            if afloat.path[-1] == goal:
                yield afloat
            elif goal in board.lands(afloat.path[-1]):
                yield replace(afloat, path=(*afloat.path, goal))


def _come_home(plan: SpyingPlan, spy: Unit, trip: Trip) -> Iterator[Trip]:
    left = plan.moves_left(spy) - cost(plan.board, trip.path)
    for zone, walk in paths(trip.path[-1], left, plan.board.lands, risk(plan)).items():
        if plan.is_friendly(zone, plan.team):
            yield replace(trip, path=trip.path + walk[1:])
    for afloat in _afloat(plan, spy, trip, None) if left > 0 else ():
        yield afloat
        for zone in plan.board.lands(afloat.path[-1]):
            if plan.is_friendly(zone, plan.team):
                yield replace(afloat, path=(*afloat.path, zone))


def _afloat(plan: SpyingPlan, spy: Unit, trip: Trip, goal: str | None) -> Iterator[Trip]:
    """Every way to go on by ship from the end of a trip: towards a goal, or with none just to get aboard."""
    here = trip.path[-1]
    if plan.board.is_sea(here):
        if not trip.ships and spy.aboard:
            trip = replace(trip, ships=(plan.units[spy.aboard],))
        ship = trip.ships[-1]
        for voyage in voyages(plan, here, _range(plan, spy, ship)).values():
            yield replace(trip, path=trip.path + voyage[1:])
        return
    if trip.ships and trip.path[-2:-1] and plan.board.is_sea(trip.path[-2]):  # the ship that landed it is waiting
        yield Trip((*trip.path, trip.path[-2]), (*trip.ships, trip.ships[-1]), trip.fetches)
        return
    for ship in _ferries(plan, spy, trip, goal or here):
        left = _range(plan, spy, ship)
        for sea, fetch in voyages(plan, ship.zone, left).items():
            if sea in plan.board.neighbours(here) and not (plan.is_surface_ship(ship) and sea in plan.hostile_seas):
                fetches = (*trip.fetches, Move((ship.id,), fetch)) if len(fetch) > 1 else trip.fetches
                for voyage in voyages(plan, sea, left + 1 - len(fetch) if goal else 0).values():
                    yield Trip(trip.path + voyage, (*trip.ships, ship), fetches)


def _ferries(plan: SpyingPlan, spy: Unit, trip: Trip, goal: str) -> Iterator[Unit]:
    """The ships with no spy yet that are near enough to both the end of a trip and its goal."""
    board, here = plan.board, trip.path[-1]
    if not board.seas(here):
        return
    from_here, from_goal, far = board.distances(here), board.distances(goal), len(board.zones)
    taken = {passage.ship for errand in plan.errands for passage in errand.passages}
    for ship in plan.ships():
        distance = max(from_here.get(ship.zone, far), from_goal.get(ship.zone, far))
        if distance > plan.kind(ship).move + 1 or ship.id in taken or ship in trip.ships:
            continue
        if not any(is_spy(plan, rider) for rider in plan.cargo(ship)):
            yield ship


def _range(plan: SpyingPlan, spy: Unit, ship: Unit) -> int:
    return plan.range_of(ship) if ship.power == spy.power else 0
