"""The purchase: a safe capital, eyes, a way overseas, room to build, and then the best army for what is left."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import ceil, log

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.placing import factory_site, slipway
from blindplay.bots.general.reckoning import Force, is_troop, joined
from blindplay.bots.general.situation import Situation
from blindplay.engine.orders import Order
from blindplay.strategic.economy.purchase import Buy, PurchasePlan
from blindplay.strategic.units import Trait, UnitType, tally
from spy.rules import tables

RISK_AT_HOME = 0.3
RISK_TO_NEW_SHIPS = 0.35
IPCS_A_TRANSPORT = 7
"""Of income, which keep one busy."""
IPCS_A_PLACE = 5.5
"""With more income than this for each unit that can be placed, another factory pays."""
IPCS_A_SPY_PLANE = 20
MOST_WEIGHED = 30
"""Units chosen one by one. A larger purchase is of so many lots."""


class Purchase:
    def __init__(self, plan: PurchasePlan, *, spies: bool) -> None:
        self.plan, self.situation, self.spies = plan, Situation(plan), spies
        self.kinds = [plan.model(plan.power, name) for name in plan.rules.for_sale(plan.power)]
        self.income = plan.income(plan.power)
        self.owned = tally(plan.of(plan.power))
        self.left = plan.left
        self.room = sum(self.situation.yards.values()) - len(self.situation.units.get("", ()))
        self.bought: Counter[str] = Counter()

    def orders(self, repairs: Iterable[Order]) -> list[Order]:
        batch = Batch(self.plan)
        for repair in repairs:
            batch.give([repair])
        self.room += int((self.left - batch.plan.left) / self.plan.repair_price)
        self.left = batch.plan.left
        if self.plan.stage == "bid":
            self.room = self.left
        elif self._is_besieged():
            self._raise_army(offence=0)
        else:
            self._buy_eyes()
            self._buy_factory()
            self._buy_fleet()
        self._raise_army(offence=0.6)
        for name, count in self.bought.items():
            batch.give([Buy(name, count, self.plan.power)])
        return batch.finish()

    def _buy(self, kind: UnitType | None, count: int = 1) -> bool:
        if kind is None or kind.cost * count > self.left or count > self.room:
            return False
        if kind.limit and self.owned[kind.name] + self.bought[kind.name] + count > kind.limit:
            return False
        self.left, self.room = self.left - kind.cost * count, self.room - count
        self.bought[kind.name] += count
        return True

    def _cheapest(self, test: Callable[[UnitType], object]) -> UnitType | None:
        return min(filter(test, self.kinds), key=lambda kind: kind.cost, default=None)

    def _is_besieged(self) -> bool:
        situation = self.situation
        capitals = situation.capitals.intersection(situation.yards)
        return any(situation.danger(zone, situation.force(zone)) > RISK_AT_HOME + 0.2 for zone in capitals)

    def _buy_eyes(self) -> None:
        plane = self._cheapest(lambda kind: kind.name == tables.SPY_PLANE.name)
        if self.spies and plane and self.owned[plane.name] < self.income // IPCS_A_SPY_PLANE:
            self._buy(plane)

    def _buy_factory(self) -> None:
        factory = self._cheapest(lambda kind: Trait.FACTORY in kind.traits)
        cramped = self.income > IPCS_A_PLACE * sum(self.situation.yards.values())
        remote = not self.situation.mainland.intersection(self.situation.yards) and self.income >= 30
        site = factory_site(self.situation)
        if factory and site and (cramped or (remote and site in self.situation.mainland)):
            self.room += 1  # it takes no place at another
            self.room -= not self._buy(factory)

    def _buy_fleet(self) -> None:
        """Transports for the troops that cannot march to the war, if warships can be had to keep them afloat."""
        situation, plan = self.situation, self.plan
        transport = self._cheapest(lambda kind: kind.hold)
        ports = [yard for yard in situation.yards if yard not in situation.mainland]
        sea = slipway(situation)
        if not (transport and ports and sea):
            return
        stranded = sum(len(situation.troops(zone)) for zone in situation.pull if zone not in situation.mainland)
        made = min(sum(situation.yards[port] for port in ports), self.income // 6)
        wanted = min(self.income // IPCS_A_TRANSPORT + stranded // 8, ceil((stranded + made) / transport.hold))
        count = max(0, min(wanted - self.owned[transport.name], self.left // 2 // transport.cost))
        nearby = (unit for zone in [sea, *plan.board.seas(sea)] for unit in situation.units.get(zone, ()))
        fleet = tally(u for u in nearby if plan.is_combatant(u) and (u.power == plan.power or u.zone == sea))
        if not count and not fleet[transport.name]:
            return
        for transports in range(count, -1, -1):
            escort = self._escort(sea, joined(fleet, {transport.name: transports}), transports * transport.cost)
            if escort is not None:
                for kind in [*escort, *[transport] * transports]:
                    self._buy(kind)
                return

    def _escort(self, sea: str, fleet: Force, spent: int) -> list[UnitType] | None:
        """The warships that make a fleet safe, or none if they cost too much."""
        escort: list[UnitType] = []
        warships = [k for k in self.kinds if k.domain == "sea" and k.defence > 1 and Trait.SUBMERGES not in k.traits]

        def strength(force: Force) -> float:
            return self.situation.reckoner.line(force, attacking=False).strength

        while self.situation.danger(sea, fleet) > RISK_TO_NEW_SHIPS:
            affordable = [kind for kind in warships if spent + kind.cost <= self.left]
            if not affordable:
                return None
            best = max(affordable, key=lambda k: (strength(joined(fleet, {k.name: 1})) - strength(fleet)) / k.cost)
            escort.append(best)
            fleet, spent = joined(fleet, {best.name: 1}), spent + best.cost
        return escort

    def _raise_army(self, offence: float) -> None:
        """Each time, the unit that adds most for the money or the factory room that it takes, whichever is scarcer."""
        reckoner = self.situation.reckoner
        kinds = [k for k in self.kinds if k.hits and (is_troop(k) or k.domain == "air") and k.attack]
        army = joined({kind.name: self.owned[kind.name] + self.bought[kind.name] for kind in kinds})
        stranded = not self.situation.mainland.intersection(self.situation.yards)

        def strength(force: Force) -> float:
            attack, defence = (reckoner.line(force, attacking=each).strength for each in (True, False))
            return offence * log(1 + attack) + (1 - offence) * log(1 + defence)

        def merit(kind: UnitType) -> float:
            reach = 1 + offence * (min(kind.move, 4) - 1) * (0.35 if stranded and kind.domain == "air" else 0.25)
            added = strength(joined(army, {kind.name: 1})) - strength(army)
            return added * reach / max(kind.cost, self.left / self.room)

        lot = 1 + min(self.room, self.left // min((kind.cost for kind in kinds), default=1)) // MOST_WEIGHED
        while self.room > 0 and (affordable := [kind for kind in kinds if kind.cost <= self.left]):
            best = max(affordable, key=merit)
            count = min(lot, self.room, self.left // best.cost)
            if self._buy(best, count):
                army[best.name] += count
            else:
                kinds.remove(best)
