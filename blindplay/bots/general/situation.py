"""What each territory is worth, how likely it is to fall, and who must stay to hold it."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from blindplay.bots.general.enemy import Enemy
from blindplay.bots.general.reckoning import Force, Outlook, Reckoner, is_troop, joined
from blindplay.bots.general.threats import Threats
from blindplay.strategic import goals
from blindplay.strategic.economy.placement import factories
from blindplay.strategic.plan import Plan
from blindplay.strategic.units import RESERVE, Trait, Unit, tally

TURNS_OF_INCOME = 4
CITY = 10
LAST_CITY = 30
CAPITAL = 30
"""In IPCs, as are all prizes."""
DOUBT_OF_A_THREAT = 0.15
DREAD = 1.25
"""What a threat to a capital is multiplied by."""
RISK_TO_A_CAPITAL = 0.1
RISK_TO_A_STRONGHOLD = 0.4
RISK_TO_PLANES = 0.2


class Situation:
    """As the team sees it when a question is put, before any order."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.team, self.power, self.board = plan, plan.team, plan.power, plan.board
        self.reckoner = Reckoner(plan.rules)
        self.enemy = Enemy(plan, self.reckoner)
        self.units: dict[str, list[Unit]] = {}
        for unit in plan.units.values():
            self.units.setdefault(unit.zone, []).append(unit)
        self.factories = self.enemy.factories | {u.zone for u in plan.units.values() if plan.has(u, Trait.FACTORY)}
        self.yards = {zone: room for power in plan.powers for zone, room in factories(plan, power).items()}
        """The factories of the powers under orders, with their room."""
        self.capitals = {
            zone for power in plan.rules.powers_of(self.team) for zone in plan.rules.powers[power].capitals
        }

        self._threats = Threats(self.enemy)
        self._held = {unit.zone for unit in plan.units.values() if plan.is_combatant(unit)}
        self.threat_to = cache(self._threat_to)

    def _threat_to(self, zone: str) -> Force:
        """A capital relies on no outpost, and on no estimate's being right."""
        if zone in self.capitals:
            return joined(self._threats.to(zone, ()), share=DREAD)
        return self._threats.to(zone, self._held)

    def prize(self, zone: str) -> float:
        income = self.board.zones[zone].value * (TURNS_OF_INCOME + (zone in self.factories))
        return 1 + income + self._stakes.get(zone, 0) + CAPITAL * (zone in self.plan.rules.capitals)

    @cached_property
    def _stakes(self) -> dict[str, float]:
        """What a zone counts for toward victory, the more as either side nears it, and toward objectives."""
        victory: dict[str, float] = {}
        objectives = []
        for goal in goals.of(self.plan.rules):
            if goal.power:
                objectives.append(dict.fromkeys(goal.zones, goal.ipcs / max(1, goal.need)))
            elif not goal.by_value:
                stake = LAST_CITY if goal.held(self.plan) + 1 >= goal.need else CITY
                victory |= {zone: max(stake, victory.get(zone, 0)) for zone in goal.zones}
        return joined(victory, *objectives)

    def force(self, zone: str, without: Iterable[str] = ()) -> Force:
        """The team's units in a zone, but for cargo and the ids given."""
        gone, plan = set(without), self.plan
        here = (unit for unit in self.units.get(zone, ()) if unit.id not in gone)
        return tally(unit for unit in here if not (unit.aboard and plan.is_land_unit(unit)))

    def assault(self, zone: str, defenders: Force) -> Outlook:
        """The enemy's outlook, if it attacks these units there with all that it has in reach."""
        return self.reckoner.outlook(self.threat_to(zone), defenders, DOUBT_OF_A_THREAT)

    def danger(self, zone: str, defenders: Force) -> float:
        """The chance that a territory falls, or that a fleet is sunk."""
        outlook, threat = self.assault(zone, defenders), self.threat_to(zone)
        at_sea, types = self.board.is_sea(zone), self.plan.rules.types
        comers = sum(count for name, count in threat.items() if at_sea or is_troop(types[name]))
        return min(1, comers) * (outlook.win if at_sea else outlook.takes)

    def exposure(self, zone: str, units: Force) -> float:
        """The IPCs that the enemy could gain by attacking them there."""
        return max(0, self.assault(zone, units).trade) * self.danger(zone, units)

    def recruits(self, zone: str) -> Force:
        """Those of the units bought this turn that a factory there could place."""
        bought = [
            unit for unit in self.units.get(RESERVE, ()) if unit.power == self.power and not self.plan.is_ship(unit)
        ]
        return joined(tally(bought), share=min(1, self.yards.get(zone, 0) / max(1, len(bought))))

    @cached_property
    def strongholds(self) -> dict[str, float]:
        """The territories that are worth a garrison, dearest first, each with the risk that may be run."""
        zones = (zone for zone in self.plan.start.owners if self.plan.is_friendly(zone, self.team))
        vital = [
            zone
            for zone in zones
            if zone in self.capitals or zone in self.factories or self._stakes.get(zone, 0) >= CITY
        ]
        vital.sort(key=lambda zone: (zone not in self.plan.rules.powers[self.power].capitals, -self.prize(zone)))
        return {zone: RISK_TO_A_CAPITAL if zone in self.capitals else RISK_TO_A_STRONGHOLD for zone in vital}

    def garrison(self, zone: str, present: Force, able: Sequence[Unit]) -> list[Unit]:
        """The first of these units that make a stronghold safe. If all would not, only a capital gets them."""
        force = joined(present, self.recruits(zone))
        for needed in range(len(able) + 1):
            if self.danger(zone, force) <= self.strongholds[zone]:
                return list(able[:needed])
            force = joined(force, tally(able[needed : needed + 1]))
        return list(able) if zone in self.capitals else []

    @cached_property
    def guards(self) -> set[str]:
        """The troops that must stay where they are."""
        guards: set[str] = set()
        for zone in self.strongholds:
            own = self.troops(zone)
            guards.update(unit.id for unit in self.garrison(zone, self.force(zone, (unit.id for unit in own)), own))
        return guards

    def troops(self, zone: str) -> list[Unit]:
        """Those under orders in this turn, cheapest first."""
        plan = self.plan
        own = (unit for unit in self.units.get(zone, ()) if unit.power in plan.powers and is_troop(plan.kind(unit)))
        return sorted(own, key=lambda unit: plan.kind(unit).cost)
