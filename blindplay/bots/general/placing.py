"""Placing new units: where they are needed to hold, and then as near the war as they can be made."""

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.bearings import Bearings
from blindplay.bots.general.reckoning import joined
from blindplay.bots.general.situation import Situation
from blindplay.engine.orders import Order
from blindplay.strategic.economy.placement import Place, PlacementPlan
from blindplay.strategic.units import Trait, Unit, tally

RISK_TO_A_FACTORY = 0.15


def factory_site(bearings: Bearings) -> str | None:
    situation, plan = bearings.situation, bearings.plan
    sites = [
        zone
        for zone in plan.start.owners
        if plan.has_held(zone, plan.power) and zone not in situation.factories and plan.board.zones[zone].value > 1
        if situation.danger(zone, situation.force(zone)) < RISK_TO_A_FACTORY
    ]
    return max(sites, key=lambda zone: plan.board.zones[zone].value ** 2 * bearings.pull[zone], default=None)


def slipway(bearings: Bearings) -> str | None:
    """The sea zone for new ships: beside a factory with troops to ship, with the fleet, and near the war."""
    situation, plan, board = bearings.situation, bearings.plan, bearings.board
    ports = [yard for yard in situation.yards if yard not in bearings.mainland] or list(situation.yards)
    seas = [sea for port in ports for sea in board.seas(port) if not situation.enemy.has_fleet(sea)]
    transport = {name: 1 for name, kind in plan.rules.types.items() if kind.hold}

    def merit(sea: str) -> float:
        danger = situation.danger(sea, joined(situation.force(sea), transport))
        return (1.1 - danger) * bearings.beaches[sea] ** 2 * (1 + min(1, len(situation.units.get(sea, ())) / 6))

    return max(seas, key=merit, default=None)


class Deployment:
    def __init__(self, plan: PlacementPlan) -> None:
        self.batch, self.situation = Batch(plan), Situation(plan)
        self.bearings = Bearings(self.situation)
        self.placed: dict[str, list[Unit]] = {}

    def orders(self) -> list[Order]:
        plan = self.batch.plan
        if plan.stage == "placement" and not self.batch.give([], reviewed=True) and (rescue := plan.suggestion()):
            self.batch.give(rescue.orders)
        units = plan.alive(self.batch.plan.ready())
        for unit in sorted(units, key=lambda each: (not plan.is_ship(each), not plan.is_land_unit(each))):
            for zone in self._sites(unit):
                if self.batch.give([Place((unit.id,), zone)]):
                    self.placed.setdefault(zone, []).append(unit)
                    break
        return self.batch.finish()

    def _sites(self, unit: Unit) -> list[str]:
        """Best first."""
        plan, bearings = self.batch.plan, self.bearings
        sites = [zone for zone in plan.targets([unit]) if plan.board.is_sea(zone) == plan.is_ship(unit)]
        if plan.is_ship(unit) or plan.has(unit, Trait.FACTORY):
            best = slipway(bearings) if plan.is_ship(unit) else factory_site(bearings)
            return sorted(sites, key=lambda zone: (zone != best, -bearings.fronts[zone]))
        return sorted(sites, key=self._need, reverse=True)

    def _need(self, zone: str) -> tuple[float, float]:
        situation = self.situation
        danger = situation.danger(zone, joined(situation.force(zone), tally(self.placed.get(zone, ()))))
        at_risk = danger > situation.strongholds.get(zone, 1) and (zone in situation.capitals or danger < 0.9)
        return at_risk * situation.prize(zone), self.bearings.lure(zone)
