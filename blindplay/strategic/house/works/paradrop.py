"""Paradrops: a cargo plane takes one or two infantry into an attack (FW-CAR-4)."""

from collections.abc import Iterator
from typing import ClassVar

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Pack, Switch, after, before, needs
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.battle import fire, raids
from blindplay.strategic.battle.sides import BattleStep, lose_with_planes
from blindplay.strategic.battle.withdrawal import PINNED
from blindplay.strategic.house.works import cargo_plane
from blindplay.strategic.house.works.loads import Restow
from blindplay.strategic.movement import routing
from blindplay.strategic.movement.orders import arrows
from blindplay.strategic.movement.plan import PROPOSERS, MovePlan
from blindplay.strategic.plan import Command, Ids, Route, ids
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.refits import IMPROVEMENTS
from blindplay.strategic.units import Change, Mark, Trait, Unit

RULE = "FW-CAR-4"
TECHNOLOGY = "paratroopers"
DROPS = "makes paradrops"
JUMPS_FROM = "jumps from "
"""With its plane's id, the mark of a paratrooper."""


def _plane_of(unit: Unit) -> str | None:
    return next((mark.removeprefix(JUMPS_FROM) for mark in unit.marks if mark.startswith(JUMPS_FROM)), None)


def _is_trained(plan: MovePlan, plane: Unit) -> bool:
    return plan.has(plane, DROPS) or TECHNOLOGY not in plan.rules.technologies


class Paradrop(Command, frozen=True, tag="paradrop"):
    """`units` are cargo planes and one or two infantry for each, all at the start of the path."""

    stages = ("combat_move",)
    units: Ids
    path: Route

    def enter(self, plan: MovePlan) -> Line:
        planes, troops = cargo_plane.line_up(plan, self.units, self.path[0], RULE)
        if not _is_trained(plan, planes[0]):
            raise plan.refuse(planes[0], f"drops nobody until {plan.power} has {TECHNOLOGY}", RULE)
        if heavy := next((unit for unit in troops if not plan.has(unit, Trait.LIGHT)), None):
            raise plan.refuse(heavy, "cannot be dropped", RULE)
        if len(planes) > len(troops):
            raise plan.refuse(planes[-1], "cannot join an attack with nobody to drop", "FW-CAR-3")
        if not plan.is_hostile(self.path[-1], plan.team):
            raise plan.refuse(planes[0], f"cannot drop in {self.path[-1]}, which is not enemy land", RULE)
        for plane in planes:
            plan.move(plane, self.path)
        for number, unit in enumerate(troops):
            plane = planes[number % len(planes)]
            plan.steps.append(Restow(unit.id, unit.zone, plane.id))
            plan.mark(unit, Mark.DONE, JUMPS_FROM + plane.id)
            unit.zone = plane.zone
        return Line(f"{plan.named(planes)}: drop {plan.named(troops)}, {arrows(self.path)}", list(self.path))


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    going = cargo_plane.flight(plan, units) if plan.combat and via and plan.is_hostile(via[-1], plan.team) else []
    if going and (going[0] in units or _is_trained(plan, going[0])):
        order = Paradrop(ids(going), routing.way(plan, going[0], via))
        yield Option(f"Attack {via[-1]} with a paradrop", [order], via[-1])


class StandInTheDoor(Step, tag="fw.stand_in_the_door"):
    """Those that have come through the guns on the way line up with the attackers, those of a blitz too."""

    def run(self, referee: Referee, /) -> Steps:
        for unit in referee.of(referee.power):
            if unit.aboard and unit.aboard == _plane_of(unit):
                unit.aboard = None
        return None


class Jump(BattleStep, tag="fw.jump"):
    """AA fire comes first, and a plane that it brings down takes its troops along."""

    calculable: ClassVar[bool] = True

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        troops = list(filter(_plane_of, referee.alive(battle.attacker.units)))
        for unit in troops[:1]:
            plane = Unit("", cargo_plane.CARGO_PLANE.name, unit.power, battle.zone)
            referee.show_technology(plane, battle.defender.team, DROPS)
        if lost := [unit for unit in troops if _plane_of(unit) not in referee.units]:
            lose_with_planes(referee, battle, lost)
        return None


def _cut_off(referee: Referee, battle: Battle) -> list[Unit]:
    """Paratroopers retreat only along with units that came overland."""
    troops = [unit for unit in referee.alive(battle.attacker.units) if referee.is_land_unit(unit)]
    return [] if any(unit.came_from for unit in troops) else list(filter(_plane_of, troops))


PACK = Pack(
    "fw.paradrop",
    switch=Switch("Paradrops", "A cargo plane can drop one or two infantry into an attack."),
    needs=[needs(cargo_plane.PACK)],
    orders=[Paradrop],
    edits=[before("combat", raids.ReportFlak, StandInTheDoor), after("battle", fire.AntiAircraft, Jump)],
    adds=[
        IMPROVEMENTS.add((TECHNOLOGY, Change(cargo_plane.CARGO_PLANE.name, traits=(DROPS,)))),
        PROPOSERS.add(propose),
        PINNED.add(_cut_off),
    ],
)
