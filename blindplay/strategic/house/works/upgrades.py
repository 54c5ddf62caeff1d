"""Where there are both pillboxes and fortresses, the one gives way to the other (FW-PIL-5, FW-FOR-1)."""

from collections.abc import Iterable

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.packs import Pack
from blindplay.engine.prompts import Item, Line
from blindplay.strategic.economy import placement, purchase
from blindplay.strategic.house.works.defences import find
from blindplay.strategic.house.works.fortress import FORTRESS
from blindplay.strategic.house.works.pillbox import PILLBOX
from blindplay.strategic.plan import Command, Count, Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Unit

UPGRADE_COST = 10


class PullDown(Step, tag="fw.pull_down"):
    work: str

    def run(self, referee: Referee, /) -> Steps:
        referee.use_up(referee.units[self.work])
        return None


def replace_pillbox(plan: placement.PlacementPlan, unit: Unit, zone: str) -> None:
    """FW-FOR-1."""
    if unit.type == PILLBOX.name and find(plan, zone, FORTRESS):
        raise plan.refuse(unit, f"cannot go in {zone}, which has a fortress", "FW-FOR-1")
    if unit.type == FORTRESS.name and (pillbox := find(plan, zone, PILLBOX)):
        if not plan.start.units[pillbox.id].zone or plan.start.moving is None:
            raise plan.refuse(unit, f"cannot go in {zone}, which has a new pillbox", "FW-FOR-1")
        del plan.units[pillbox.id]
        plan.steps.append(PullDown(pillbox.id))


class Strengthen(Step, tag="fw.strengthen"):
    pillbox: str

    def run(self, referee: Referee, /) -> Steps:
        referee.pay(referee.power, UPGRADE_COST, "upgrades")
        referee.units[self.pillbox].type = FORTRESS.name
        referee.turn.bought.append(FORTRESS.name)
        return None


class Upgrade(Command, frozen=True, tag="upgrade"):
    """With a `count` of 1, turn the pillbox in a territory into a fortress, damage and all (FW-PIL-5)."""

    stages = ("purchase",)
    zone: Name
    count: Count

    def enter(self, plan: purchase.PurchasePlan) -> Line:
        plan.check_zone(self.zone)
        pillbox = find(plan, self.zone, PILLBOX)
        if pillbox is None or pillbox.power != plan.power or self.count > 1:
            has = "only one" if pillbox and self.count > 1 else "no"
            raise Illegal(f"{plan.power} has {has} pillbox in {self.zone}.", "FW-PIL-5")
        if not self.count:
            return Line(f"{plan.power} leaves the pillbox in {self.zone} as it is", [self.zone])
        plan.spend(plan.power, UPGRADE_COST, f"An upgrade in {self.zone}")
        pillbox.type = FORTRESS.name
        plan.steps.append(Strengthen(pillbox.id))
        return Line(f"{plan.power} turns the pillbox in {self.zone} into a fortress", [self.zone])


def upgrades(plan: purchase.PurchasePlan) -> Iterable[Item]:
    most, note = min(1, plan.left // UPGRADE_COST), "it becomes a fortress, and keeps its damage"
    return [
        Item(f"Upgrade the pillbox in {zone}", Upgrade(zone, 0), UPGRADE_COST, most, None, plan.power, note)
        for zone in sorted(unit.zone for unit in plan.of(plan.power) if unit.zone and unit.type == PILLBOX.name)
    ]


PACK = Pack(
    "fw.upgrades",
    when={"fw.pillbox": "on", "fw.fortress": "on"},
    orders=[Upgrade],
    adds=[purchase.EXTRAS.add(upgrades), placement.CHECKS.add(replace_pillbox)],
)
