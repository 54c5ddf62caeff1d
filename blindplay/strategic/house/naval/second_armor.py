"""Second Armor: after the Army, tanks with a move to spare attack once more (NAV-ARM-1)."""

from blindplay.engine.errors import Illegal
from blindplay.engine.packs import Pack, Switch, after, needs
from blindplay.strategic.board import Path
from blindplay.strategic.house.naval import phases
from blindplay.strategic.house.naval.army import ArmyCombat
from blindplay.strategic.house.naval.combats import SeparateCombat, SeparateMovement, SeparatePlan
from blindplay.strategic.movement.phases import ChooseCombatMoves
from blindplay.strategic.units import Mark, Trait, Unit

RULE = "NAV-ARM-1"


class ArmorPlan(SeparatePlan):
    title = "Second Armor Combat Movement"

    def objection(self, unit: Unit) -> Illegal | None:
        before = self.start.units[unit.id]
        if not self.has(unit, Trait.BLITZES) or not self.is_land_unit(unit):
            return self.refuse(before, "is not armor, which attacks unsupported now", RULE)
        if before.aboard or Mark.LANDED in before.marks:
            return self.refuse(before, "is at sea, or has landed this turn", RULE)
        # An attack sets out from land that was friendly when the turn began, so only a retreat comes from any other.
        if before.came_from and not self.was_friendly(before.came_from, self.team):
            return self.refuse(before, "has retreated this turn", RULE)
        return None

    def is_spent(self, unit: Unit) -> bool:
        """An attack in Army Combat does not use it up."""
        return super().is_spent(unit) and not self.start.units[unit.id].moved

    def range_of(self, unit: Unit) -> int:
        return min(super().range_of(unit), 1 - self.leg(unit))

    def check_march(self, unit: Unit, route: Path) -> None:
        if len(route) > 2:
            raise self.refuse(self.start.units[unit.id], "attacks only the territory next door", RULE)
        super().check_march(unit, route)

    def load(self, unit: Unit, ship: Unit) -> None:
        raise self.refuse(unit, "attacks only overland now", RULE)


class ChooseArmorMoves(ChooseCombatMoves, tag="nav.choose_armor_moves"):
    plan = ArmorPlan
    text = "Tanks that have neither landed nor retreated may attack a territory next door, by themselves."


class ArmorMovement(SeparateMovement, tag="nav.armor_movement"):
    title, plan, question = ArmorPlan.title, ArmorPlan, ChooseArmorMoves
    repeated = False


class ArmorCombat(SeparateCombat, tag="nav.armor_combat"):
    title, plan = "Second Armor Combat", ArmorPlan
    repeated = False


PACK = Pack(
    "nav.second_armor",
    switch=Switch("Second Armor", "Tanks that have moved at most one space attack once more, unsupported."),
    needs=[needs(phases.PACK)],
    edits=[after("turn", ArmyCombat, ArmorMovement, ArmorCombat)],
)
