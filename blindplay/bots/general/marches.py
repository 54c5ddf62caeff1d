"""The non-combat move: strongholds first, then troops go forward together wherever they would be safe together."""

from collections.abc import Iterable

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.bearings import Bearings
from blindplay.bots.general.convoys import RISK_WITH_AN_ESCORT, Convoys
from blindplay.bots.general.reckoning import Force, is_troop, joined
from blindplay.bots.general.situation import RISK_TO_PLANES, Situation
from blindplay.engine.orders import Order
from blindplay.strategic.board import Path, paths
from blindplay.strategic.movement.landing import Landing
from blindplay.strategic.movement.orders import Move
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import ids
from blindplay.strategic.units import Trait, Unit, tally

RISK_ON_THE_MARCH = 0.45


class Manoeuvre:
    def __init__(self, plan: MovePlan) -> None:
        self.plan, self.batch, self.situation = plan, Batch(plan), Situation(plan)
        self.bearings = Bearings(self.situation)
        self.closed = plan.view.question.prompt.closed if plan.view.question else []
        """In the opening round, the front. Who leaves it cannot be replaced, so none does."""
        ready = [unit for unit in plan.alive(plan.ready()) if unit.zone not in self.closed]
        self.free = {unit.id: unit for unit in ready if not unit.aboard and not plan.is_ship(unit)}
        self.ways = {unit.id: self._reach(unit) for unit in self.free.values()}
        self.standing: dict[str, Force] = {}
        """What is certain to be in each zone at the end."""

    def orders(self) -> list[Order]:
        pinned = self._meet_carriers()
        for zone in self.situation.strongholds:
            self._man(zone)
        troops = {unit.id for unit in self.free.values() if is_troop(self.plan.kind(unit))}
        spare = set(troops)
        if self.plan.stage != "opening":  # each power has its own way to go, and they move as one
            Convoys(self.bearings, self.batch, spare, pinned).sail()
        for unit_id in troops - spare:
            del self.free[unit_id]
        self._man_carriers()
        self._post_pickets()
        self._advance()
        for unit in list(self.free.values()):
            self._find_quarters(unit)
        return self.batch.finish()

    def _meet_carriers(self) -> set[str]:
        """Planes that can reach no land come first. Gives the carriers that they need."""
        landing = Landing(self.plan)
        needed = {*landing.berths, *(carrier for carrier, _ in landing.berths.values())}
        orders = [order for order in landing.orders() if isinstance(order, Move) and needed.issuperset(order.units)]
        self.batch.give(orders)
        for plane in landing.berths:
            self.free.pop(plane, None)
        return needed

    def _man(self, zone: str) -> None:
        """With those that are there already, and then the cheapest."""
        able = [unit for unit in self._able(zone) if self.plan.is_combatant(unit)]
        able.sort(key=lambda unit: (unit.zone != zone or self.plan.is_plane(unit), self.plan.kind(unit).cost))
        self._send(self.situation.garrison(zone, self._standing(zone), able), zone)

    def _man_carriers(self) -> None:
        """Those in any danger."""
        for carrier in [ship for ship in self.batch.plan.commanded() if ship.zone and self.plan.kind(ship).deck]:
            for plane in [u for u in self.free.values() if self.plan.needs_deck(u) and u.power == carrier.power]:
                plan, sea = self.batch.plan, carrier.zone
                fleet = tally(filter(plan.is_combatant, plan.at(sea)))
                room = sum(plan.kind(unit).deck - plan.needs_deck(unit) for unit in plan.at(sea))
                if room <= 0 or self.situation.danger(sea, fleet) < RISK_WITH_AN_ESCORT:
                    break
                if (path := self._ways(plane).get(sea)) and self.batch.give([Move((plane.id,), path)]):
                    del self.free[plane.id]

    def _post_pickets(self) -> None:
        """One cheap unit makes the enemy fight for a territory, and stops its tanks there."""
        situation, plan = self.situation, self.plan
        zones = {zone for unit in self.free.values() if is_troop(plan.kind(unit)) for zone in self.ways[unit.id]}
        for zone in sorted(zones - situation.strongholds.keys()):
            empty = not situation.reckoner.worth(self._standing(zone))
            front = any(other in situation.enemy.owners for other in plan.board.lands(zone))
            if empty and front and situation.danger(zone, {}) > RISK_ON_THE_MARCH:
                able = (unit for unit in self._able(zone) if is_troop(plan.kind(unit)))
                picket = min(able, key=lambda unit: (plan.kind(unit).cost, unit.zone != zone), default=None)
                if picket and 2 * plan.kind(picket).cost < situation.prize(zone):
                    self._send([picket], zone)

    def _advance(self) -> None:
        plan = self.plan
        zones = {zone for unit in self.free.values() if is_troop(plan.kind(unit)) for zone in self.ways[unit.id]}
        for zone in sorted(zones, key=lambda each: (-self.bearings.lure(each), each)):
            able = self._able(zone)
            troops = [unit for unit in able if is_troop(plan.kind(unit))]
            cover = [unit for unit in able if plan.is_plane(unit) and plan.kind(unit).defence > 1]
            for force in (troops, troops + cover) if troops else ():
                if self._is_tenable(zone, force, RISK_ON_THE_MARCH if force is troops else RISK_TO_PLANES):
                    self._send(force, zone)
                    break

    def _is_tenable(self, zone: str, units: Iterable[Unit], risk: float) -> bool:
        force = joined(self._standing(zone), self.situation.recruits(zone), tally(units))
        return self.situation.danger(zone, force) <= risk or self.situation.exposure(zone, force) == 0

    def _find_quarters(self, unit: Unit) -> None:
        """As near the war as is safe, or else wherever is safest. Guns stay where they are."""
        situation, ways = self.situation, self.ways[unit.id]
        if not ways or self.plan.has(unit, Trait.ANTI_AIR):
            return

        def merit(zone: str) -> tuple[float, float]:
            force = joined(self._standing(zone), situation.recruits(zone), tally([unit]))
            use = self.bearings.lure(zone) if is_troop(self.plan.kind(unit)) else self.bearings.theatre[zone]
            return -max(RISK_TO_PLANES, situation.danger(zone, force)), use

        self._send([unit], max(ways, key=merit))

    def _able(self, zone: str) -> list[Unit]:
        return [unit for unit in self.free.values() if zone in self.ways[unit.id]]

    def _standing(self, zone: str) -> Force:
        if zone not in self.standing:
            self.standing[zone] = self.situation.force(zone, without=self.ways)
        return self.standing[zone]

    def _send(self, units: list[Unit], zone: str) -> None:
        by_path: dict[Path, list[Unit]] = {}
        for unit in units:
            by_path.setdefault(self.ways[unit.id][zone], []).append(self.free.pop(unit.id))
        for path, group in by_path.items():
            if not path[1:] or self.batch.give([Move(ids(group), path)]):
                self.standing[zone] = joined(self._standing(zone), tally(group))

    def _reach(self, unit: Unit) -> dict[str, Path]:
        """The territories where it can end its move."""
        plan = self.plan
        ends = plan.is_airfield if plan.is_plane(unit) else plan.is_friendly
        return {
            zone: path for zone, path in self._ways(unit).items() if ends(zone, plan.team) and zone not in self.closed
        }

    def _ways(self, unit: Unit) -> dict[str, Path]:
        plan = self.plan
        board = plan.board_for(unit)
        flies = plan.is_plane(unit)
        over_anything = flies and not plan.has(unit, Trait.PASSENGER)

        def onward(here: str) -> list[str]:
            zones = board.neighbours(here) if flies else board.lands(here)
            return [z for z in zones if (over_anything or not plan.is_hostile(z, plan.team)) and plan.allows(unit, z)]

        return paths(unit.zone, plan.range_of(unit), onward, self.situation.enemy.has_gun)
