"""The purchase: a safe capital, eyes, a way overseas, room to build, and then the best army for what is left."""

from collections import Counter
from collections.abc import Callable
from math import log

import msgspec

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.bearings import Bearings
from blindplay.bots.general.navy import Navy
from blindplay.bots.general.placing import factory_site
from blindplay.bots.general.reckoning import Force, is_troop, joined
from blindplay.bots.general.situation import Situation
from blindplay.engine.orders import Order
from blindplay.strategic.economy.purchase import Buy, PurchasePlan
from blindplay.strategic.units import RESERVE, Trait, UnitType, tally
from spy.rules import tables

RISK_AT_HOME = 0.25
TURNS_OF_SAVING = 2
"""For a fleet that can survive its launch."""
IPCS_A_PLACE = 5.5
"""With more income than this for each unit that can be placed, another factory pays."""
WORTH_A_FACTORY = 20
"""The least pull of the war on its site."""
IPCS_AN_AGENT = 20
"""Of income, for each spy and each spy plane."""
OFFENCE = 0.6
"""How much an army is chosen for its attack, and not its defence."""
MOBILITY = 0.25
"""What each further zone of movement adds to a unit's worth in attack."""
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
        self.room = sum(self.situation.yards.values()) - len(self.situation.units.get(RESERVE, ()))
        self.bought: Counter[str] = Counter()
        self.navy = Navy(self.bearings, self.kinds)

    def orders(self) -> list[Order]:
        batch = Batch(self.plan)
        for repair in self._repairs():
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
            ships = self.navy.programme(self.left)
            for kind in ships or ():
                self._buy(kind)
            saving = ships is None and self.navy.is_marooned and self.left < TURNS_OF_SAVING * self.income
            if not saving:
                self._buy_plane()
                self._raise_army(OFFENCE, self._troops_wanted())
        for name, count in self.bought.items():
            batch.give([Buy(name, count, self.plan.power)])
        return batch.finish()

    def _repairs(self) -> list[Order]:
        """Of every factory, in full, as the prompt lists them."""
        assert self.plan.view.question
        items = self.plan.view.question.prompt.items
        orders = self.plan.rules.read_orders(
            [msgspec.to_builtins(item.order) | {"count": item.most} for item in items if item.most and not item.type]
        )
        return [order for order in orders if order.kind == "repair"]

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
        """The capital would be in danger even with half the money spent on it, and half the troops beside it."""
        situation, cheapest = self.situation, self._cheapest(is_troop)
        for zone in situation.capitals.intersection(situation.yards):
            levy = {cheapest.name: min(situation.yards[zone], self.left / 2 / cheapest.cost)} if cheapest else {}
            beside = (tally(situation.troops(other)) for other in self.plan.board.lands(zone))
            if situation.danger(zone, joined(situation.force(zone), levy, joined(*beside, share=0.5))) > RISK_AT_HOME:
                return True
        return False

    def _buy_eyes(self) -> None:
        """A spy is no use to a power that is cut off by the sea."""
        wanted = {tables.SPY_PLANE.name: self.income // IPCS_AN_AGENT}
        if not self.navy.is_marooned:
            wanted[tables.SPY.name] = self.income // IPCS_AN_AGENT
        for kind in self.kinds if self.spies else ():
            if self.owned[kind.name] < wanted.get(kind.name, 0):
                self._buy(kind)

    def _buy_factory(self) -> None:
        factory = self._cheapest(lambda kind: Trait.FACTORY in kind.traits)
        cramped = self.income > IPCS_A_PLACE * sum(self.situation.yards.values())
        if factory and (cramped or (self.navy.is_marooned and self.income >= 2 * factory.cost)):
            site = factory_site(self.bearings)
            if site and self.bearings.ashore(site) >= WORTH_A_FACTORY and self._buy(factory):
                self.room += 1  # it takes no place at another

    def _buy_plane(self) -> None:
        worth, types = self.situation.reckoner.worth, self.plan.rules.types
        army = {name: count for name, count in self.owned.items() if types[name].domain != "sea"}
        air = {name: count for name, count in army.items() if types[name].domain == "air"}
        plane = self._cheapest(lambda kind: kind.domain == "air" and kind.attack)
        if plane and worth(air) < IN_THE_AIR * worth(army) and self.left >= 2.5 * plane.cost:
            self._buy(plane)

    def _troops_wanted(self) -> int:
        """Those that could march to the war, and those that transports could take in this turn and the next."""
        situation, types = self.situation, self.plan.rules.types
        berths = sum(types[name].hold * count for name, count in (self.owned + self.bought).items())
        marching = sum(room for yard, room in situation.yards.items() if yard not in self.navy.ports)
        uneasy = any(
            situation.danger(port, situation.force(port)) > situation.strongholds[port] for port in self.navy.ports
        )
        return self.room if uneasy else marching + max(0, 2 * berths - self.navy.stranded())

    def _raise_army(self, offence: float, troops: int) -> None:
        """Each time, the unit that adds most for the money or the factory room that it takes, whichever is scarcer."""
        reckoner = self.situation.reckoner
        kinds = [k for k in self.kinds if k.hits and (is_troop(k) or k.domain == "air") and k.attack]
        army = joined({kind.name: self.owned[kind.name] + self.bought[kind.name] for kind in kinds})

        def strength(force: Force) -> float:
            attack, defence = (reckoner.line(force, attacking=each).strength for each in (True, False))
            return offence * log(1 + attack) + (1 - offence) * log(1 + defence)

        def merit(kind: UnitType) -> float:
            reach = 1 + offence * (min(kind.move, 4) - 1) * MOBILITY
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
