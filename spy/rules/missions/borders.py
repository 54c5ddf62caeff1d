"""Looks across a border (BORDER-1, BORDER-2)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.economy.purchase import PurchasePlan
from blindplay.strategic.plan import Command, Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Unit
from spy.rules import tables
from spy.rules.missions.plan import Missions, SpyingPlan
from spy.rules.reports import left_out

REMINDER = f"Keep {tables.LOOK_FEE} IPC for each border look beyond the free ones (BORDER-2)."


def _fee(plan: SpyingPlan, territory: str) -> int:
    per_territory = plan.rules.settings["blind.free_looks"] == "territory"
    used = territory in plan.looks.values() if per_territory else bool(plan.looks)
    return tables.LOOK_FEE if used else 0


def _is_lookout(plan: SpyingPlan, unit: Unit) -> bool:
    return plan.is_combatant(unit) and plan.board.is_land(unit.zone)


class Look(Command, frozen=True, tag="look"):
    stages = ("spying",)
    unit: Name
    target: Name

    def enter(self, plan: SpyingPlan) -> Line:
        plan.check_zone(self.target)
        [unit] = plan.take([self.unit])
        if not _is_lookout(plan, unit):
            raise plan.refuse(unit, "cannot look across a border: only troops in a territory can", "BORDER-2")
        plan.send(unit)
        if self.target not in plan.board.lands(unit.zone) or not plan.is_hostile(self.target, plan.team):
            raise plan.refuse(unit, f"cannot look into {self.target}, which is not enemy land next to it", "BORDER-1")
        if self.target in plan.looks:
            raise Illegal(f"{self.target} is already being looked into this turn.", "BORDER-2")
        fee, treasury = _fee(plan, unit.zone), plan.picture.treasuries[plan.power]
        if fee > treasury.ipcs:
            raise plan.refuse(unit, f"would need {fee} IPC to look into {self.target}, and none is left", "BORDER-1")
        treasury.ipcs -= fee
        plan.fees += fee
        plan.looks[self.target] = unit.zone
        return Line(
            f"Look from {unit.zone} into {self.target}" + (f", for {fee} IPC" if fee else ""), [unit.zone, self.target]
        )


class RollLooks(Step, tag="blind.roll_looks"):
    def run(self, referee: Referee, /) -> Steps:
        missions = referee.game.record(Missions)
        missions.left_out = {zone: left_out(referee, referee.team, zone) for zone in sorted(missions.looks)}
        return None


def propose(plan: SpyingPlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    lookouts = [unit for unit in units if _is_lookout(plan, unit) and unit.id not in plan.busy]
    if len(via) == 1 and lookouts and (via[0] in plan.board.lands(lookouts[0].zone) or not plan.is_plane(lookouts[0])):
        unit = min(lookouts, key=plan.is_plane)
        fee = _fee(plan, unit.zone)
        yield Option(f"Look into {via[0]} ({f'{fee} IPC' if fee else 'free'})", [Look(unit.id, via[0])], via[0])


def suggest(plan: SpyingPlan) -> Option | None:
    """The free looks, by land units; territories with least choice pick first, and pick the richest."""
    plan = plan.fork()
    troops = (unit for unit in plan.commanded() if _is_lookout(plan, unit) and plan.is_land_unit(unit))
    lookouts = {unit.zone: unit for unit in troops if unit.id not in plan.busy}
    expected = [errand.findings for errand in plan.errands] + [sortie.findings for sortie in plan.sorties]
    visited = {zone for findings in expected for zone in findings.zones}

    def unseen(zone: str) -> list[str]:
        hostile = (each for each in plan.board.lands(zone) if plan.is_hostile(each, plan.team))
        return [each for each in hostile if each not in plan.looks and each not in visited]

    orders = []
    while able := [zone for zone in lookouts if unseen(zone) and not _fee(plan, zone)]:
        zone = min(able, key=lambda each: len(unseen(each)))
        orders.append(Look(lookouts.pop(zone).id, max(unseen(zone), key=lambda each: plan.board.zones[each].value)))
        plan.add(orders[-1])
    return Option("Take the free border looks", orders) if orders else None


def warn(purchase: PurchasePlan) -> Iterator[str]:
    """When a purchase leaves nothing for the looks that the free ones cannot cover."""
    if not purchase.bought or purchase.left >= tables.LOOK_FEE:
        return
    plan = SpyingPlan(purchase.rules, purchase.view)
    plan = plan.after(free.orders) if (free := suggest(plan)) else plan
    spare = {unit.zone for unit in plan.commanded() if _is_lookout(plan, unit) and unit.id not in plan.busy}
    unseen = {zone for here in spare for zone in plan.board.lands(here) if plan.is_hostile(zone, plan.team)}
    if unseen := unseen - set(plan.looks):
        more = f"{len(unseen)} enemy neighbour{'s' * (len(unseen) > 1)}"
        yield f"No IPC is kept for border looks, and the free ones leave {more} unseen (BORDER-2)."
