"""Repairing pillboxes and fortresses (FW-PIL-2, FW-PIL-4)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Item, Line
from blindplay.strategic.economy.purchase import PurchasePlan
from blindplay.strategic.plan import Command, Count, Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Unit, UnitType


def _damaged(plan: PurchasePlan) -> dict[str, Unit]:
    return {unit.zone: unit for unit in plan.of(plan.power) if plan.kind(unit).shelter and unit.damage}


def offers(kind: UnitType, plan: PurchasePlan) -> Iterator[Item]:
    price = plan.repair_price
    for zone, work in sorted(_damaged(plan).items()):
        if work.type == kind.name:
            most, note = min(work.damage, int(plan.left / price)), f"{work.damage} of {kind.shelter} damage"
            yield Item(f"Repair the {kind.label} in {zone}", RepairWorks(zone, 0), price, most, None, plan.power, note)


class Mend(Step, tag="fw.mend"):
    work: str
    points: int
    ipcs: int

    def run(self, referee: Referee, /) -> Steps:
        referee.pay(referee.power, self.ipcs, "repairs to works")
        referee.units[self.work].damage -= self.points
        return None


class RepairWorks(Command, frozen=True, tag="repair_works"):
    """Take `count` points of damage off the pillbox or fortress in a territory."""

    stages = ("purchase",)
    zone: Name
    count: Count

    def enter(self, plan: PurchasePlan) -> Line:
        plan.check_zone(self.zone)
        work = _damaged(plan).get(self.zone)
        if work is None:
            raise Illegal(f"{plan.power} has no damaged works in {self.zone}.", "FW-PIL-2")
        if self.count > work.damage:
            raise plan.refuse(work, f"has only {work.damage} damage to repair", "FW-PIL-2")
        plan.steps.append(Mend(work.id, self.count, plan.repair(work, self.count, "works")))
        return Line(f"{plan.power} repairs {self.count} damage to the {work.type} in {self.zone}", [self.zone])
