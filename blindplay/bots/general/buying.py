"""The purchase: a safe capital, eyes, a way overseas, room to build, and then the best army for what is left."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import ceil, log

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.bearings import Bearings, spread
from blindplay.bots.general.placing import factory_site, slipway
from blindplay.bots.general.reckoning import Force, is_troop, joined
from blindplay.bots.general.situation import Situation
from blindplay.engine.orders import Order
from blindplay.strategic.economy.purchase import Buy, PurchasePlan
from blindplay.strategic.units import Trait, UnitType, tally
from spy.rules import tables

RISK_AT_HOME = 0.4
RISK_TO_NEW_SHIPS = 0.35
IPCS_A_TRANSPORT = 7
"""Of income, which keep one busy."""
IPCS_A_PLACE = 5.5
"""With more income than this for each unit that can be placed, another factory pays."""
IPCS_A_SPY_PLANE = 20
OFFENCE = 0.6
"""How much an army is chosen for its attack, and not its defence."""
IN_THE_AIR = 0.2
"""The least share of an army's worth."""
MOST_WEIGHED = 30
"""Units chosen one by one. A larger purchase is of so many lots."""


class Purchase:
    def __init__(self, plan: PurchasePlan, *, spies: bool) -> None:
        self.plan, self.situation, self.spies = plan, Situation(plan), spies
        self.bearings = Bearings(self.situation)
        self.kinds = [plan.model(plan.power, name) for name in plan.rules.for_sale(plan.power)]
        self.income = plan.income(plan.power)
        self.owned = tally(plan.of(plan.power))
        self.left = plan.left
        self.room = sum(self.situation.yards.values()) - len(self.situation.units.get("", ()))
        self.bought: Counter[str] = Counter()
        self.ports = [yard for yard in self.situation.yards if yard not in self.bearings.mainland]

    def orders(self, repairs: Iterable[Order]) -> list[Order]:
        batch = Batch(self.plan)
        for repair in repairs:
            batch.give([repair])
        self.room += int((self.left - batch.plan.left) / self.plan.repair_price)
        self.left = batch.plan.left
        if self.plan.stage == "bid":
            self.room = self.left
            self._raise_army(OFFENCE, self.room)
        elif self._is_besieged():
            self._raise_army(0, self.room)
        else:
            self._buy_eyes()
            self._buy_factory()
            saving = not self._buy_fleet() and self.left < 2 * self.income
            if not saving:
                self._buy_plane()
                self._raise_army(OFFENCE, self._troops_wanted())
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
        return any(situation.danger(zone, situation.force(zone)) > RISK_AT_HOME for zone in capitals)

    def _buy_eyes(self) -> None:
        plane = self._cheapest(lambda kind: kind.name == tables.SPY_PLANE.name)
        if self.spies and plane and self.owned[plane.name] < self.income // IPCS_A_SPY_PLANE:
            self._buy(plane)

    def _buy_factory(self) -> None:
        factory = self._cheapest(lambda kind: Trait.FACTORY in kind.traits)
        cramped = self.income > IPCS_A_PLACE * sum(self.situation.yards.values())
        site = factory_site(self.bearings) if factory else None
        remote = len(self.ports) == len(self.situation.yards) and factory and self.income >= 2 * factory.cost
        if site in self.bearings.mainland and (cramped or remote):
            self.room += 1  # it takes no place at another
            self.room -= not self._buy(factory)

    def _buy_fleet(self) -> bool:
        """Transports for stranded troops, and warships to keep them afloat. False if they are worth saving up for."""
        situation, plan = self.situation, self.plan
        transport, sea = self._cheapest(lambda kind: kind.hold), slipway(self.bearings)
        if not (transport and self.ports and sea):
            return True
        stranded = self._stranded()
        made = min(sum(situation.yards[port] for port in self.ports), self.income // 6)
        wanted = min(self.income // IPCS_A_TRANSPORT + stranded // 4, ceil((stranded + made) / transport.hold) * 2)
        count = max(0, min(wanted - self.owned[transport.name], self.left * 2 // 3 // transport.cost))
        nearby = (unit for zone in [sea, *plan.board.seas(sea)] for unit in situation.units.get(zone, ()))
        fleet = tally(u for u in nearby if plan.is_combatant(u) and (u.power == plan.power or u.zone == sea))
        if not count and not fleet[transport.name]:
            return True
        for transports in range(count, -1 if fleet[transport.name] else 0, -1):
            escort = self._escort(sea, joined(fleet, {transport.name: transports}), transports * transport.cost)
            if escort is not None:
                for kind in [*escort, *[transport] * transports]:
                    self._buy(kind)
                return True
        return len(self.ports) < len(situation.yards)

    def _escort(self, sea: str, fleet: Force, spent: int) -> list[UnitType] | None:
        """The warships that make a fleet safe, or none if they cost too much."""
        escort: list[UnitType] = []
        warships = [k for k in self.kinds if k.domain == "sea" and k.defence > 1 and Trait.SUBMERGES not in k.traits]

        def strength(force: Force) -> float:
            return self.situation.reckoner.line(force, attacking=False).strength

        ashore = (unit for unit in self.plan.of(self.plan.power) if self.plan.needs_deck(unit) and not unit.aboard)
        planes = [
            unit.type for unit in ashore if unit.zone in self.plan.board.distances(sea, self.plan.kind(unit).move)
        ]

        def manned(kind: UnitType) -> Force:
            return Counter([kind.name, *planes[: kind.deck]])

        while self.situation.danger(sea, fleet) > RISK_TO_NEW_SHIPS:
            affordable = [kind for kind in warships if spent + kind.cost <= self.left]
            if not affordable:
                return None
            best = max(affordable, key=lambda k: (strength(joined(fleet, manned(k))) - strength(fleet)) / k.cost)
            escort.append(best)
            fleet, spent, planes = joined(fleet, manned(best)), spent + best.cost, planes[best.deck :]
        return escort

    def _buy_plane(self) -> None:
        worth, types = self.situation.reckoner.worth, self.plan.rules.types
        army = {name: count for name, count in self.owned.items() if types[name].domain != "sea"}
        air = {name: count for name, count in army.items() if types[name].domain == "air"}
        plane = self._cheapest(lambda kind: kind.domain == "air" and kind.attack)
        if plane and worth(air) < IN_THE_AIR * worth(army) and self.left >= 2.5 * plane.cost:
            self._buy(plane)

    def _stranded(self) -> int:
        """The troops that wait, or could wait, at the ports."""
        situation, homeland = self.situation, spread(dict.fromkeys(self.ports, 1), self.bearings.roads, 1)
        return sum(unit.id not in situation.guards for zone in homeland for unit in situation.troops(zone))

    def _troops_wanted(self) -> int:
        """Those that could march to the war, and those that transports could take in this turn and the next."""
        situation, types = self.situation, self.plan.rules.types
        berths = sum(types[name].hold * count for name, count in (self.owned + self.bought).items())
        marching = sum(room for yard, room in situation.yards.items() if yard not in self.ports)
        uneasy = any(situation.danger(port, situation.force(port)) > situation.strongholds[port] for port in self.ports)
        return self.room if uneasy else marching + max(0, 2 * berths - self._stranded())

    def _raise_army(self, offence: float, troops: int) -> None:
        """Each time, the unit that adds most for the money or the factory room that it takes, whichever is scarcer."""
        reckoner = self.situation.reckoner
        kinds = [k for k in self.kinds if k.hits and (is_troop(k) or k.domain == "air") and k.attack]
        army = joined({kind.name: self.owned[kind.name] + self.bought[kind.name] for kind in kinds})

        def strength(force: Force) -> float:
            attack, defence = (reckoner.line(force, attacking=each).strength for each in (True, False))
            return offence * log(1 + attack) + (1 - offence) * log(1 + defence)

        def merit(kind: UnitType) -> float:
            reach = 1 + offence * (min(kind.move, 4) - 1) * 0.25
            added = strength(joined(army, {kind.name: 1})) - strength(army)
            return added * reach / max(kind.cost, self.left / self.room)

        lot = 1 + min(self.room, self.left // min((kind.cost for kind in kinds), default=1)) // MOST_WEIGHED
        while self.room > 0 and (able := [k for k in kinds if k.cost <= self.left and (troops > 0 or not is_troop(k))]):
            best = max(able, key=merit)
            count = min(lot, self.room, self.left // best.cost)
            if self._buy(best, count):
                army[best.name] += count
                troops -= count * is_troop(best)
            else:
                kinds.remove(best)
