"""Spy planes and scouts (PLANE-1 to 3, SCOUT-1 to 4)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.board import Path, paths
from blindplay.strategic.movement.orders import arrows
from blindplay.strategic.movement.routing import route
from blindplay.strategic.plan import Command, Ids, Name, Route, ids
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Mark, Trait, Unit, UnitType
from spy.rules import tables
from spy.rules.marks import SCOUTED
from spy.rules.missions.overflights import Sky
from spy.rules.missions.plan import Findings, Missions, Sortie, SpyingPlan
from spy.rules.missions.spies import note_loss


class Fly(Command, frozen=True, tag="fly"):
    """One spy plane, or a flight of fighters and bombers, reporting on `target`.

    A spy plane may take a Purchase report on the power `purchase` instead, if its target is enemy territory.
    """

    stages = ("spying",)
    units: Ids
    path: Route
    target: Name
    purchase: Name | None = None

    def enter(self, plan: SpyingPlan) -> Line:
        planes = plan.take(self.units)
        spy_plane = plan.has(planes[0], Trait.PASSENGER)
        for plane in planes:
            self._check(plan, plane, alone=len(planes) == 1)
        every_zone = plan.rules.settings["blind.flight_reports"] == "path"
        zones = [zone for zone in dict.fromkeys(self.path[1:]) if not plan.is_friendly(zone, plan.team)]
        if self.target not in zones:
            why = f"can report only on enemy land or a sea zone that it enters, and {self.target} is neither"
            raise plan.refuse(planes[0], why, "PLANE-3")
        plan.check_purchase(self.purchase)
        if self.purchase and not (spy_plane and plan.is_hostile(self.target, plan.team)):
            raise plan.refuse(planes[0], "makes no Purchase report: that takes a spy plane over enemy land", "PLANE-3")
        zones = [zone for zone in zones if (not self.purchase if zone == self.target else every_zone)]
        findings = Findings("spy plane" if spy_plane else "scouts", tuple(zones), self.purchase)
        plan.sorties.append(Sortie(self.units, self.path, findings))
        for plane in planes:
            plane.zone, plane.aboard = self.path[-1], None
        aim = f"a Purchase report on {self.purchase}" if self.purchase else f"a report on {self.target}"
        return Line(f"{plan.named(planes)}: {arrows(self.path)}, for {aim}", list(self.path))

    def _check(self, plan: SpyingPlan, plane: Unit, *, alone: bool) -> None:
        if not plan.is_plane(plane):
            raise plan.refuse(plane, "cannot fly", "SCOUT-1")
        plan.send(plane)
        start, end = plan.setting_out(plane), self.path[-1]
        plan.check_path(start, self.path)
        spy_plane = plan.has(plane, Trait.PASSENGER)
        rule = "PLANE-1" if spy_plane else "SCOUT-2"
        if len(self.path) - 1 > (reach := plan.flying_range(plane)):
            raise plan.refuse(start, f"can fly {reach}, and this path is {len(self.path) - 1} long", rule)
        if spy_plane and not alone:
            raise plan.refuse(start, "flies alone", rule)
        if plan.is_hostile(end, plan.team) or not (spy_plane or end == start.zone):
            raise plan.refuse(start, f"cannot land in {end}", rule)


class TakeOff(Step, tag="blind.take_off"):
    """Spies and planes on missions leave their ships before any ship sails."""

    def run(self, referee: Referee, /) -> Steps:
        missions = referee.game.record(Missions)
        for spy in referee.alive(errand.spy for errand in missions.errands):
            spy.aboard = None
        for plane in referee.alive(plane for sortie in missions.sorties for plane in sortie.planes):
            plane.aboard = None
            if not referee.has(plane, Trait.PASSENGER):
                plane.mark(Mark.DONE, Mark.IDLE, SCOUTED)
        return None


class FlySorties(Step, tag="blind.fly_sorties"):
    def run(self, referee: Referee, /) -> Steps:
        missions, sky = referee.game.record(Missions), Sky(referee)
        for sortie in sorted(missions.sorties, key=lambda each: each.path):
            planes = referee.alive(sortie.planes)
            if referee.has(planes[0], Trait.PASSENGER):
                _fly_spy_plane(referee, planes[0], sortie.path)
            else:
                _fly_scouts(referee, planes, sortie.path, sky)
            for plane in referee.alive(sortie.planes):
                plane.zone, plane.moved = sortie.path[-1], min(len(sortie.path) - 1, referee.kind(plane).move)
            if referee.alive(sortie.planes):
                missions.findings.append(sortie.findings)
        sky.tell()
        return None


def flak_on_six(rules: Rulebook, gun: UnitType) -> int:
    """Missions are rolled for with six sides, whatever dice the units use."""
    return max(1, round(gun.flak * 6 / rules.dice))


def _is_hit(referee: Referee, plane: Unit, zone: str, needs: list[int]) -> bool:
    dice = referee.game.roll(f"{zone}: flak at a {plane.type}", len(needs), hidden=True)
    return any(die <= need for die, need in zip(dice, needs, strict=True))


def _fly_spy_plane(referee: Referee, plane: Unit, path: Path) -> None:
    for zone in path[1:]:
        guns = referee.enemy_guns(zone, referee.team)
        if _is_hit(referee, plane, zone, [flak_on_six(referee.rules, referee.kind(gun)) for gun in guns]):
            text = f"A {plane.type} of {plane.power} was shot down over {zone}."
            for team in (referee.team, referee.team_of(guns[0])):
                referee.game.tell(team, "shot_down", text, zone=zone, rule="PLANE-2")
            note_loss(referee, text, zone)
            referee.destroy(plane)
            return


def _fires_at_scouts(referee: Referee, unit: Unit) -> bool:
    return tables.fires_at_scouts(referee.kind(unit)) and not (unit.aboard and referee.is_land_unit(unit))


def _fly_scouts(referee: Referee, planes: list[Unit], path: Path, sky: Sky) -> None:
    order = list(referee.rules.types)
    flying = sorted(planes, key=lambda plane: order.index(plane.type))
    for index, zone in enumerate(path[1:], start=1):
        shooters = [unit for unit in referee.enemies(zone, referee.team) if _fires_at_scouts(referee, unit)]
        sky.crossed(flying, path, index)
        down = [plane for plane in flying if _is_hit(referee, plane, zone, [tables.FLAK_HITS_ON] * len(shooters))]
        sky.fell(down, zone)
        flying = [plane for plane in flying if plane not in down]
    if lost := [plane for plane in planes if plane not in flying]:
        text = f"Of the scouts from {path[0]}, {len(lost)} of {len(planes)} did not return."
        referee.game.tell(referee.team, "scouts_lost", text, zone=path[0], rule="SCOUT-3")
    for plane in lost:
        referee.destroy(plane)


def propose(plan: SpyingPlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    start = plan.setting_out(units[0]).zone
    seen = [zone for zone in via if not plan.is_friendly(zone, plan.team)]
    if not start or not seen or not all(map(plan.is_plane, units)):
        return
    out = route(plan, start, via, plan.board_for(units[0]).neighbours)
    if out is None:
        return
    spy_plane = plan.has(units[0], Trait.PASSENGER)
    on_the_way = [zone for zone in seen if zone != via[-1]]
    lands_there = spy_plane and on_the_way and _can_land(plan, via[-1])
    target = on_the_way[-1] if lands_there else seen[-1]
    path = out if lands_there else out + _way_home(plan, units[0], out)[1:]
    yield Option(f"{'Good report on' if spy_plane else 'Scout'} {target}", [Fly(ids(units), path, target)], target)
    for power in plan.buyers() if spy_plane and plan.is_hostile(target, plan.team) else ():
        yield Option(f"Purchase report on {power}", [Fly(ids(units), path, target, power)], target)


def _can_land(plan: SpyingPlan, zone: str) -> bool:
    return plan.is_friendly(zone, plan.team) or any(plan.kind(ship).deck for ship in plan.at(zone))


def _way_home(plan: SpyingPlan, plane: Unit, out: Path) -> Path:
    """Back to base; a spy plane goes elsewhere if base is out of range or the way there is more dangerous."""
    base, left = out[0], plan.flying_range(plane) + 1 - len(out)

    def enemy_land(zone: str) -> int:
        return plan.is_hostile(zone, plan.team)

    ways = paths(out[-1], left, plan.board_for(plane).neighbours, enemy_land)
    homes = [zone for zone in ways if (_can_land(plan, zone) if plan.has(plane, Trait.PASSENGER) else zone == base)]
    home = min(homes, key=lambda zone: (sum(map(enemy_land, ways[zone])), zone != base), default=None)
    return ways[home] if home else out[::-1]
