"""Anniversary's factories: damage, repair and output (ANN-SBR-1, ANN-TECH-3, ED-PLACE-1)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Item, Line
from blindplay.strategic.economy.purchase import PurchasePlan
from blindplay.strategic.editions.anniversary.units import PRODUCTION
from blindplay.strategic.plan import Command, Count, Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit

EXTRA_OUTPUT = 2
EXTRA_OUTPUT_FROM_VALUE = 3


def _is_productive(table: Table, power: str) -> bool:
    return PRODUCTION.name in table.pieces.treasuries[power].technologies


def output(table: Table, factory: Unit) -> int:
    value = table.board.zones[factory.zone].value
    extra = EXTRA_OUTPUT if _is_productive(table, factory.power) and value >= EXTRA_OUTPUT_FROM_VALUE else 0
    return max(0, value + extra - factory.damage)


def most_damage(table: Table, unit: Unit) -> int:
    return 2 * table.board.zones[unit.zone].value if unit.zone and table.has(unit, Trait.FACTORY) else 0


def wreck(referee: Referee, factory: Unit, damage: int) -> str:
    factory.damage = min(factory.damage + damage, most_damage(referee, factory))
    return f"The factory now has {factory.damage} damage."


def repair_price(plan: PurchasePlan) -> float:
    """Of one point."""
    return 0.5 if _is_productive(plan, plan.power) else 1


def _damaged(plan: PurchasePlan) -> dict[str, Unit]:
    return {unit.zone: unit for unit in plan.of(plan.power) if plan.has(unit, Trait.FACTORY) and unit.damage}


def repairs(plan: PurchasePlan) -> Iterator[Item]:
    for zone, factory in sorted(_damaged(plan).items()):
        most = min(factory.damage, int(plan.left / repair_price(plan)))
        note = f"{factory.damage} damage, so it can place {output(plan, factory)}"
        yield Item(f"Repair {zone}", Repair(zone, 0), plan.repair_price, most, power=plan.power, note=note)


class Mend(Step, tag="anniversary.mend"):
    factory: str
    points: int
    ipcs: int

    def run(self, referee: Referee, /) -> Steps:
        referee.pay(referee.power, self.ipcs, "repairs")
        referee.units[self.factory].damage -= self.points
        return None


class Repair(Command, frozen=True, tag="repair"):
    """Take `count` points of damage off the factory in a territory."""

    stages = ("purchase",)
    zone: Name
    count: Count

    def enter(self, plan: PurchasePlan) -> Line:
        plan.check_zone(self.zone)
        factory = _damaged(plan).get(self.zone)
        if factory is None:
            raise Illegal(f"{plan.power} has no damaged factory in {self.zone}.", "ANN-SBR-1")
        if self.count > factory.damage:
            raise plan.refuse(factory, f"has only {factory.damage} damage to repair", "ANN-SBR-1")
        plan.steps.append(Mend(factory.id, self.count, plan.repair(factory, self.count, "factories")))
        return Line(f"{plan.power} repairs {self.count} damage in {self.zone}", [self.zone])
