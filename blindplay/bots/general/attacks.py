"""The combat move: the attack that gains most, with no more than it needs, and then the next."""

import heapq
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.bearings import BY_LAND, Bearings
from blindplay.bots.general.reckoning import Force, is_troop, joined
from blindplay.bots.general.shipping import Lift, Shipping
from blindplay.bots.general.situation import RISK_TO_PLANES, Situation
from blindplay.engine.orders import Order
from blindplay.strategic.board import Path, paths
from blindplay.strategic.movement.orders import Attack, Move
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import ids
from blindplay.strategic.units import Trait, Unit, tally

LEAST_CHANCE = 0.55
LEAST_GAIN = 0.5
TIED_UP = 0.03
"""The share of its cost that is charged for using a unit here and not elsewhere."""
DIVERTED = 0.35
"""The same for troops, at most, that are led away from the best prize."""
COUNTER_ATTACK = 0.35
"""How much of what the enemy could then win back is counted against an attack."""
WHIM = 0.15
"""Gains are taken to be up to this share larger, so that no two games go alike."""


class Party(NamedTuple):
    """Units that join an attack together: one that goes by itself, or a transport's load."""

    units: tuple[Unit, ...]
    path: Path = ()
    lift: Lift | None = None


class Offensive:
    def __init__(self, plan: MovePlan, chance: Random) -> None:
        self.plan, self.chance, self.batch = plan, chance, Batch(plan)
        self.situation = situation = Situation(plan)
        self.enemy, self.shipping = situation.enemy, Shipping(situation, plan)
        self.bearings = Bearings(situation)
        self._is_haven = cache(self._could_shelter)
        self.free = {unit.id: unit for unit in plan.alive(plan.ready()) if unit.id not in situation.guards}
        self.attacks: dict[str, list[Unit]] = {}
        self.ways: dict[str, dict[str, Path]] = {}
        """For each zone, the units that could attack it by themselves."""
        for unit in self.free.values():
            for zone, path in self._reach(unit):
                self.ways.setdefault(zone, {})[unit.id] = path
        self._lifts: dict[str, list[Lift]] | None = None

    def orders(self) -> list[Order]:
        self._attack([zone for zone in self.ways if self.enemy.has_fleet(zone)])
        coasts = (coast for sea in self._lifts_by_sea() for coast in self.plan.board.lands(sea))
        self._attack([zone for zone in dict.fromkeys([*self.ways, *coasts]) if zone in self.enemy.owners])
        self._reinforce()
        return self.batch.finish()

    def _attack(self, zones: list[str]) -> None:
        whims = {zone: 1 + WHIM * self.chance.random() for zone in zones}
        queue = sorted((-self._best(zone)[0] * whims[zone], zone) for zone in zones)
        while queue and -queue[0][0] >= LEAST_GAIN:
            _, zone = heapq.heappop(queue)
            gain, parties = self._best(zone)  # an earlier attack may have taken its units
            if queue and gain * whims[zone] < -queue[0][0]:
                heapq.heappush(queue, (-gain * whims[zone], zone))
            elif gain >= LEAST_GAIN:
                self._launch(zone, parties)

    def _reinforce(self) -> None:
        """Planes that are left over have nothing better to do."""
        for plane in [unit for unit in self.free.values() if self.plan.is_plane(unit)]:
            gains = {
                zone: self._gain(zone, tally([*units, plane])) - self._gain(zone, tally(units))
                for zone, units in self.attacks.items()
                if plane.id in self.ways.get(zone, ())
            }
            if gains and gains[zone := max(gains, key=gains.__getitem__)] > LEAST_GAIN:
                self._launch(zone, [Party((plane,), self.ways[zone][plane.id])])

    def _launch(self, zone: str, parties: Sequence[Party]) -> None:
        by_path: dict[Path, list[Unit]] = {}
        orders: list[Order] = []
        for party in parties:
            if party.lift:
                orders += party.lift.orders(zone)
            else:
                by_path.setdefault(party.path, []).extend(party.units)
        orders += [Move(ids(units), path) for path, units in by_path.items() if path[1:]]
        units = [unit for party in parties for unit in party.units]
        if self.plan.board.is_sea(zone):
            orders.append(Attack(ids(units)))
        if self.batch.give(orders, reviewed=True):
            self.attacks.setdefault(zone, []).extend(units)
            lifts = [party.lift for party in parties if party.lift]
            for unit in [*units, *(lift.ship for lift in lifts)]:
                self.free.pop(unit.id, None)
            self._lifts = None if lifts or any(map(self.plan.is_land_unit, units)) else self._lifts
            for sea in dict.fromkeys(lift.sea for lift in lifts) if self.enemy.at(zone) else ():
                self._bombard(sea)

    def _bombard(self, sea: str) -> None:
        for ship in self.shipping.warships:
            path = self.shipping.reach(ship).get(sea)
            if path and ship.id in self.free and self.plan.has(ship, Trait.BOMBARDS):
                self.batch.give([Move((ship.id,), path)] if path[1:] else [])
                del self.free[ship.id]

    # Weighing

    def _best(self, zone: str) -> tuple[float, list[Party]]:
        parties = self._parties(zone)
        best, size, force, tied_up, ships = 0.0, 0, joined(), 0.0, list[Lift]()
        for count, party in enumerate(parties, start=1):
            force = joined(force, tally(party.units))
            tied_up += self._charge(party, zone)
            ships += [party.lift] if party.lift else []
            if (gain := self._gain(zone, force) - tied_up) > best and (gain := gain - self._at_sea(ships)) > best:
                best, size = gain, count
        return best, parties[:size]

    def _charge(self, party: Party, zone: str) -> float:
        pull, cost = self.bearings.pull, self.situation.reckoner.worth(tally(party.units))
        if party.lift:
            cost, best = cost + self.plan.kind(party.lift.ship).cost, self.bearings.beaches[party.lift.ship.zone]
        else:
            best = pull[party.path[0]] / BY_LAND if self.plan.is_land_unit(party.units[0]) else 0
        return cost * (TIED_UP + (DIVERTED * max(0, 1 - pull[zone] / best) if best else 0))

    def _gain(self, zone: str, force: Force) -> float:
        situation, types = self.situation, self.plan.rules.types
        at_sea = self.plan.board.is_sea(zone)
        # A fleet has not dwindled since it was seen: it is there, or it is gone.
        there = self.enemy.trust(zone) if at_sea else 1
        defenders = joined(self.enemy.at(zone), share=1 / there)
        outlook = situation.reckoner.outlook(force, defenders, self.enemy.doubt(zone))
        if (outlook.win if at_sea else outlook.takes) < LEAST_CHANCE:
            return 0
        staying = {name: count for name, count in force.items() if types[name].domain != "air"}
        worth = situation.reckoner.worth(staying)
        left = joined(staying, share=max(0.2, 1 - outlook.attacker_loses / worth)) if worth else {}
        exposure = COUNTER_ATTACK * situation.exposure(zone, left) if left else 0
        if at_sea:  # what is sunk could have carried troops, or barred the way
            return there**2 * (outlook.trade + 0.3 * outlook.defender_loses) - exposure
        held = 1 if zone in self.plan.rules.capitals else 1 - situation.danger(zone, left) / 2
        return outlook.trade + outlook.takes * situation.prize(zone) * held - exposure

    def _at_sea(self, lifts: list[Lift]) -> float:
        """What the transports stand to lose off the beach, with the warships that could join them."""
        loss = 0.0
        for sea in dict.fromkeys(lift.sea for lift in lifts):
            escorts = (s for s in self.shipping.warships if s.id in self.free and sea in self.shipping.reach(s))
            allies = (unit for unit in self.situation.units.get(sea, ()) if unit.power not in self.plan.powers)
            ships = [*(lift.ship for lift in lifts if lift.sea == sea), *escorts, *filter(self.plan.is_ship, allies)]
            fleet = self.shipping.defence(sea, ships)
            loss += COUNTER_ATTACK * self.situation.exposure(sea, fleet)
        return loss

    # Who could come

    def _parties(self, zone: str) -> list[Party]:
        """In the order of calling up: troops cheapest first, with a plane for each after the first."""
        ways = self.ways.get(zone, {})
        units = sorted(self.plan.alive(ways.keys() & self.free), key=lambda u: (self.plan.kind(u).cost, u.id))
        alone = [Party((unit,), ways[unit.id]) for unit in units]
        planes = [party for party in alone if self.plan.is_plane(party.units[0])]
        others = [party for party in alone if party not in planes] + self._landings(zone)
        return [*others[:1], *(party for pair in zip_longest(others[1:], planes) for party in pair if party)]

    def _landings(self, coast: str) -> list[Party]:
        if self.plan.board.is_sea(coast):
            return []
        seas = [sea for sea in self.plan.board.seas(coast) if not self.enemy.has_fleet(sea) or sea in self.attacks]
        seas.sort(key=lambda sea: -len({lift.ship.id for lift in self._lifts_by_sea().get(sea, ())}))
        lifts = [lift for sea in seas for lift in self._lifts_by_sea().get(sea, ())]
        spare, parties = self.free.keys() - self.ways.get(coast, {}).keys(), []
        for ship in {lift.ship.id: lift.ship for lift in lifts}.values():
            reloaded = (self.shipping.reloaded(lift, spare) for lift in lifts if lift.ship is ship)
            lift = max(reloaded, key=lambda each: len(each.troops))
            if lift.troops:
                spare -= set(ids(lift.troops))
                parties.append(Party(lift.troops, lift=lift))
        return parties

    def _lifts_by_sea(self) -> dict[str, list[Lift]]:
        if self._lifts is None:
            self._lifts = {}
            for ship in self.shipping.transports:
                for lift in self.shipping.lifts(ship, self.free) if ship.id in self.free else ():
                    self._lifts.setdefault(lift.sea, []).append(lift)
        return self._lifts

    def _reach(self, unit: Unit) -> Iterator[tuple[str, Path]]:
        plan, kind = self.plan, self.plan.kind(unit)
        if not kind.attack or kind.hold:
            return
        if plan.is_ship(unit):
            yield from self.shipping.reach(unit).items()
        elif plan.is_plane(unit):
            yield from self._flights(unit)
        elif is_troop(kind) and not unit.aboard:
            board = plan.board_for(unit).without(frozenset(filter(plan.is_neutral, plan.board.neutrals)))

            def onward(here: str) -> Path:
                blitzes = Trait.BLITZES in kind.traits and self.enemy.is_empty(here)
                return board.lands(here) if plan.is_friendly(here, plan.team) or blitzes else ()

            yield from paths(unit.zone, plan.range_of(unit), onward).items()

    def _flights(self, plane: Unit) -> Iterator[tuple[str, Path]]:
        """To wherever it can come safely home from."""
        plan, left = self.plan, self.plan.range_of(plane)
        board = plan.board_for(plane).without(frozenset(filter(plan.is_neutral, plan.board.neutrals)))
        for zone, path in paths(plane.zone, left - 1, board.neighbours, self.enemy.has_gun).items():
            if zone in self.enemy.owners or self.enemy.has_fleet(zone):
                homes = paths(zone, left + 1 - len(path), board.neighbours)
                if (plane.aboard and plane.zone in homes) or any(map(self._is_haven, homes)):
                    yield zone, path

    def _could_shelter(self, zone: str) -> bool:
        situation = self.situation
        if not self.plan.is_airfield(zone, self.plan.team):
            return False
        return zone in situation.capitals or situation.danger(zone, situation.force(zone)) <= 2 * RISK_TO_PLANES
