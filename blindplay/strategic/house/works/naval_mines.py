"""Naval mines: laid on the border between two sea zones, and swept from either (FW-NMN)."""

from collections.abc import Iterator
from typing import ClassVar

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.knowledge import Record, among
from blindplay.engine.packs import Need, Pack, Switch, after, append
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.battle.course import LineUp
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.changes import FITTINGS, Fitting
from blindplay.strategic.economy import placement, purchase, siting
from blindplay.strategic.economy.placement import PlacementPlan
from blindplay.strategic.house.needs import PRINTED_UNITS
from blindplay.strategic.house.works import minefields
from blindplay.strategic.house.works.minefields import Border, Minefields, between, border
from blindplay.strategic.movement.bars import BARS, Bar
from blindplay.strategic.movement.plan import ABLE, PROPOSERS, RISKS, MovePlan
from blindplay.strategic.movement.sailing import HAZARDS
from blindplay.strategic.plan import Command, Name, Plan, Route
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import UNIT_TYPES
from blindplay.strategic.rules import FIXTURES
from blindplay.strategic.table import Table
from blindplay.strategic.units import Mark, Trait, Unit, UnitType

LAID = "laid at sea"
NAVAL_MINE = UnitType(minefields.NAME, "land", 8, 0, 0, 0, (LAID, siting.OFF_BOARD, siting.WAITS), hits=0)
FOUGHT = "fought this turn"
WORKED = "works on mines"
NAVIES = ("revised", "anniversary", "nav.fleet.basic", "nav.fleet.intermediate", "nav.fleet.full")
"""The packs that have minelayers and minesweepers."""


class NoteWhoFights(BattleStep, tag="fw.note_who_fights"):
    calculable: ClassVar[bool] = True

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        for ship in referee.alive([*battle.attacker.units, *battle.defender.units, *battle.bombarding]):
            if referee.is_ship(ship) and ship.power == referee.power:
                ship.mark(FOUGHT)
        return None


def _is_free(table: Table, ship: Unit, trait: Trait) -> bool:
    return table.has(ship, trait) and bool(ship.zone) and {FOUGHT, WORKED, Mark.NEW}.isdisjoint(ship.marks)


def _border(plan: Plan, path: Route) -> Border:
    for zone in path:
        plan.check_zone(zone)
    if len(path) != 2 or not plan.board.is_sea(path[0]) or path[1] not in plan.board.seas(path[0]):
        raise Illegal("A minefield lies between two sea zones that touch.", "FW-NMN-1")
    return border(*path)


def _layers(plan: PlacementPlan) -> list[Unit]:
    return [ship for ship in plan.of(plan.power) if _is_free(plan, ship, Trait.LAYS_MINES)]


class LayField(Step, tag="fw.lay_field"):
    mine: str
    line: Border

    def run(self, referee: Referee, /) -> Steps:
        referee.use_up(referee.units[self.mine])
        chart = referee.game.record(Minefields, referee.team)
        chart.own = sorted([*chart.own, self.line])
        return None


class Lay(Command, frozen=True, tag="lay"):
    """`unit` is a naval mine from the reserve. `path` is a minelayer's sea zone, and then the one across the border."""

    stages = ("placement",)
    unit: Name
    path: Route

    def enter(self, plan: PlacementPlan) -> Line:
        [mine], line = plan.take([self.unit]), _border(plan, self.path)
        if not plan.has(mine, LAID):
            raise plan.refuse(mine, "is no naval mine", "FW-NMN-1")
        laid = [step.line for step in plan.steps if isinstance(step, LayField)]
        if line in (*laid, *among(plan.view.records, Minefields).own):
            raise Illegal(f"Your side already has a minefield {between(line)}.", "FW-NMN-1")
        ship = next((ship for ship in _layers(plan) if ship.zone == self.path[0]), None)
        if ship is None:
            why = "that has not fought, swept, laid or been placed this turn"
            raise Illegal(f"{plan.power} has no minelayer in {self.path[0]} {why}.", "FW-NMN-2")
        ship.mark(WORKED)
        del plan.units[mine.id]
        plan.steps.append(LayField(mine.id, line))
        return Line(f"Lay a minefield {between(line)}", list(self.path))


def _layings(plan: PlacementPlan, mines: list[Unit], via: list[str]) -> Iterator[Option]:
    here = via[-1]
    for there in plan.board.seas(here):
        yield Option(f"Lay between {here} and {there}", [Lay(mines[0].id, (here, there))], here)


class Sweeps(Record, tag="fw.sweeps"):
    ordered: dict[str, tuple[str, str]] = {}
    """Each ship with the zone that it is to reach, and the one across the border."""


class OrderSweep(Step, tag="fw.order_sweep"):
    ship: str
    path: tuple[str, str]

    def run(self, referee: Referee, /) -> Steps:
        referee.game.record(Sweeps).ordered[self.ship] = self.path
        return None


class Sweep(Command, frozen=True, tag="sweep"):
    """`path` is the zone where the orders so far leave the ship, and then the one across the border."""

    stages = ("noncombat_move",)
    unit: Name
    path: Route

    def enter(self, plan: MovePlan) -> Line:
        [ship], line = plan.take([self.unit]), _border(plan, self.path)
        if not _is_free(plan, ship, Trait.SWEEPS_MINES):
            raise plan.refuse(
                ship, "cannot sweep: that takes a minesweeper that has neither fought nor swept", "FW-NMN-4"
            )
        if ship.zone != self.path[0]:
            raise plan.refuse(ship, f"cannot sweep from {self.path[0]}", "FW-NMN-4")
        plan.mark(ship, Mark.DONE, WORKED)
        plan.steps.append(OrderSweep(ship.id, (self.path[0], self.path[1])))
        return Line(f"{plan.named([ship])}: sweep for mines {between(line)}", list(self.path))


def _can_sweep(plan: MovePlan, ship: Unit) -> bool:
    return plan.stage in Sweep.stages and _is_free(plan, ship, Trait.SWEEPS_MINES)


def _sweepings(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    """Known fields first, and in open play no others."""
    if not via and (ship := next((unit for unit in units if _can_sweep(plan, unit)), None)):
        here, known = ship.zone, minefields.known_to(plan)
        for there in sorted(plan.board.seas(here), key=lambda zone: border(here, zone) not in known):
            if border(here, there) in known or plan.start.enemies is None:
                yield Option(f"Sweep between {here} and {there}", [Sweep(ship.id, (here, there))], here)


class SweepFields(Step, tag="fw.sweep_fields"):
    """A ship that was stopped short, or has had to fight on the way, sweeps nothing."""

    def run(self, referee: Referee, /) -> Steps:
        sweeps = referee.game.record(Sweeps)
        paths = dict.fromkeys(sweeps.ordered.values(), False)
        for ship in referee.alive(sweeps.ordered):
            paths[sweeps.ordered[ship.id]] |= ship.zone == sweeps.ordered[ship.id][0] and FOUGHT not in ship.marks
        swept = {border(*path) for path, done in paths.items() if done}
        for line in sorted({border(*path) for path in paths}):
            text = _clear(referee, line) if line in swept else f"No ship was able to sweep {between(line)}."
            referee.game.tell(referee.team, "swept", text, zone=line[0], rule="FW-NMN-4")
        sweeps.ordered = {}
        return None


def _clear(referee: Referee, line: Border) -> str:
    layers = minefields.layers_of(referee, line, referee.team)
    for team in layers:
        referee.game.record(Minefields, team).own.remove(line)
        referee.game.tell(team, "swept", f"Your minefield {between(line)} is gone.", zone=line[0], rule="FW-NMN-4")
        chart = referee.game.record(Minefields, referee.team)
        chart.struck = [each for each in chart.struck if each != (team, line)]
    return f"The sweep {between(line)} {'cleared a minefield' if layers else 'found no mines'}."


PACK = Pack(
    "fw.naval_mines",
    switch=Switch("Naval mines", "A hidden field between two sea zones hits each enemy ship that crosses on a 1."),
    needs=[PRINTED_UNITS, Need("cruisers or destroyers: on Classic, a fleet (nav.fleet)", NAVIES)],
    orders=[Lay, Sweep],
    edits=[
        after("battle", LineUp, NoteWhoFights),
        append("voyages_end", minefields.ReportBlasts),
        append("ships_withdrawn", minefields.ReportAfterWithdrawal),
        append("combat", minefields.ReportBlasts),
        append("moves", SweepFields),
        append("turn", minefields.PatchUp),
    ],
    adds=[
        UNIT_TYPES.add(NAVAL_MINE),
        purchase.NOTES.add((NAVAL_MINE.name, "laid by a minelayer between two sea zones; hits crossing ships on 1")),
        placement.WAYS.add(placement.Way(LAID, lambda plan: dict.fromkeys(s.zone for s in _layers(plan)), _layings)),
        HAZARDS.add(minefields.strike),
        FIXTURES.add(minefields.charted),
        FITTINGS.add(Fitting(minefields.NAME, True, minefields.correct)),
        RISKS.add(minefields.weigh),
        ABLE.add(_can_sweep),
        PROPOSERS.add(_sweepings),
        BARS.add(Bar(WORKED, "sweeps for mines where it is", "FW-NMN-4")),
    ],
)
