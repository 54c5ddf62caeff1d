"""Transports: which troops each can fetch, and where it can bring them."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from blindplay.bots.general.reckoning import Force, is_troop
from blindplay.bots.general.situation import Situation
from blindplay.engine.orders import Order
from blindplay.strategic.board import Path, paths
from blindplay.strategic.movement.orders import Load, Move, Unload
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.movement.routing import sea_lanes
from blindplay.strategic.plan import ids
from blindplay.strategic.units import Trait, Unit, tally


class Lift(NamedTuple):
    """One transport's turn."""

    ship: Unit
    fetch: Path
    source: str | None
    boarding: tuple[Unit, ...]
    onward: Path
    troops: tuple[Unit, ...]
    """With those that were aboard already."""

    @property
    def sea(self) -> str:
        return self.onward[-1]

    def orders(self, coast: str | None = None) -> list[Order]:
        steps: list[tuple[object, Order]] = [
            (self.fetch[1:], Move((self.ship.id,), self.fetch)),
            (self.boarding, Load(ids(self.boarding), self.ship.id)),
            (self.onward[1:], Move((self.ship.id,), self.onward)),
            (coast, Unload(ids(self.troops), coast or "")),
        ]
        return [order for needed, order in steps if needed]


class Shipping:
    def __init__(self, situation: Situation, plan: MovePlan) -> None:
        self.situation, self.plan = situation, plan
        ready = plan.alive(plan.ready())
        ships = [unit for unit in ready if plan.is_ship(unit) and not plan.is_spent(unit)]
        self.transports = [ship for ship in ships if plan.kind(ship).hold]
        self.warships = [ship for ship in ships if not plan.kind(ship).hold]
        self.fighters = [unit for unit in ready if plan.needs_deck(unit) and not unit.aboard]
        self.lanes = cache(sea_lanes(plan))
        self.voyages = cache(self._voyages)

    def _voyages(self, start: str, limit: int) -> dict[str, Path]:
        """None goes on past a known fleet."""
        lanes, has_fleet = self.lanes, self.situation.enemy.has_fleet
        return paths(start, limit, lambda here: () if here != start and has_fleet(here) else lanes(here))

    def reach(self, ship: Unit) -> dict[str, Path]:
        return self.voyages(ship.zone, self.plan.range_of(ship))

    def cargo(self, ship: Unit) -> tuple[Unit, ...]:
        aboard = (unit for unit in self.situation.troops(ship.zone) if unit.aboard == ship.id)
        return tuple(unit for unit in aboard if not self.plan.is_spent(unit))

    def lifts(self, ship: Unit, spare: Collection[str]) -> Iterator[Lift]:
        """To each sea zone in reach: with its cargo as it is, and with more of the `spare` troops from one coast."""
        plan, aboard = self.plan, self.cargo(ship)
        for sea, fetch in self.reach(ship).items():
            if aboard:
                yield Lift(ship, fetch, None, (), (sea,), aboard)
            for coast in () if self.situation.enemy.has_fleet(sea) else plan.board.lands(sea):
                if boarding := self._load(ship, coast, spare):
                    for onward in self.voyages(sea, plan.range_of(ship) + 1 - len(fetch)).values():
                        yield Lift(ship, fetch, coast, boarding, onward, aboard + boarding)

    def reloaded(self, lift: Lift, spare: Collection[str]) -> Lift:
        """The same voyage, now that only these troops are spare."""
        if not lift.source or all(unit.id in spare for unit in lift.boarding):
            return lift
        boarding = self._load(lift.ship, lift.source, spare)
        return lift._replace(boarding=boarding, troops=self.cargo(lift.ship) + boarding)

    def defence(self, sea: str, ships: Collection[Unit]) -> Force:
        """These ships, with the planes that they carry and those that could still land on them there."""
        plan = self.plan
        decks = [ship for ship in ships if plan.kind(ship).deck]
        aboard = [plane for ship in decks for plane in plan.cargo(ship) if plan.needs_deck(plane)]
        room = max(0, sum(plan.kind(ship).deck for ship in decks) - len(aboard))
        coming = (plane for plane in self.fighters if sea in plan.board.distances(plane.zone, plan.range_of(plane)))
        return tally(filter(plan.is_combatant, [*ships, *aboard, *islice(coming, room)]))

    def _load(self, ship: Unit, coast: str, spare: Collection[str]) -> tuple[Unit, ...]:
        """The dearest that fits, and then the cheapest."""
        plan = self.plan
        troops = [u for u in self.situation.troops(coast) if u.id in spare and u.power == ship.power and not u.moved]
        load: list[Unit] = []
        aboard = [unit for unit in plan.cargo(ship) if is_troop(plan.kind(unit))] if troops else []
        for unit in [*troops[-1:], *troops[:-1]]:
            if len(aboard) + len(load) >= plan.kind(ship).hold:
                break
            if plan.can_carry(ship, [unit, *aboard, *load]):
                load.append(unit)
        return tuple(sorted(load, key=lambda unit: plan.has(unit, Trait.LIGHT)))
