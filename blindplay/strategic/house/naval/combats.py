"""What the separate combats share: each has its own units, and ends with its planes on the ground."""

from collections.abc import Sequence
from typing import ClassVar

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Line
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.combat import HELD, Combat
from blindplay.strategic.house.naval.air_range import ShortRange
from blindplay.strategic.movement.bars import Bar
from blindplay.strategic.movement.carrying_out import carry_out
from blindplay.strategic.movement.orders import Raid, Rocket
from blindplay.strategic.movement.phases import ChooseMoves, CombatMovement, CombatPlan, HomingPlan, TouchDown
from blindplay.strategic.movement.stranding import lose_if_aloft
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Mark, Unit

HAS_FLOWN = Bar("flown", "has flown its one mission of the turn", "NAV-SEQ-3")


class SeparatePlan(ShortRange, CombatPlan):
    raids: ClassVar[bool] = False
    sails: ClassVar[bool] = False

    @property
    def naval(self) -> bool:
        return self.sails

    def objection(self, unit: Unit) -> Illegal | None:
        """Why the unit has no part in this phase."""
        return None

    def take(self, ids: Sequence[str]) -> list[Unit]:
        units = super().take(ids)
        for refusal in filter(None, map(self.objection, units)):
            raise refusal
        return units

    def can_act(self, unit: Unit) -> bool:
        return super().can_act(unit) and bool(self.raids or self.kind(unit).hits) and not self.objection(unit)

    def add(self, order: Order, /) -> Line:
        if isinstance(order, Raid | Rocket) and not self.raids:
            raise Illegal("Raids and rockets belong to Air Combat.", "NAV-AIR-1")
        line = super().add(order)
        for plane in filter(self.is_plane, self.alive(self.routes)):
            self.check_range(plane)
        return line


def _hold_ships(referee: Referee, plan: type[SeparatePlan]) -> None:
    for ship in filter(referee.is_ship, referee.of(referee.power)) if not plan.sails else ():
        ship.mark(HELD)


class SeparateMovement(CombatMovement, tag="nav.movement"):
    question: ClassVar[type[ChooseMoves]]
    plan: ClassVar[type[SeparatePlan]]

    def begin(self, referee: Referee) -> Steps:
        """Asked even with nothing to move, since a quicker turn or a missing window would show as much."""
        _hold_ships(referee, self.plan)
        return [self.question(referee.team)]


class SeparateCombat(Combat, tag="nav.combat"):
    plan: ClassVar[type[SeparatePlan]]

    def begin(self, referee: Referee) -> Steps:
        _hold_ships(referee, self.plan)  # any that the moderator has added
        return [*referee.game.flow("combat"), FlyHome(self.plan.from_land), Regroup()]


class FlyHome(Step, tag="nav.fly_home"):
    """No window follows, and another question always does, so the enemy cannot tell whether this one was asked."""

    from_land: int

    def run(self, referee: Referee, /) -> Steps:
        planes = [unit for unit in referee.of(referee.power) if referee.is_plane(unit) and not unit.aboard]
        for plane in planes:
            if referee.board.is_sea(plane.zone):  # perhaps only because its carrier has sunk
                plane.mark(Mark.ATTACKING)
        aloft = any(Mark.ATTACKING in plane.marks for plane in planes)
        return [LandPlanes(referee.team, self.from_land)] if aloft else None


class HomewardPlan(ShortRange, HomingPlan):
    stage = "landing"
    title = "Land the Planes"
    joint = False

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        assert view.question and isinstance(view.question.step, LandPlanes)
        self.from_land = view.question.step.from_land

    def is_spent(self, unit: Unit) -> bool:
        return not (self.is_plane(unit) and Mark.ATTACKING in unit.marks)

    def check_free(self, unit: Unit) -> None:
        if self.is_spent(unit):
            raise self.refuse(unit, "is not a plane on its way home from this combat", "NAV-SEQ-3")

    def add(self, order: Order, /) -> Line:
        line = super().add(order)
        for plane in self.alive(self.routes):
            self.check_range(plane)
        return line


class LandPlanes(ChooseMoves, tag="nav.land_planes"):
    plan = HomewardPlan
    text = "They come down now, with the same range as they had on the way out, and move no more this turn."

    from_land: int

    def resolve(self, referee: Referee, plan: HomewardPlan, /) -> Steps:
        return [*carry_out(referee, plan), TouchDown()]


class Regroup(Step, tag="nav.regroup"):
    """Planes that did not get down are lost, and nothing of this combat's attacks carries over into the next."""

    def run(self, referee: Referee, /) -> Steps:
        for unit in referee.of(referee.power):
            flown = referee.is_plane(unit) and Mark.ATTACKING in unit.marks
            unit.marks = tuple(mark for mark in unit.marks if mark not in (Mark.ATTACKING, Mark.RAIDING, HELD))
            if flown:
                unit.mark(Mark.DONE, Mark.IDLE, HAS_FLOWN.mark)
                lose_if_aloft(referee, unit)
        return None
