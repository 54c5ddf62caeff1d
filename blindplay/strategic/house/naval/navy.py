"""Navy Combat: sea battles, and landings that nobody joins overland (NAV-SEQ-2, NAV-AMP-2)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Record
from blindplay.strategic.battle.combat import fought_in
from blindplay.strategic.board import Path
from blindplay.strategic.house.naval.combats import SeparateCombat, SeparateMovement, SeparatePlan
from blindplay.strategic.movement.carrying_out import fly
from blindplay.strategic.movement.phases import ChooseCombatMoves
from blindplay.strategic.position import Journey
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit


class NavyPlan(SeparatePlan):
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
        launches = {route[0] for unit, route in self.routes.items() if self.start.units[unit].aboard}
        return launches.union(*map(self.board.seas, coasts))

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


class Launches(Record, tag="nav.launches"):
    waiting: list[Journey] = []


class HoldFlights(Step, tag="nav.hold_flights"):
    """Those of an attack that begin on a carrier about to sail (NAV-AIR-2)."""

    def run(self, referee: Referee, /) -> Steps:
        moves = referee.turn.moves
        sailing = {ship for voyage in moves.voyages for ship in voyage.ships if moves.mode == "combat"}
        waiting = [flight for flight in moves.flights if referee.units[flight.unit].aboard in sailing]
        moves.flights = [flight for flight in moves.flights if flight not in waiting]
        referee.game.record(Launches).waiting = waiting
        return None


class Launch(Step, tag="nav.launch"):
    """Fighters take off where their carrier was bound, or not at all."""

    def run(self, referee: Referee, /) -> Steps:
        for flight in referee.game.record(Launches).waiting:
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
