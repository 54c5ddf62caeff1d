"""Army Combat: attacks on the territory next door, and landings from where the ships lie (NAV-SEQ-4, NAV-AMP-3)."""

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Line
from blindplay.strategic.board import Path
from blindplay.strategic.house.naval.combats import SeparateCombat, SeparateMovement, SeparatePlan
from blindplay.strategic.movement.phases import ChooseCombatMoves
from blindplay.strategic.units import Mark, Unit


class ArmyPlan(SeparatePlan):
    title = "Army Combat Movement"
    from_land = 1
    range_rule = "NAV-SEQ-4"

    def objection(self, unit: Unit) -> Illegal | None:
        if self.is_ship(unit) and not self.kind(unit).hold:
            return self._moored(unit)
        if Mark.LANDED in self.start.units[unit.id].marks:
            return self.refuse(unit, "has landed, and attacks no more this turn", "NAV-AMP-1")
        return None

    def _moored(self, ship: Unit) -> Illegal:
        return self.refuse(ship, "sails and fights only in Navy Combat, and bombards without an order", "NAV-SEQ-2")

    def add(self, order: Order, /) -> Line:
        """A transport is picked for the sake of its troops, and takes no order itself."""
        for ship in filter(self.is_ship, self.alive(getattr(order, "units", ()))):
            raise self._moored(ship)
        line = super().add(order)
        for plane in self.alive([*self.routes, *self.marks]):
            if self.is_plane(plane) and self.board.is_sea(plane.zone):
                raise self.refuse(self.start.units[plane.id], "fights at sea only in Air or Navy Combat", "NAV-SEQ-4")
        return line

    def is_spent(self, unit: Unit) -> bool:
        """Taking station in Navy Combat uses up neither a transport nor its troops."""
        if self.is_ship(unit) or (unit.aboard and self.is_land_unit(unit)):
            return not {Mark.UNLOADED, Mark.RETREATED, Mark.KEPT_ABOARD}.isdisjoint(unit.marks)
        return super().is_spent(unit)

    def range_of(self, unit: Unit) -> int:
        if self.is_plane(unit):
            return super().range_of(unit)
        return 0 if self.is_ship(unit) else min(super().range_of(unit), 1 - self.leg(unit))

    def check_march(self, unit: Unit, route: Path) -> None:
        if len(route) > 2:
            raise self.refuse(self.start.units[unit.id], "attacks only the territory next door", "NAV-SEQ-4")
        super().check_march(unit, route)

    def unload(self, unit: Unit, coast: str) -> None:
        if unit.aboard and unit.zone in self.hostile_seas:
            raise self.refuse(unit, "cannot land: its sea zone had to be cleared in Navy Combat", "NAV-AMP-3")
        super().unload(unit, coast)

    def warnings(self) -> list[str]:
        loaded = [unit for unit in self.commanded() if unit.aboard and Mark.LOADED in self.start.units[unit.id].marks]
        waiting = self.named(unit for unit in loaded if self.can_act(unit))
        return [f"Loaded for a landing, and still aboard: {waiting} (NAV-AMP-3)."] * bool(waiting) + super().warnings()


class ChooseArmyMoves(ChooseCombatMoves, tag="nav.choose_army_moves"):
    plan = ArmyPlan
    text = "Attack territories next door, and land troops from the ships that lie off them."


class ArmyMovement(SeparateMovement, tag="nav.army_movement"):
    title, plan, question = ArmyPlan.title, ArmyPlan, ChooseArmyMoves


class ArmyCombat(SeparateCombat, tag="nav.army_combat"):
    title, plan = "Army Combat", ArmyPlan
