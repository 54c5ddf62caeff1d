"""Air Combat: strikes of one round, raids and rockets (NAV-AIR-1)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.strategic.board import Path
from blindplay.strategic.house.naval.air_range import ON_A_RAID
from blindplay.strategic.house.naval.combats import SeparateCombat, SeparateMovement, SeparatePlan
from blindplay.strategic.movement.phases import ChooseCombatMoves
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit


class AirPlan(SeparatePlan):
    title = "Air Combat Movement"
    rounds = 1
    raids = True

    def objection(self, unit: Unit) -> Illegal | None:
        if self.is_plane(unit) or self.has(unit, Trait.ROCKETS):
            return None
        return self.refuse(unit, "has no part in Air Combat", "NAV-SEQ-2" if self.is_ship(unit) else "NAV-AIR-1")

    def check_march(self, unit: Unit, route: Path) -> None:
        raise self.refuse(unit, "can only fire a rocket in Air Combat", "NAV-AIR-1")

    def farthest(self, plane: Unit) -> int:
        return ON_A_RAID if self.has(plane, Trait.RAIDS) else super().farthest(plane)


class ChooseAirMoves(ChooseCombatMoves, tag="nav.choose_air_moves"):
    plan = AirPlan
    text = "Order air strikes, which last one round, and raids. A plane that flies now sits out Navy and Army."


class AirMovement(SeparateMovement, tag="nav.air_movement"):
    title, plan, question = AirPlan.title, AirPlan, ChooseAirMoves


class AirCombat(SeparateCombat, tag="nav.air_combat"):
    title, plan = "Air Combat", AirPlan
    rounds, limited_by = AirPlan.rounds, "NAV-AIR-1"

    def begin(self, referee: Referee) -> Steps:
        return [*(super().begin(referee) or ()), ForgetStrikes(len(referee.turn.fought))]


class ForgetStrikes(Step, tag="nav.forget_strikes"):
    """No ship fought in them, so they bar neither bombardment nor retreat (NAV-AMP-4)."""

    earlier_battles: int

    def run(self, referee: Referee, /) -> Steps:
        del referee.turn.fought[self.earlier_battles :]
        return None
