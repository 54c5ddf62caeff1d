"""What each territory is worth, how likely it is to fall, and which way the war lies."""

import heapq
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from blindplay.bots.general.enemy import Enemy
from blindplay.bots.general.reckoning import Force, Outlook, Reckoner, is_troop, joined
from blindplay.strategic.economy.placement import factories
from blindplay.strategic.plan import Plan
from blindplay.strategic.units import Trait, Unit, tally

TURNS_OF_INCOME = 3
CITY = 10
CAPITAL = 30
"""In IPCs, as are all prizes."""
FADING = 0.7
"""What is left of a prize's pull at each step away from it."""
RISK_TO_A_CAPITAL = 0.08
RISK_TO_A_STRONGHOLD = 0.35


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
        self.yards = factories(plan, self.power)
        """The moving power's own, with their room."""
        self.capitals = {
            zone for power in plan.rules.powers_of(self.team) for zone in plan.rules.powers[power].capitals
        }

    def prize(self, zone: str) -> float:
        printed = self.board.zones[zone]
        income = printed.value * (TURNS_OF_INCOME + (zone in self.factories))
        return 1 + income + CITY * bool(printed.city) + CAPITAL * (zone in self.plan.rules.capitals)

    def force(self, zone: str, without: Iterable[str] = ()) -> Force:
        """The team's units in a zone, but for cargo and the ids given."""
        gone, plan = set(without), self.plan
        here = (unit for unit in self.units.get(zone, ()) if unit.id not in gone)
        return tally(unit for unit in here if not (unit.aboard and plan.is_land_unit(unit)))

    def assault(self, zone: str, defenders: Force) -> Outlook:
        """The enemy's outlook, if it attacks these units there with all that it has in reach."""
        return self.reckoner.outlook(self.enemy.threat_to(zone), defenders, doubt=0.2)

    def danger(self, zone: str, defenders: Force) -> float:
        """The chance that a territory falls, or that a fleet is sunk."""
        outlook, threat = self.assault(zone, defenders), self.enemy.threat_to(zone)
        at_sea, types = self.board.is_sea(zone), self.plan.rules.types
        comers = sum(count for name, count in threat.items() if at_sea or is_troop(types[name]))
        return min(1, comers) * (outlook.win if at_sea else outlook.takes)

    def exposure(self, zone: str, units: Force) -> float:
        """The IPCs that the enemy could gain by attacking them there."""
        return max(0, self.assault(zone, units).trade) * self.danger(zone, units)

    def recruits(self, zone: str) -> Force:
        """Those of the units bought this turn that a factory there could place."""
        bought = [unit for unit in self.units.get("", ()) if unit.power == self.power and not self.plan.is_ship(unit)]
        return joined(tally(bought), share=min(1, self.yards.get(zone, 0) / max(1, len(bought))))

    @cached_property
    def strongholds(self) -> dict[str, float]:
        """The territories that are worth a garrison, dearest first, each with the risk that may be run."""
        zones = (zone for zone in self.plan.start.owners if self.plan.is_friendly(zone, self.team))
        vital = [
            zone for zone in zones if zone in self.capitals or zone in self.factories or self.board.zones[zone].city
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

    @cached_property
    def pull(self) -> dict[str, float]:
        """For each territory, the best prize that can be marched to from it, faded by the way there."""
        prizes = {zone: self.prize(zone) for zone in self.enemy.owners}
        for zone in self.strongholds:
            prizes[zone] = self.prize(zone) * self.danger(zone, joined(self.force(zone), self.recruits(zone)))
        return dict.fromkeys(self.plan.start.owners, 0.0) | self.spread(prizes, self._roads, FADING)

    @cached_property
    def fronts(self) -> dict[str, float]:
        """The same as a plane flies."""
        return self.spread({zone: self.prize(zone) for zone in self.enemy.owners}, self.board.neighbours, FADING)

    @cached_property
    def ports(self) -> dict[str, float]:
        """The same for the coasts where transports would call, which are best at a factory."""
        coasts = (zone for zone in self.plan.start.owners if self.board.seas(zone) and zone not in self.mainland)
        prizes = {zone: self.fronts.get(zone, 0) * (1 + 3 * (zone in self.yards)) for zone in coasts}
        return self.spread(prizes, self._roads, FADING)

    def _roads(self, zone: str) -> list[str]:
        return [other for other in self.board.lands(zone) if other in self.plan.start.owners]

    @staticmethod
    def spread(prizes: Mapping[str, float], onward: Callable[[str], Iterable[str]], fading: float) -> dict[str, float]:
        found: dict[str, float] = {}
        queue = sorted((-prize, zone) for zone, prize in prizes.items() if prize)
        while queue:
            prize, zone = heapq.heappop(queue)
            if zone not in found:
                found[zone] = -prize
                for other in onward(zone):
                    heapq.heappush(queue, (prize * fading, other))
        return found

    @cached_property
    def mainland(self) -> set[str]:
        """The territories from which troops can march to the enemy within a few turns."""
        near = set(self.enemy.owners)
        for _ in range(4):
            near |= {other for zone in near for other in self.board.lands(zone)}
        return near
