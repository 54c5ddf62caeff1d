"""What the field works have in common: where they may stand, and their part in a battle."""

from collections.abc import Callable, Collection
from itertools import groupby
from typing import ClassVar

from blindplay.engine.agenda import Halt, Steps, Throw
from blindplay.engine.orders import Order
from blindplay.strategic.battle.fire import wait_for_dice
from blindplay.strategic.battle.sides import BattleStep, current
from blindplay.strategic.battle.works import shelters
from blindplay.strategic.economy.placement import PlacementPlan
from blindplay.strategic.economy.siting import IN_PLACE, WAITS
from blindplay.strategic.movement.orders import Move, Unload
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle, Shot, Volley
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit, UnitType

WORK = (Trait.FIELD_WORK, Trait.INERT, WAITS)
"""The traits of every work."""
DUG_IN = (*WORK, IN_PLACE)
"""Those of one that needs no factory (FW-GEN-2)."""


def find(table: Table, zone: str, kind: UnitType) -> Unit | None:
    return next((unit for unit in table.at(zone) if unit.type == kind.name), None)


def one_per_territory(kind: UnitType, rule: str) -> Callable[[PlacementPlan, Unit, str], None]:
    """A check of placement. An ally's piece counts too (FW-GEN-2)."""

    def check(plan: PlacementPlan, unit: Unit, zone: str) -> None:
        if unit.type == kind.name and find(plan, zone, kind):
            raise plan.refuse(unit, f"cannot go in {zone}, which already has one", rule)

    return check


def never_together(kind: UnitType, rule: str) -> Callable[[MovePlan, Order], None]:
    """The same check, for a work that moves."""

    def check(plan: MovePlan, order: Order) -> None:
        for unit in plan.alive(order.units) if isinstance(order, Move | Unload) else ():
            if unit.type == kind.name and sum(each.type == kind.name for each in plan.at(unit.zone)) > 1:
                raise plan.refuse(plan.start.units[unit.id], f"cannot join another in {unit.zone}", rule)

    return check


class WorkStep(BattleStep):
    """One type of work's part in a battle. Where there is none, it does nothing."""

    kind: ClassVar[UnitType]
    fires_early = True

    @classmethod
    def is_idle(cls, present: Collection[UnitType]) -> bool:
        return all(each.name != cls.kind.name for each in present)

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if work := find(referee, battle.zone, self.kind):
            self.defend(referee, battle, work)
        return None

    def defend(self, referee: Referee, battle: Battle, work: Unit) -> None:
        raise NotImplementedError


class TakeShelter(WorkStep):
    """After the line-up: the battle shows the work and its damage, and from now on it absorbs hits (FW-FOG-3)."""

    def defend(self, referee: Referee, battle: Battle, work: Unit) -> None:
        if battle.defender.units:
            battle.works.append(work.id)
            battle.defender.began = referee.stacks(
                referee.alive({*battle.defender.units, *ids(shelters(referee, battle))})
            )


class OneDieEach(WorkStep):
    """Fire before the first round, in which each die belongs to one target."""

    title: ClassVar[str]

    def targets(self, referee: Referee, battle: Battle) -> list[Unit]:
        raise NotImplementedError

    def strike(self, referee: Referee, battle: Battle, victims: list[Unit]) -> None:
        """Deal with the targets of one type that were hit."""
        raise NotImplementedError

    def halt(self, referee: Referee, /) -> Halt | None:
        battle = current(referee)
        if not (work := find(referee, battle.zone, self.kind)):
            return None
        needs = referee.kind(work).flak
        runs = [list(run) for _, run in groupby(self._in_id_order(referee, battle), lambda unit: unit.type)]
        throws = [Throw(f"at {needs}, on {referee.named(run)}", len(run), needs) for run in runs]
        return wait_for_dice(referee, self.title, throws)

    def defend(self, referee: Referee, battle: Battle, work: Unit) -> None:
        if not (targets := self._in_id_order(referee, battle)):
            return
        needs, real = referee.kind(work).flak, referee.game.has_real_dice
        rolled = list(zip(targets, referee.game.roll(f"{battle.zone}: {self.title}", len(targets)), strict=True))
        battle.works.append(work.id)
        referee.show_technology(work, battle.attacker.team, "flak")
        # Shown by type, since the order of the ids would tell the enemy which units are older.
        for name, kind in referee.rules.types.items():
            if dice := tuple(die for unit, die in rolled if unit.type == name):
                victims = [unit for unit, die in rolled if unit.type == name and die <= needs]
                shot = Shot(work.type, needs, dice, len(victims), real)
                title = f"{self.title} against {kind.counted(len(dice))}"
                battle.volleys.append(Volley(0, title, battle.defender.team, [shot], len(victims)))
                self.strike(referee, battle, victims)

    def _in_id_order(self, referee: Referee, battle: Battle) -> list[Unit]:
        """FW-GEN-3."""
        chosen = {unit.id for unit in self.targets(referee, battle)}
        return [unit for unit in referee.units.values() if unit.id in chosen]
