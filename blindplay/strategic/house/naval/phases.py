"""Separate combats: Air, Navy and Army each move and fight before the next (NAV-SEQ, NAV-AIR, NAV-AMP)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch, replace
from blindplay.engine.prompts import Line
from blindplay.strategic.battle.combat import Combat, fought_in
from blindplay.strategic.board import Path
from blindplay.strategic.house.naval.air_range import ON_A_RAID
from blindplay.strategic.house.naval.combats import HAS_FLOWN, SeparateCombat, SeparateMovement, SeparatePlan
from blindplay.strategic.movement.bars import BARS
from blindplay.strategic.movement.carrying_out import fly
from blindplay.strategic.movement.phases import ChooseCombatMoves, CombatMovement
from blindplay.strategic.position import Journey, Moves
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit

# Air


class AirPlan(SeparatePlan):
    """Strikes of one round, raids and rockets (NAV-AIR-1)."""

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


# Navy


class NavyPlan(SeparatePlan):
    """Sea battles, and landings that nobody joins overland (NAV-SEQ-2, NAV-AMP-2)."""

    title = "Navy Combat Movement"
    sails = launches_late = True

    def check_march(self, unit: Unit, route: Path) -> None:
        raise self.refuse(unit, "attacks overland only in Army Combat", "NAV-AMP-2")

    def check_voyage(self, ship: Unit, path: Path) -> None:
        if any(self.start.units[plane].aboard == ship.id for plane in self.routes):
            raise self.refuse(ship, "has launched its fighters: move it first, and them from there", "NAV-AIR-2")
        super().check_voyage(ship, path)

    def setting_out(self, unit: Unit) -> Unit:
        return unit if unit.aboard in self.routes else super().setting_out(unit)

    def _targets(self, sea: str) -> list[str]:
        return [zone for zone in self.board.lands(sea) if not self.is_friendly(zone, self.team)]

    def stations(self) -> set[str]:
        """Off a coast that a transport could assault in either combat, or where a carrier's fighters take off."""
        transports = (ship for ship in self.commanded() if self.kind(ship).hold and ship.zone)
        coasts = {coast for ship in transports for coast in self._targets(ship.zone)}
        return {sea for coast in coasts for sea in self.board.seas(coast)} | {each.path[0] for each in self._launches()}

    def check_assaults(self) -> None:
        """Troops may wait aboard for Army Combat."""
        for unit in self.alive(call.unit for call in self.loads):
            if unit.aboard and not self._targets(unit.zone):
                raise self.refuse(unit, "was loaded for a landing, and must end off a hostile coast", "CORE-TRN-3")

    def review(self) -> None:
        invaded = {unit.zone for unit in self.commanded() if self.is_land_unit(unit)}
        for plane in filter(self.is_plane, self.alive(self.routes)):
            if not self.board.is_sea(plane.zone) and plane.zone not in invaded:
                why = f"attacks {plane.zone} in Navy Combat only to support a landing there"
                raise self.refuse(self.start.units[plane.id], why, "NAV-AMP-2")
        super().review()

    def _launches(self) -> list[Journey]:
        """The flights that wait for a carrier to sail."""
        return [flight for flight in super().moves().flights if self.start.units[flight.unit].aboard in self.routes]

    def moves(self) -> Moves:
        moves, launches = super().moves(), self._launches()
        moves.flights = [flight for flight in moves.flights if flight not in launches]
        return moves

    def afterwards(self) -> list[Step]:
        return [Launch(self._launches())]


class Launch(Step, tag="nav.launch"):
    """Fighters take off where their carrier was bound, or not at all (NAV-AIR-2)."""

    flights: list[Journey]

    def run(self, referee: Referee, /) -> Steps:
        for flight in self.flights:
            plane = referee.units.get(flight.unit)
            if plane and plane.aboard and plane.zone == flight.path[0]:
                referee.turn.moves.flights.append(flight)
                fly(referee, flight)
            elif plane:
                text = f"A {plane.type} makes no flight to {flight.path[-1]}: its carrier did not get there."
                referee.game.tell(referee.team, "stopped", text, zone=plane.zone, rule="NAV-AIR-2")
        return None


class ChooseNavyMoves(ChooseCombatMoves, tag="nav.choose_navy_moves"):
    plan = NavyPlan
    text = "Order sea battles and landings, and bring up the ships for any landing that the Army is to join."


class NavyMovement(SeparateMovement, tag="nav.navy_movement"):
    title, plan, question = NavyPlan.title, NavyPlan, ChooseNavyMoves
    repeated = False


class NavyCombat(SeparateCombat, tag="nav.navy_combat"):
    title, plan = "Navy Combat", NavyPlan
    repeated = False

    def begin(self, referee: Referee) -> Steps:
        return [*(super().begin(referee) or ()), SilenceGuns()]


class SilenceGuns(Step, tag="nav.silence_guns"):
    """So that the team's odds for an Army landing leave out the ships that have fought (NAV-AMP-4)."""

    def run(self, referee: Referee, /) -> Steps:
        for ship in referee.of(referee.power):
            if ship.zone in referee.turn.fought and referee.has(ship, Trait.BOMBARDS):
                ship.mark(fought_in(ship.zone))
        return None


# Army


class ArmyPlan(SeparatePlan):
    """Attacks on the territory next door, and landings from where the ships lie (NAV-SEQ-4, NAV-AMP-3)."""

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


PACK = Pack(
    "nav.phases",
    switch=Switch("Separate combats", "Air, Navy and Army each move and fight in turn, at shorter range."),
    edits=[
        replace("turn", CombatMovement, AirMovement, AirCombat, NavyMovement, NavyCombat, ArmyMovement),
        replace("turn", Combat, ArmyCombat),
    ],
    adds=[BARS.add(HAS_FLOWN)],
)
