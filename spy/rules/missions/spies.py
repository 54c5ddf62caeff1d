"""Spies: their orders, and what becomes of them (SPY-1 to 7)."""

from itertools import groupby

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.knowledge import Record, Seen
from blindplay.engine.prompts import Line
from blindplay.strategic.board import Board, Path
from blindplay.strategic.movement.orders import arrows
from blindplay.strategic.plan import Command, Ids, Name, Route
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.units import Mark, Trait, Unit
from spy.rules import stories, tables
from spy.rules.marks import FERRIED
from spy.rules.meetings import is_blocked
from spy.rules.missions.plan import Errand, Findings, Missions, Passage, SpyingPlan
from spy.rules.reports import marker, reportable


def is_spy(table: Table, unit: Unit) -> bool:
    return table.is_land_unit(unit) and table.has(unit, Trait.PASSENGER)


def stretches(board: Board, path: Path) -> list[Path]:
    """A path cut into its runs of land and of sea."""
    return [tuple(zones) for _, zones in groupby(path, board.is_sea)]


def cost(board: Board, path: Path) -> int:
    """One for each land border, and one for each passage by sea, however long (SPY-5)."""
    return sum(1 if board.is_sea(run[0]) else len(run) - 1 for run in stretches(board, path))


class Spy(Command, frozen=True, tag="spy"):
    """Each run of sea zones in `path` is sailed by the next of `ships`, which must be at its start.

    With `purchase`, a Purchase report on that power replaces the Good report on `instead_of`, or else on the
    first enemy territory entered.
    """

    stages = ("spying",)
    unit: Name
    path: Route
    ships: Ids = ()
    purchase: Name | None = None
    instead_of: Name | None = None

    def enter(self, plan: SpyingPlan) -> Line:
        [spy] = plan.take([self.unit])
        if not is_spy(plan, spy):
            raise plan.refuse(spy, "is not a spy", "SPY-1")
        plan.send(spy)
        plan.check_path(spy, self.path)
        if len(self.path) < 2 or plan.is_hostile(self.path[-1], plan.team):
            raise plan.refuse(
                spy, f"must end its move in friendly territory or on a ship, not in {self.path[-1]}", "SPY-1"
            )
        if all(map(plan.board.is_sea, self.path)):
            raise plan.refuse(spy, "must be landed or fetched for its ship to sail in this phase", "SPY-6")
        if (moves := cost(plan.board, self.path)) > plan.moves_left(spy):
            why = f"has {plan.moves_left(spy)} moves, and this path takes {moves}"
            raise plan.refuse(spy, why, "SPY-5" if self.ships else "SPY-1")
        findings, passages = self._findings(plan, spy), self._sail(plan, spy)
        spy.zone, spy.moved = self.path[-1], spy.moved + moves
        spy.aboard = self.ships[-1] if plan.board.is_sea(spy.zone) else None
        plan.errands.append(Errand(spy.id, self.path, passages, findings))
        aim = f", for a Purchase report on {self.purchase}" if self.purchase else ""
        return Line(f"Spy: {arrows(self.path)}{aim}", list(self.path))

    def _findings(self, plan: SpyingPlan, spy: Unit) -> Findings:
        zones = [zone for zone in dict.fromkeys(self.path) if plan.is_hostile(zone, plan.team)]
        plan.check_purchase(self.purchase)
        if self.purchase:
            given_up = self.instead_of or next(iter(zones), None)
            if given_up not in zones:
                raise plan.refuse(spy, "must enter enemy territory to earn a Purchase report", "SPY-4")
            zones.remove(given_up)
        return Findings("spy", tuple(zones), self.purchase)

    def _sail(self, plan: SpyingPlan, spy: Unit) -> tuple[Passage, ...]:
        runs = stretches(plan.board, self.path)
        crossings = [(index, run) for index, run in enumerate(runs) if plan.board.is_sea(run[0])]
        if len(crossings) != len(self.ships) or (spy.aboard and spy.aboard != self.ships[0]):
            raise plan.refuse(spy, "needs the ship named for each passage by sea", "SPY-5")
        passages = []
        for (index, run), ship in zip(crossings, map(plan.unit, self.ships), strict=True):
            if not plan.is_ship(ship) or ship.zone != run[0]:
                raise plan.refuse(ship, f"is not a ship in {run[0]}", "SPY-5")
            riders = [other.id for other in plan.cargo(ship) if is_spy(plan, other)]
            riders += [errand.spy for errand in plan.errands if any(p.ship == ship.id for p in errand.passages)]
            if set(riders) - {spy.id}:
                raise plan.refuse(ship, "already carries a spy", "SPY-5")
            shores = run[:1] * (index > 0) + run[-1:] * (index < len(runs) - 1)
            if plan.is_surface_ship(ship) and (beside := set(shores) & plan.hostile_seas):
                raise Illegal(f"The {ship.type} cannot ferry a spy beside the enemy fleet in {min(beside)}.", "MEET-1")
            boards = plan.leg(ship)
            if ship.power == spy.power:
                plan.mark(ship, Mark.IDLE, FERRIED)
                if len(run) > 1:
                    plan.move(ship, run)
            elif len(run) > 1:
                raise plan.refuse(ship, "is an ally's, and ferries a spy without moving", "SPY-5")
            passages.append(Passage(ship.id, ship.type, boards, plan.leg(ship)))
        return tuple(passages)


class Latecomers(Record, tag="blind.latecomers"):
    """Ships that withdrew from a battle while the ferries sailed, with the leg on which they did."""

    legs: dict[str, int] = {}


class NoteLatecomers(Step, tag="blind.note_latecomers"):
    ships: list[str]

    def run(self, referee: Referee, /) -> Steps:
        if (moves := referee.turn.moves).mode == SpyingPlan.mode:
            leg = max((voyage.leg for voyage in moves.voyages), default=0)
            referee.game.record(Latecomers).legs |= dict.fromkeys(self.ships, leg)
        return None


class RunErrands(Step, tag="blind.run_errands"):
    """The ships have sailed already, and how far each got decides its passage."""

    def run(self, referee: Referee, /) -> Steps:
        missions = referee.game.record(Missions)
        for errand in sorted(missions.errands, key=lambda each: each.path):
            entered = _Journey(referee, errand).make()
            if entered is not None:
                wanted = errand.findings
                given_up = {zone for zone in entered if zone not in wanted.zones}
                zones = tuple(zone for zone in wanted.zones if zone in entered)
                missions.findings.append(Findings(wanted.source, zones, wanted.purchase if given_up else None))
                _note_return(referee, list(dict.fromkeys(entered)))
        referee.game.record(Latecomers).legs = {}
        return None


def _note_return(referee: Referee, entered: list[str]) -> None:
    if not entered:
        return
    stakes = {zone: stories.stake(referee, reportable(referee, referee.team, zone)) for zone in entered}
    richest = max(entered, key=stakes.__getitem__)
    text = f"A spy of {referee.power} slipped through {' and '.join(entered)}, and got away."
    host = referee.rules.team_of[referee.world.owners[richest]]
    referee.game.note(text, stories.SPY_THROUGH, host, richest, sum(stakes.values()))


def note_loss(referee: Referee, text: str, zone: str) -> None:
    missed = reportable(referee, referee.team, zone)
    sequel = f" It never reported the {referee.named(missed)} there." if missed else ""
    referee.game.note(text + sequel, stories.SPY_LOST, referee.team, zone, stories.stake(referee, missed))


class _Journey:
    def __init__(self, referee: Referee, errand: Errand) -> None:
        self.referee, self.errand = referee, errand
        self.spy = referee.units[errand.spy]

    def make(self) -> list[str] | None:
        """The enemy territories entered, or nothing if the spy is lost."""
        referee, spy, entered = self.referee, self.spy, []
        runs, passages = stretches(referee.board, self.errand.path), iter(self.errand.passages)
        for index, run in enumerate(runs):
            if referee.board.is_sea(run[0]):
                beach = runs[index + 1][0] if index + 1 < len(runs) else None
                if not self._cross(next(passages), run, beach):
                    break
                continue
            spy.moved += len(run) - 1
            for zone in run:
                spy.zone = zone
                if referee.is_hostile(zone, referee.team):
                    if self._is_caught():
                        return None
                    entered.append(zone)
        return entered if spy.id in referee.units else None

    def _cross(self, passage: Passage, seas: Path, beach: str | None) -> bool:
        """Says whether the spy gets ashore again."""
        referee, spy = self.referee, self.spy
        reached = referee.turn.moves.reached.get(passage.ship, 0)
        afloat = Trait.HIDDEN not in referee.rules.types[passage.type].traits
        boarding_barred, landing_barred = (
            afloat and is_blocked(referee, sea, referee.team) for sea in (seas[0], seas[-1])
        )
        if referee.board.is_land(spy.zone):
            if reached < passage.boards or boarding_barred:
                if referee.is_hostile(spy.zone, referee.team):
                    self._lose(f"A spy was not picked up from {spy.zone}, and is lost.")
                return False
            self._risk_being_seen(passage, passage.boards, seas[0], spy.zone)
        spy.moved += 1
        if beach and reached >= passage.lands and not landing_barred:
            self._risk_being_seen(passage, passage.lands, seas[-1], beach)
            return True
        if ship := referee.units.get(passage.ship):
            spy.zone, spy.aboard = ship.zone, ship.id
        else:
            self._lose("A spy went down with its ship.")
        return False

    def _risk_being_seen(self, passage: Passage, leg: int, sea: str, coast: str) -> None:
        referee, kind = self.referee, self.referee.rules.types[passage.type]
        late = referee.game.record(Latecomers).legs
        nearby = referee.enemies(coast, referee.team) + referee.enemies(sea, referee.team)
        watchers = [unit for unit in nearby if late.get(unit.id, -1) < leg]
        if Trait.HIDDEN in kind.traits or not watchers:
            return
        if referee.game.roll(f"{coast}: is the spy's ship seen?", hidden=True)[0] <= tables.FERRY_SEEN_ON:
            text = f"An enemy {kind.name} was seen in {sea}, off the coast of {coast}."
            for team in referee.teams_of(watchers):
                marker(referee, team, sea, "ship_seen", text, "SPY-7", Seen(kind.name, 1, 1))

    def _is_caught(self) -> bool:
        referee, zone = self.referee, self.spy.zone
        if referee.game.roll(f"{zone}: is the spy caught?", hidden=True)[0] > tables.SPY_KILLED_ON:
            return False
        text = f"A spy of {referee.power} was killed in {zone}."
        for team in (referee.team, referee.rules.team_of[referee.world.owners[zone]]):
            referee.game.tell(team, "spy_killed", text, zone=zone, rule="SPY-2")
        note_loss(referee, text, zone)
        referee.destroy(self.spy)
        return True

    def _lose(self, text: str) -> None:
        self.referee.game.tell(self.referee.team, "passenger_lost", text, zone=self.spy.zone, rule="TURN-2")
        note_loss(self.referee, text, self.spy.zone)
        self.referee.destroy(self.spy)
