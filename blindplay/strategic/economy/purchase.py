"""Buying units, which wait in the reserve until they are placed (CORE-BUY-1)."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import ceil

from blindplay.engine.agenda import Question, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.knowledge import Record, among
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Item, Line, Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.economy.placement import factories
from blindplay.strategic.economy.siting import places
from blindplay.strategic.plan import Command, Count, Name, Plan
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.turn import Phase
from blindplay.strategic.units import RESERVE, Trait, Unit, UnitType

MOST_COUNTED = 1000
"""In one order."""

REMINDERS = Slot[str]("reminders on the purchase screen")
NOTES = Slot[tuple[str, str]]("unit types, with what the purchase screen says of them in place of their numbers")
EXTRAS = Slot[Callable[["PurchasePlan"], Iterable[Item]]]("things to buy besides units")
LAST_EXTRAS = Slot[Callable[["PurchasePlan"], Iterable[Item]]]("those that are listed after the units")
REPAIR_PRICE = Slot[Callable[["PurchasePlan"], float]]("what a point of damage costs to mend, if not 1 IPC")
WARNINGS = Slot[Callable[["PurchasePlan"], Iterable[str]]]("warnings about a purchase")


class Purchases(Record, tag="purchases"):
    """What each of a team's own powers last bought."""

    last: dict[str, dict[str, int]] = {}


class PurchasePlan(Plan):
    stage = "purchase"
    title = "Purchase Units"

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.powers = [power for power in self.powers if rules.powers[power].has_turn]
        self.left = self.picture.treasuries[self.power].ipcs
        self.bought: list[tuple[str, str]] = []
        """The power and type of each unit."""
        self.repaired: dict[str, int] = {}
        """Points of damage, by what they are taken off."""

    def position(self) -> None:
        return None

    def check_buyer(self, power: str) -> None:
        if power not in self.powers:
            raise Illegal(f"{power!r} cannot buy anything now.", "CORE-BUY-1")

    def spend(self, power: str, ipcs: int, what: str) -> None:
        self.check_buyer(power)
        if ipcs > self.left:
            raise Illegal(f"{what} would cost {ipcs} IPCs, and only {self.left} are left.", "CORE-BUY-1")
        self.left -= ipcs

    @property
    def repair_price(self) -> float:
        prices = self.rules.added(REPAIR_PRICE)
        return prices[-1](self) if prices else 1

    def repair(self, unit: Unit, points: int, bill: str) -> int:
        """Returns the cost. The turn's whole `bill` is rounded up, not each repair."""
        before, price = self.repaired.get(bill, 0), self.repair_price
        ipcs = ceil((before + points) * price) - ceil(before * price)
        self.spend(self.power, ipcs, f"Repairs in {unit.zone}")
        self.repaired[bill] = before + points
        unit.damage -= points
        return ipcs

    def model(self, power: str, type_name: str) -> UnitType:
        """With the power's technologies, and so at its price."""
        return self.rules.priced(power, type_name, self.picture.treasuries[power].technologies)

    def most(self, power: str, kind: UnitType) -> int:
        """How many more the power may own."""
        if kind.limit is None:
            return self.left // kind.cost
        owned = sum(unit.type == kind.name for unit in self.of(power)) + self.bought.count((power, kind.name))
        return max(0, kind.limit - owned)

    def items(self, power: str) -> list[Item]:
        notes = dict(self.rules.added(NOTES))
        return [
            Item(
                kind.label[0].upper() + kind.label[1:],
                Buy(kind.name, 0, power),
                kind.cost,
                min(self.most(power, kind), self.left // kind.cost, MOST_COUNTED),
                kind.name,
                power,
                notes.get(kind.name) or _stats(kind),
            )
            for kind in (self.model(power, name) for name in self.rules.for_sale(power))
        ]

    def warnings(self) -> list[str]:
        waiting = [unit.type for unit in self.of(self.power) if not unit.zone] + [name for _, name in self.bought]
        units = places(self.rules, waiting)
        room = sum(factories(self, self.power).values())
        crowded = f"Your factories can place {room} of these {units} units this turn (ED-PLACE-1)."
        found = [crowded] if self.bought and units > room else []
        return found + [text for warn in self.rules.added(WARNINGS) for text in warn(self)]

    def as_last_time(self) -> list[Option]:
        record = among(self.view.records, Purchases)
        counts = record.last.get(self.power, {})
        orders = [Buy(name, count, self.power) for name, count in counts.items()]
        return [Option(f"As last time: {self.listed(counts)}", orders)] if orders and self.takes(orders) else []

    def deliver(self, referee: Referee) -> None:
        for power, type_name in self.bought:
            referee.create(type_name, power, RESERVE)


def _stats(kind: UnitType) -> str:
    if Trait.FACTORY in kind.traits and not kind.hits:
        return "places as many units a turn as its territory is worth"
    fights = f"attack {kind.attack}, defence {kind.defence}, " if kind.hits else ""
    return f"{fights}move {kind.move}" + (f", at most {kind.limit}" if kind.limit else "")


class Buy(Command, frozen=True, tag="buy"):
    """`power` is needed only in a bid."""

    stages = ("purchase", "bid")
    type: Name
    count: Count
    power: Name | None = None

    def enter(self, plan: PurchasePlan) -> Line:
        if self.type not in plan.rules.types:
            raise Illegal(f"There is no unit {self.type!r}. There are: {', '.join(plan.rules.types)}.", "CORE-BUY-1")
        power = self.power or plan.power
        plan.check_buyer(power)
        kind = plan.model(power, self.type)
        if self.type not in plan.rules.for_sale(power):
            raise Illegal(f"{power} cannot buy {kind.counted('any')}.", "CORE-BUY-1")
        if kind.limit and self.count > plan.most(power, kind):
            raise Illegal(f"{power} may own at most {kind.counted(kind.limit)}, placed or not.", "TURN-3")
        plan.spend(power, kind.cost * self.count, kind.counted(self.count))
        plan.bought += [(power, self.type)] * self.count
        return Line(f"{power} buys {kind.counted(self.count)}")


class PurchaseUnits(Phase, tag="purchase_units"):
    title = PurchasePlan.title

    def begin(self, referee: Referee) -> Steps:
        asked = [ChoosePurchase(referee.team)] if referee.holds_capital(referee.power) else []
        return [*referee.game.flow("purchase_begins"), *asked]


class ChoosePurchase(Question, tag="choose_purchase"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        plan = self.draft(rules, view)
        text = " ".join(["What you leave unspent carries over.", *rules.added(REMINDERS)])
        first, last = ([item for each in rules.added(slot) for item in each(plan)] for slot in (EXTRAS, LAST_EXTRAS))
        return Prompt(
            shape="quantities",
            title=plan.title,
            text=text,
            power=plan.power,
            options=plan.as_last_time(),
            items=[*first, *plan.items(plan.power), *last],
            budget=plan.left,
        )

    def draft(self, rules: Rulebook, view: AnyView) -> PurchasePlan:
        return PurchasePlan(rules, view)

    def resolve(self, referee: Referee, plan: PurchasePlan, /) -> Steps:
        referee.pay(referee.power, sum(plan.model(*each).cost for each in plan.bought), "units")
        referee.turn.bought = [type_name for _, type_name in plan.bought]
        if plan.bought:
            referee.game.record(Purchases, self.team).last[plan.power] = dict(Counter(referee.turn.bought))
        plan.deliver(referee)
        return plan.steps
