"""Where each side's naval mines lie, and what they do to ships that cross (FW-NMN-3, FW-FOG-4)."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.knowledge import Record
from blindplay.engine.orders import Order
from blindplay.strategic.changes import Fitted
from blindplay.strategic.house.works.records import kept_by
from blindplay.strategic.movement.orders import Move
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.position import Fixture
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit

NAME = "naval mine"
HITS_ON = 1

Border = tuple[str, str]


def border(here: str, there: str) -> Border:
    return (here, there) if here < there else (there, here)


def between(line: Border) -> str:
    return f"between {line[0]} and {line[1]}"


class Minefields(Record, tag="fw.minefields"):
    """A team's chart."""

    own: list[Border] = []
    struck: list[tuple[str, Border]] = []
    """Enemy fields that have hit its ships, each with its team."""


def layers_of(referee: Referee, line: Border, victim: str) -> list[str]:
    return [team for team in referee.rules.enemies_of(victim) if line in kept_by(referee, team, Minefields).own]


def charted(referee: Referee, viewer: str | None) -> Iterator[Fixture]:
    for team in [viewer] if viewer else referee.rules.teams:
        chart = kept_by(referee, team, Minefields)
        for owner, line in [*((team, line) for line in chart.own), *(chart.struck if viewer else ())]:
            yield Fixture(NAME, owner, line, f"Minefield of the {referee.rules.teams[owner]} {between(line)}")


def correct(referee: Referee, change: Fitted) -> None:
    """An enemy that has struck the field keeps it on its chart, as it would any stale sighting."""
    here, there = change.between or ("", "")
    if not (referee.board.is_sea(here) and there in referee.board.seas(here)):
        raise Illegal(f"A minefield lies between two sea zones that touch, and not {here!r} and {there!r}.")
    chart, line = referee.game.record(Minefields, referee.rules.team_of[change.power]), border(here, there)
    chart.own = sorted({*chart.own, line} if change.present else {*chart.own} - {line})


def known_to(plan: MovePlan) -> set[Border]:
    """The enemy's fields."""
    fields = (each for each in plan.start.fixtures if each.type == NAME and each.team != plan.team)
    return {each.between for each in fields if each.between}


def weigh(plan: MovePlan, order: Order) -> Iterator[str]:
    if isinstance(order, Move) and any(map(plan.is_ship, plan.alive(order.units))):
        for line in sorted(known_to(plan).intersection(border(*leg) for leg in pairwise(order.path))):
            yield f"The minefield {between(line)} hits each ship on {HITS_ON} (FW-NMN-3)."


class Blast(Struct, frozen=True):
    line: Border
    layer: str
    victim: str
    type: str
    sunk: bool


class Blasts(Record, tag="fw.blasts"):
    """Hits that are yet to be reported."""

    untold: list[Blast] = []


def strike(referee: Referee, ships: list[Unit], here: str, there: str) -> None:
    line, victim = border(here, there), referee.team_of(ships[0])
    for layer in layers_of(referee, line, victim):
        afloat = [ship for ship in ships if ship.id in referee.units]
        dice = referee.game.roll(f"Mines {between(line)}, a die for each ship", len(afloat), hidden=True)
        for ship in (ship for ship, die in zip(afloat, dice, strict=True) if die <= HITS_ON):
            ship.damage += 1
            sunk = ship.damage >= referee.kind(ship).hits
            referee.game.record(Blasts).untold.append(Blast(line, layer, victim, ship.type, sunk))
            if sunk:
                _sink(referee, ship)


def _sink(referee: Referee, ship: Unit) -> None:
    for plane in referee.cargo(ship):
        if referee.is_plane(plane) and not referee.has(plane, Trait.PASSENGER):
            plane.aboard = None  # it fares as any plane that has lost its carrier
    referee.destroy(ship)


class ReportBlasts(Step, tag="fw.report_blasts"):
    """Once all have sailed, so that nothing shows which crossed when, or which way."""

    def run(self, referee: Referee, /) -> Steps:
        blasts = referee.game.record(Blasts)
        for line, layer, victim in sorted({(each.line, each.layer, each.victim) for each in blasts.untold}):
            here = [each for each in blasts.untold if (each.line, each.layer, each.victim) == (line, layer, victim)]
            sunk, damaged = (Counter(each.type for each in here if each.sunk == fate) for fate in (True, False))
            harm = (
                f"{verb} {referee.listed(types)}" for verb, types in (("sank", sunk), ("damaged", damaged)) if types
            )
            text = f"Mines {between(line)} {' and '.join(harm)}."
            for team in (layer, victim):
                referee.game.tell(team, "mines", text, zone=line[0], rule="FW-NMN-3")
            chart = referee.game.record(Minefields, victim)
            chart.struck = sorted({*chart.struck, (layer, line)})
        blasts.untold = []
        return None


class ReportAfterWithdrawal(ReportBlasts, tag="fw.report_after_withdrawal"):
    ships: list[str]


class PatchUp(Step, tag="fw.patch_up"):
    """A ship that a mine has damaged is whole again after its next battle, or else now."""

    def run(self, referee: Referee, /) -> Steps:
        for ship in filter(referee.is_ship, referee.units.values()):
            ship.damage = 0
        return None
