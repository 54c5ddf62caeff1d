"""Fleets that share a sea zone: who was there first, and who must attack or leave (MEET-1 to 3)."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Record, among
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.movement import routing
from blindplay.strategic.movement.orders import Move, arrows
from blindplay.strategic.movement.phases import NonCombatPlan
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.movement.sailing import FleetStep
from blindplay.strategic.plan import Command, Ids, Route, ids
from blindplay.strategic.position import Voyage
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Unit
from spy.rules.marks import LEAVING
from spy.rules.reports import banded_report, fleet_marker, on_the_surface

INTRODUCTIONS = Slot[Callable[[Referee, str, str, Mapping[str, str]], None]]("what fleets that meet are told")


class Standoff(Struct):
    resident: str
    stayed: bool = False


class Standoffs(Record, tag="blind.standoffs"):
    zones: dict[str, Standoff] = {}
    entered: list[str] = []
    """Where a fleet has met another without a battle, and the report is yet to be made."""
    passing: dict[str, dict[str, str]] = {}
    """What was seen in those of them where nothing stopped it: types by unit."""


class Departure(Struct, frozen=True):
    ships: tuple[str, ...]
    path: tuple[str, ...]


class Intrusions(Record, tag="blind.intrusions"):
    """A team's own part in its standoffs."""

    attack_or_leave: list[str] = []
    exits: list[Departure] = []


def fleets(referee: Referee) -> dict[str, list[str]]:
    """The teams with a fleet in each zone where there is more than one."""
    ships: dict[str, list[Unit]] = {}
    for unit in referee.ships():
        if referee.is_surface_ship(unit):
            ships.setdefault(unit.zone, []).append(unit)
    return {zone: teams for zone in sorted(ships) if len(teams := referee.teams_of(ships[zone])) > 1}


def is_blocked(referee: Referee, zone: str, team: str) -> bool:
    """The enemy's fleet there is one that stops ships, and that they must fight (MEET-3)."""
    return any(map(referee.blocks, referee.enemy_fleet(zone, team)))


def meet(referee: Referee, zone: str) -> None:
    """Note for the reports that the mover's ships have come upon a fleet."""
    standoffs = referee.game.record(Standoffs)
    standoffs.entered.append(zone)
    if not is_blocked(referee, zone, referee.team):
        for team in referee.teams_of(referee.enemy_fleet(zone, referee.team)):
            seen = {unit.id: unit.type for unit in on_the_surface(referee, team, zone)}
            standoffs.passing.setdefault(zone, {}).update(seen)


def settle(referee: Referee) -> None:
    """Start and end standoffs to match the board. In a new one, the moving team is the intruder."""
    standoffs, shared = referee.game.record(Standoffs), fleets(referee)
    going_on = {zone: each for zone, each in standoffs.zones.items() if each.resident in shared.get(zone, ())}
    standoffs.zones = {
        zone: going_on.get(zone) or Standoff(next(team for team in teams if team != referee.team))
        for zone, teams in shared.items()
    }
    for team in referee.rules.teams:
        referee.game.record(Intrusions, team).attack_or_leave = [
            zone
            for zone, each in standoffs.zones.items()
            if each.stayed and each.resident != team and team in shared[zone] and is_blocked(referee, zone, team)
        ]


class SettleCorrected(Step, tag="blind.settle_corrected"):
    def run(self, referee: Referee, /) -> Steps:
        if referee.world.moving:
            settle(referee)
        return None


class MeetFleet(FleetStep, tag="blind.meet_fleet"):
    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        peaceful = referee.turn.moves.mode != "combat" or voyage.retreat
        meets = any(map(referee.is_surface_ship, ships)) and referee.enemy_fleet(voyage.zone, referee.team)
        if meets and (peaceful or not is_blocked(referee, voyage.zone, referee.team)):
            meet(referee, voyage.zone)
        return None


def introduce(referee: Referee, zone: str, newcomers: str, passing: Mapping[str, str]) -> None:
    fleet_marker(referee, newcomers, zone, "MEET-1")
    for team in referee.teams_of(referee.enemy_fleet(zone, newcomers)):
        there = {unit.id: unit.type for unit in on_the_surface(referee, team, zone)}
        banded_report(referee, team, zone, "good", "meeting", Counter({**passing, **there}.values()))


class ShipsWithdraw(Step, tag="blind.ships_withdraw"):
    """Ships that give way in the enemy's turn are the intruders wherever they find a fleet (CONTACT-6)."""

    ships: list[str]

    def run(self, referee: Referee, /) -> Steps:
        for ship in [ship for ship in referee.alive(self.ships) if referee.is_surface_ship(ship)][:1]:
            if fleet := referee.enemy_fleet(ship.zone, team := referee.team_of(ship)):
                referee.game.record(Standoffs).zones.setdefault(ship.zone, Standoff(referee.team_of(fleet[0])))
                referee.rules.latest(INTRODUCTIONS, introduce)(referee, ship.zone, team, {})
        return None


class ReportMeetings(Step, tag="blind.report_meetings"):
    """Once all have sailed, so that the reports do not show who came when."""

    def run(self, referee: Referee, /) -> Steps:
        standoffs = referee.game.record(Standoffs)
        for zone in sorted(set(standoffs.entered)):
            referee.rules.latest(INTRODUCTIONS, introduce)(referee, zone, referee.team, standoffs.passing.get(zone, {}))
        standoffs.entered, standoffs.passing = [], {}
        settle(referee)
        return None


class SettleStandoffs(Step, tag="blind.settle_standoffs"):
    def run(self, referee: Referee, /) -> Steps:
        settle(referee)
        return None


class ResidentsStay(Step, tag="blind.residents_stay"):
    """At the end of a turn: a resident that neither attacked nor left puts the choice to the intruder."""

    def run(self, referee: Referee, /) -> Steps:
        settle(referee)
        referee.game.record(Intrusions, referee.team).exits = []
        for zone, standoff in referee.game.record(Standoffs).zones.items():
            ships = [ship for ship in referee.at(zone) if ship.power == referee.power and referee.blocks(ship)]
            stays = any(ship.came_from is None and Mark.NEW not in ship.marks for ship in ships)
            if stays and standoff.resident == referee.team and not standoff.stayed:
                standoff.stayed = True
                for team in referee.teams_of(referee.enemy_fleet(zone, referee.team)):
                    text = f"The enemy fleet in {zone} has stayed: on its next turn yours must attack or leave."
                    referee.game.tell(team, "attack_or_leave", text, zone=zone, rule="MEET-2")
        settle(referee)
        return None


class IntrudersAttack(Step, tag="blind.intruders_attack"):
    def run(self, referee: Referee, /) -> Steps:
        zones = referee.game.record(Intrusions, referee.team).attack_or_leave
        for ship in referee.of(referee.power):
            if ship.zone in zones and referee.is_surface_ship(ship) and LEAVING not in ship.marks:
                ship.mark(Mark.ATTACKING)
        return None


class Exit(Command, frozen=True, tag="exit"):
    """A binding promise to leave an enemy fleet's zone by this path in the non-combat move."""

    stages = ("combat_move",)
    units: Ids
    path: Route

    def enter(self, plan: MovePlan) -> Line:
        ships = plan.take(self.units)
        for ship in ships:
            if not plan.is_ship(ship) or ship.zone not in plan.start.contacts or self.path[-1] == ship.zone:
                raise plan.refuse(ship, "is not a ship that would leave an enemy fleet", "MEET-2")
            if ship.id in plan.routes or Mark.ATTACKING in ship.marks or Mark.DONE in ship.marks:
                raise plan.refuse(ship, "already has its orders", "MEET-2")
        NonCombatPlan(plan.rules, plan.view).add(Move(self.units, self.path))
        for ship in ships:
            plan.mark(ship, LEAVING)
            # On the draft only: it takes no other order now, and planes must plan to meet it where it is going.
            ship.mark(Mark.DONE)
            plan.shift(ship, self.path[-1], cost=0)
        plan.steps.append(FileExit(Departure(self.units, self.path)))
        return Line(f"{plan.named(ships)}: leave after combat, {arrows(self.path)}", list(self.path))


class FileExit(Step, tag="blind.file_exit"):
    departure: Departure

    def run(self, referee: Referee, /) -> Steps:
        referee.game.record(Intrusions, referee.team).exits.append(self.departure)
        return None


class KeepExit(Move, frozen=True, tag="keep_exit"):
    """The ships' whole move, or they could step out and back each turn and never attack. No player gives it."""

    def enter(self, plan: MovePlan) -> Line:
        line = super().enter(plan)
        for ship in plan.alive(self.units):
            ship.moved = plan.kind(ship).move  # on the draft only
        return line


def _intrusions(plan: MovePlan) -> Intrusions:
    return among(plan.view.records, Intrusions)


def filed_exits(plan: MovePlan) -> Iterator[Move]:
    """Ships drawn into a battle since are released from their promise."""
    for departure in _intrusions(plan).exits:
        ships = [plan.start.units[ship] for ship in departure.ships if ship in plan.start.units]
        if able := [ship for ship in ships if ship.zone == departure.path[0] and Mark.DONE not in ship.marks]:
            yield KeepExit(ids(able), departure.path)


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    bound = plan.combat and units[0].zone in _intrusions(plan).attack_or_leave
    if bound and via and all(map(plan.is_ship, units)) and (moves := routing.moves(plan, units, via)):
        yield Option(f"Leave for {via[-1]} after combat", [Exit(move.units, move.path) for move in moves], via[-1])


def warn(plan: MovePlan) -> Iterator[str]:
    if plan.stage == "noncombat_move":
        yield from (f"Leaving as promised: {arrows(move.path)} (MEET-2)." for move in filed_exits(plan))
    unordered = [ship for ship in forced(plan) if Mark.ATTACKING not in ship.marks]
    for zone in dict.fromkeys(ship.zone for ship in unordered):
        ships = plan.named(ship for ship in unordered if ship.zone == zone)
        yield f"In {zone}, {ships} will attack unless ordered to leave (MEET-2)."


def forced(plan: MovePlan) -> list[Unit]:
    zones = _intrusions(plan).attack_or_leave if plan.naval else []
    ships = (ship for ship in plan.commanded() if ship.zone in zones and plan.is_surface_ship(ship))
    return [ship for ship in ships if {LEAVING, Mark.IDLE}.isdisjoint(ship.marks)]
