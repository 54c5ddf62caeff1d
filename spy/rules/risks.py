"""The chances that an order runs, by what its team last saw. A band of numbers gives a range of chances."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import prod

from blindplay.engine.orders import Order
from blindplay.strategic.battle.raids import FlakOnTheWay
from blindplay.strategic.movement.orders import Move, Raid
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.units import Trait, Unit, UnitType
from spy.rules import tables
from spy.rules.estimates import Intelligence
from spy.rules.missions.flights import Fly, flak_on_six
from spy.rules.missions.spies import Spy, stretches

Forces = list[UnitType]
MOST_NAMED = 3


def _intelligence(plan: MovePlan) -> Intelligence:
    return Intelligence(plan.rules, plan.view)


class _LastSeen:
    """The team's guesses are left out: hope must not lower a risk."""

    def __init__(self, plan: MovePlan) -> None:
        self.plan = plan

    @property
    def known(self) -> Intelligence:
        return self.plan.settled(_intelligence)

    def __call__(self, zone: str, *, most: bool) -> Forces | None:
        """The least or the most that the reports allow, or None if they tell nothing."""
        if self.plan.is_friendly(zone, self.plan.team):
            return []
        if (bands := self.known.at(zone).units) is None:
            return None
        bands = [*bands, *self.known.overlooked(zone)] if most else bands
        return [
            self.plan.rules.types[each.type] for each in bands for _ in range((each.high or 0) if most else each.low)
        ]


def weigh(plan: MovePlan, order: Order) -> Iterator[str]:
    last_seen = _LastSeen(plan)
    if isinstance(order, Spy):
        yield from _of_spy(plan, last_seen, order)
    elif isinstance(order, Fly):
        yield from _of_sortie(plan, last_seen, order)
    elif isinstance(order, Move | Raid):
        units = plan.alive(order.units)
        if plan.combat and any(map(plan.is_plane, units)):
            yield from _of_flak(plan, last_seen, order.path)
        if subs := [unit for unit in units if plan.has(unit, Trait.HIDDEN)]:
            yield from _of_sub(plan, last_seen, subs[0], order.path)


def _of_spy(plan: MovePlan, last_seen: _LastSeen, order: Spy) -> Iterator[str]:
    if entries := sum(plan.is_hostile(zone, plan.team) for zone in order.path):
        yield f"{_percent(_any_of([tables.SPY_KILLED_ON / 6] * entries))} chance that the spy is killed (SPY-2)."
    calls, ships = [], iter(plan.alive(order.ships))
    runs = stretches(plan.board, order.path)
    for index, run in enumerate(runs):
        if plan.board.is_sea(run[0]) and plan.is_surface_ship(next(ships)):
            calls += [(run[0], runs[index - 1][-1])] if index else []
            calls += [(run[-1], onward[0]) for onward in runs[index + 1 : index + 2]]

    def is_watched(call: tuple[str, str], *, most: bool) -> bool:
        unseen_coast = most and plan.is_hostile(call[1], plan.team) and last_seen(call[1], most=most) is None
        return unseen_coast or any(zone in plan.start.contacts or last_seen(zone, most=most) for zone in call)

    if seen := _range(lambda most: _any_of(tables.FERRY_SEEN_ON / 6 for call in calls if is_watched(call, most=most))):
        yield f"{seen} chance that its ship is seen (SPY-7)."


def _of_sortie(plan: MovePlan, last_seen: _LastSeen, order: Fly) -> Iterator[str]:
    spy_plane = plan.has(plan.units[order.units[0]], Trait.PASSENGER)
    zones = [zone for zone in order.path[1:] if plan.is_hostile(zone, plan.team) or plan.board.is_sea(zone)]
    zones = [zone for zone in zones if not (spy_plane and plan.board.is_sea(zone))]
    fires = _is_gun if spy_plane else tables.fires_at_scouts

    def chance(most: bool) -> float:
        shooters = (zone for zone in zones for kind in last_seen(zone, most=most) or () if fires(kind))
        return _any_of((_flak(plan, zone) if spy_plane else tables.FLAK_HITS_ON) / 6 for zone in shooters)

    rule, lost = "PLANE-2" if spy_plane else "SCOUT-3", _range(chance)
    unseen = _listed(zone for zone in zones if last_seen(zone, most=False) is None)
    if lost:
        who = "it" if len(order.units) == 1 else "each plane"
        more = f"; no report on {unseen}" if unseen else ""
        yield f"{lost} chance that {who} is shot down, by what was last seen{more} ({rule})."
    elif unseen:
        yield f"No known flak, but no report on {unseen} ({rule})."


def _of_flak(plan: MovePlan, last_seen: _LastSeen, path: tuple[str, ...]) -> Iterator[str]:
    exposed = dict.fromkeys(path[1:] if FlakOnTheWay in plan.rules.flows["combat"] else path[-1:])

    def guarded(*, most: bool) -> list[str]:
        return [zone for zone in exposed if any(map(_is_gun, last_seen(zone, most=most) or ()))]

    if lost := _range(lambda most: _any_of(_flak(plan, zone) / 6 for zone in guarded(most=most))):
        yield f"{lost} chance for each plane of being shot down over {_listed(guarded(most=True))} (ED-AA-1)."


def _of_sub(plan: MovePlan, last_seen: _LastSeen, sub: Unit, path: tuple[str, ...]) -> Iterator[str]:
    """It is rolled for as it leaves a zone and as it enters one, unless a fleet takes it straight to battle."""
    escorts = (ship for ship in plan.alive(plan.routes) if plan.is_surface_ship(ship))
    escorted = plan.combat and any(plan.routes[ship.id] == plan.routes[sub.id] for ship in escorts)
    zones = path[:1] if escorted else [zone for leg in pairwise(path) for zone in leg]

    def fleet(zone: str, *, most: bool) -> list[tables.Hunter]:
        if zone == plan.start.units[sub.id].zone and zone not in plan.start.contacts:
            return []  # it can see for itself that none is there
        kinds = last_seen(zone, most=most) or ()
        return [tables.hunter(kind) for kind in kinds if kind.domain == "sea" and Trait.HIDDEN not in kind.traits]

    def spotted(ships: list[tables.Hunter]) -> float:
        return _any_of(ship.spots_on / 6 for ship in tables.lookouts(ships))

    def sunk(ships: list[tables.Hunter]) -> float:
        return spotted(ships) * _any_of(ship.sinks_on / 6 for ship in ships)

    if seen := _range(lambda most: _any_of(spotted(fleet(zone, most=most)) for zone in zones)):
        lost = _range(lambda most: _any_of(sunk(fleet(zone, most=most)) for zone in zones)) or "0%"
        where = _listed(zone for zone in zones if fleet(zone, most=True))
        yield f"Each sub: {seen} spotted, {lost} sunk, by the fleet last seen in {where} (SUB-2)."
    if unknown := _listed(zone for zone in zones if zone in plan.start.contacts and not fleet(zone, most=True)):
        yield f"A fleet of unknown strength may spot it in {unknown} (SUB-2)."


def _flak(plan: MovePlan, zone: str) -> int:
    """What a gun there hits on, if it is the owner's and the owner has no technology that is yet to be seen."""
    known = tuple(plan.start.enemy_technologies.get(plan.start.owners.get(zone, ""), ()))
    guns = (plan.rules.improved(name, known) for name, kind in plan.rules.types.items() if _is_gun(kind))
    return max(flak_on_six(plan.rules, gun) for gun in guns)


def _is_gun(kind: UnitType) -> bool:
    return Trait.ANTI_AIR in kind.traits


def _any_of(chances: Iterable[float]) -> float:
    return 1 - prod(1 - chance for chance in chances)


def _percent(chance: float) -> str:
    return f"{min(99, round(100 * chance))}%"


def _range(chance: Callable[[bool], float]) -> str:
    """From the least that the reports allow to the most; empty if even that is no risk."""
    low, high = _percent(chance(False)), _percent(chance(True))
    return "" if high == "0%" else high if low == high else f"{low[:-1]}-{high}"


def _listed(zones: Iterable[str]) -> str:
    names = list(dict.fromkeys(zones))
    return ", ".join(names[:MOST_NAMED]) + (f" and {len(names) - MOST_NAMED} more" if names[MOST_NAMED:] else "")
