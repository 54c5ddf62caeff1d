"""The moving power's subs: passing enemy fleets, and reporting them (SUB-2, 4, 5, 10)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Record
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.movement import routing
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.movement.sailing import FleetStep, is_sent_to_attack
from blindplay.strategic.plan import Command, Ids, ids
from blindplay.strategic.position import Voyage
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit
from spy.rules.marks import REPORTED
from spy.rules.reports import fleet_marker, sub_report
from spy.rules.subs.detection import announce, slip_past, subs_among


class Patrols(Record, tag="blind.patrols"):
    reporting: list[str] = []
    """The subs ordered to report in this phase."""


def report_fleet(referee: Referee, subs: list[Unit]) -> None:
    """It bars the subs from attacking until their next turn (SUB-5)."""
    if subs and referee.enemy_fleet(subs[0].zone, referee.team_of(subs[0])):
        sub_report(referee, referee.team_of(subs[0]), subs[0].zone)
        for sub in subs:
            sub.mark(REPORTED, Mark.IDLE)


def _reporting(referee: Referee, subs: list[Unit]) -> list[Unit]:
    return [sub for sub in subs if sub.id in referee.game.record(Patrols).reporting]


class Report(Command, frozen=True, tag="report"):
    """These subs report every fleet that they meet in this phase. Give it after their moves."""

    stages = ("spying", "combat_move", "noncombat_move")
    units: Ids

    def enter(self, plan: MovePlan) -> Line:
        subs = plan.take(self.units)
        for sub in subs:
            if not plan.has(sub, Trait.HIDDEN) or not sub.zone:
                raise plan.refuse(sub, "cannot make a sub's report", "SUB-4")
            if plan.combat and Mark.ATTACKING in sub.marks:
                raise plan.refuse(sub, "cannot both report and attack", "SUB-5")
            sub.mark(REPORTED, Mark.IDLE)  # on the draft only: the bar falls if it does find a fleet
        plan.steps.append(OrderReport(list(self.units)))
        return Line(f"{plan.named(subs)}: report any fleet", [subs[0].zone])


class OrderReport(Step, tag="blind.order_report"):
    subs: list[str]

    def run(self, referee: Referee, /) -> Steps:
        referee.game.record(Patrols).reporting += self.subs
        return None


class ReportFromStation(Step, tag="blind.report_from_station"):
    def run(self, referee: Referee, /) -> Steps:
        sailing = {ship for voyage in referee.turn.moves.voyages for ship in voyage.ships}
        for sub in referee.alive(referee.game.record(Patrols).reporting):
            if sub.id not in sailing:
                report_fleet(referee, [sub])
        return None


class SubsLeave(FleetStep, tag="blind.subs_leave"):
    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        survivors = slip_past(referee, subs_among(referee, ships))
        if voyage.leg == 0:  # a fleet further on was reported on arrival
            report_fleet(referee, _reporting(referee, survivors))
        return None


class SubsEnter(FleetStep, tag="blind.subs_enter"):
    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        if not (subs := subs_among(referee, ships)):
            return None
        fleet = referee.enemy_fleet(voyage.zone, referee.team)
        alone, mode = len(subs) == len(ships), referee.turn.moves.mode
        sent = voyage.arrived and any(is_sent_to_attack(referee, ship) for ship in ships)
        if mode == "combat" and not alone and not voyage.retreat and (sent or not referee.customs.attacks_by_order):
            subs = _reporting(referee, subs)  # the rest go straight to battle (SUB-12)
        if mode == "noncombat" and alone:
            for team in referee.teams_of(fleet):
                announce(referee, team, subs, "SUB-3")  # worded as a sighting, so it hides whether one was made
        survivors = slip_past(referee, subs)
        if reporting := _reporting(referee, survivors):
            report_fleet(referee, reporting)
        elif fleet and alone and survivors:
            fleet_marker(referee, referee.team, voyage.zone, "SUB-4")
        return None


class SubsWithdraw(Step, tag="blind.subs_withdraw"):
    """Either team's subs have left a battle for a zone where a fleet may lie (CONTACT-6)."""

    ships: list[str]

    def run(self, referee: Referee, /) -> Steps:
        ships = referee.alive(self.ships)
        alone = not any(map(referee.is_surface_ship, ships))
        for sub in slip_past(referee, subs_among(referee, ships))[:1]:
            if alone and referee.enemy_fleet(sub.zone, team := referee.team_of(sub)):
                fleet_marker(referee, team, sub.zone, "SUB-4")
        return None


class EndPatrols(Step, tag="blind.end_patrols"):
    """A sub that found no fleet says so, and may still attack."""

    def run(self, referee: Referee, /) -> Steps:
        patrols = referee.game.record(Patrols)
        for sub in referee.alive(patrols.reporting):
            if not referee.enemy_fleet(sub.zone, referee.team):
                sub_report(referee, referee.team, sub.zone)
        patrols.reporting = []
        return None


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    if plan.stage not in Report.stages or not all(plan.has(unit, Trait.HIDDEN) for unit in units):
        return
    if not via and units[0].zone in plan.start.contacts:
        yield Option("Report the fleet here", [Report(ids(units))], units[0].zone)
    elif via and plan.board.is_sea(via[-1]) and (moves := routing.moves(plan, units, via)):
        yield Option(f"Move to {via[-1]} and report any fleet", [*moves, Report(ids(units))], via[-1])


def warn(plan: MovePlan) -> Iterator[str]:
    routes = [
        (plan.routes[unit.id], plan.has(unit, Trait.HIDDEN)) for unit in plan.alive(plan.routes) if plan.is_ship(unit)
    ]
    if plan.stage == "noncombat_move" and any(hidden and (route, False) not in routes for route, hidden in routes):
        yield "Subs that sail alone in this phase are announced to any enemy fleet whose zone they enter (SUB-10)."
