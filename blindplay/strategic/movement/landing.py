"""Whether a draft's planes can land, and orders that land them (CORE-AIR-2 to 4), on the team's knowledge."""

from collections import Counter

from blindplay.engine.orders import Order
from blindplay.strategic.board import Path, paths
from blindplay.strategic.economy.placement import factories
from blindplay.strategic.movement.decks import Berths, Deck, share_out
from blindplay.strategic.movement.orders import Move
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.movement.routing import sea_lanes, way
from blindplay.strategic.units import Trait, Unit


class Landing:
    """The best that could be done for a plan's planes; with `final`, if nothing moves any further."""

    def __init__(self, plan: MovePlan, *, final: bool = False) -> None:
        self.plan, self.final = plan, final
        self.battles = plan.battle_zones()
        self.awaited = {unit.zone for unit in plan.alive(plan.routes) if plan.has(unit, Trait.PASSENGER)}
        """Where a passenger has flown to a carrier, which must then stay."""
        invaded = (unit.zone for unit in plan.commanded() if plan.is_land_unit(unit))
        self.neutrals = frozenset(filter(plan.is_neutral, plan.board.neutrals)).difference(invaded)
        """Those that will still be closed to the flight home."""
        self.planes = [
            unit
            for unit in plan.commanded()
            if plan.is_plane(unit) and unit.zone and not plan.has(unit, Trait.PASSENGER) and plan.must_land(unit)
            if not plan.is_airfield(unit.zone, plan.team)
        ]
        needy = [plane for plane in self.planes if not self._airfields(plane)]
        reach = {plane.id: frozenset(self._reach(plane)) for plane in needy if plan.needs_deck(plane)}
        self.berths: Berths = share_out(reach, self._decks()) if reach else {}
        self.lost = [plane for plane in needy if plane.id not in self.berths]

    def _reach(self, plane: Unit) -> list[str]:
        """Nearest first."""
        plan = self.plan
        if self.final:
            return [plane.zone]
        return plan.ways_home(plane, plan.board_for(plane).without(self.neutrals))

    def _airfields(self, plane: Unit) -> list[str]:
        return [zone for zone in self._reach(plane) if self.plan.is_airfield(zone, self.plan.team)]

    def _decks(self) -> list[Deck]:
        plan, decks = self.plan, []
        carriers = [unit for unit in plan.units.values() if plan.kind(unit).deck]
        for carrier in (each for each in carriers if each.zone):
            kept = [plane for plane in plan.cargo(carrier) if plan.needs_deck(plane) and plane not in self.planes]
            decks.append(Deck(carrier.id, plan.kind(carrier).deck - len(kept), tuple(self._voyages(carrier))))
        if plan.lands_at_once or not plan.customs.new_decks:
            return decks
        bought = [carrier for carrier in carriers if not carrier.zone and carrier.power == plan.start.moving]
        yards = [each for each in factories(plan, plan.power).items() if plan.board.seas(each[0])] if bought else []
        for number, carrier in enumerate(bought):
            # A small factory is open to only as many of the new carriers as it can launch, each factory to others.
            sites = [site for turn, (site, room) in enumerate(yards) if (number - turn) % len(bought) < room]
            decks.append(Deck(carrier.id, plan.kind(carrier).deck, tuple(s for z in sites for s in plan.board.seas(z))))
        return decks

    def _voyages(self, carrier: Unit) -> dict[str, Path]:
        """Unknown sea counts as open, and a battle as won (CORE-AIR-3, CONTACT-6)."""
        plan = self.plan
        if plan.lands_at_once:
            zone = plan.routes.get(carrier.id, (plan.start.units[carrier.id].zone,))[-1]
            return {zone: (zone,)}
        engaged = plan.combat and (carrier.id in plan.routes or carrier.zone in self.battles)
        free = carrier.power in plan.powers and not (self.final or engaged or carrier.zone in self.awaited)
        hostile, lanes = plan.hostile_seas - self.battles, sea_lanes(plan)
        barred = hostile - {plan.start.units[carrier.id].zone}

        def onward(here: str) -> list[str]:
            """Under fog it may run into a fleet, and stops there. In plain sight it may not."""
            return [] if here in barred else [sea for sea in lanes(here) if not (sea in hostile and plan.in_sight)]

        return paths(carrier.zone, plan.range_of(carrier) if free else 0, onward)

    def orders(self) -> list[Order]:
        """Bring down all that can be brought down: each plane where it took off, if it can, or else nearest."""
        plan = self.plan.fork()
        orders: list[Order] = []

        def give(unit: Unit, path: Path) -> None:
            orders.append(Move((unit.id,), path))
            plan.add(orders[-1])

        for carrier_id, zone in dict(self.berths.values()).items():
            carrier = plan.units[carrier_id]
            if carrier.zone and carrier.zone != zone:
                give(carrier, self._voyages(carrier)[zone])
        room: Counter[str] = Counter()
        for deck in self._decks():
            room[plan.units[deck.carrier].zone] += deck.room
        goals = {plane: zone for plane, (_, zone) in self.berths.items()}
        for carrier_id, _ in self.berths.values():
            room[plan.units[carrier_id].zone] -= 1
        others = [plane for plane in self.planes if plane.id not in goals and plane not in self.lost]
        for plane in sorted(plan.alive(each.id for each in others), key=lambda each: not each.aboard):
            reach = self._reach(self.plan.units[plane.id])
            for zone in [plane.zone, *(zone for zone in reach if zone == plane.base), *reach]:
                if plan.is_airfield(zone, plan.team) or (plan.needs_deck(plane) and room[zone] > 0):
                    goals[plane.id] = zone
                    room[zone] -= 1
                    break
        for plane in plan.alive(goals):
            if plane.zone != goals[plane.id]:
                give(plane, way(plan, plane, [goals[plane.id]]))
        return orders
