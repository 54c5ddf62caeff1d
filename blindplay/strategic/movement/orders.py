"""The orders of the movement phases."""

from collections.abc import Collection

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Line
from blindplay.strategic import facilities
from blindplay.strategic.board import Path, paths
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import Command, Ids, Name, Route
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit

ROCKET_RANGE = 3


def arrows(path: Path) -> str:
    return " → ".join(path)


def _aimed(facility: str | None) -> str:
    return f", at its {facility}" if facility else ""


class Move(Command, frozen=True, tag="move"):
    """`path` begins where the units are. A unit may be given several moves, one after another."""

    stages = ("combat_move", "noncombat_move", "landing", "opening", "spying")
    units: Ids
    path: Route

    def enter(self, plan: MovePlan) -> Line:
        units = plan.take(self.units)
        for unit in sorted(units, key=lambda each: plan.has(each, Trait.LIGHT)):  # after any that could take it along
            plan.move(unit, self.path)
        return Line(f"{plan.named(units)}: {arrows(self.path)}", list(self.path))


class Load(Command, frozen=True, tag="load"):
    """Board a transport where the orders so far have brought it."""

    stages = ("combat_move", "noncombat_move", "opening")
    units: Ids
    transport: Name

    def enter(self, plan: MovePlan) -> Line:
        units, ship = plan.take(self.units), plan.unit(self.transport)
        coast = units[0].zone
        for unit in units:
            plan.load(unit, ship)
        return Line(f"{plan.named(units)}: board from {coast} in {ship.zone}", [coast, ship.zone])


class Unload(Command, frozen=True, tag="unload"):
    """In the combat move this is a landing, made once the sea zone is clear."""

    stages = ("combat_move", "noncombat_move", "opening")
    units: Ids
    zone: Name

    def enter(self, plan: MovePlan) -> Line:
        plan.check_zone(self.zone)
        units = plan.take(self.units)
        sea = units[0].zone
        for unit in units:
            plan.unload(unit, self.zone)
        return Line(f"{plan.named(units)}: land in {self.zone} from {sea}", [sea, self.zone])


class Attack(Command, frozen=True, tag="attack"):
    """Attack any enemy fleet in the sea zone where the orders so far leave these units."""

    stages = ("combat_move",)
    units: Ids

    def enter(self, plan: MovePlan) -> Line:
        units = plan.take(self.units)
        for unit in units:
            plan.check_free(unit)
            if not plan.board.is_sea(unit.zone) or plan.is_land_unit(unit):
                raise plan.refuse(unit, "cannot fight at sea", "CORE-SEA-2")
            if unit.aboard and plan.setting_out(unit).zone == unit.zone:
                plan.move(unit, (unit.zone,))  # it takes off, and stays here whatever its carrier does
            elif unit.aboard:
                plan.check_free(plan.units[unit.aboard])
            plan.mark(unit, Mark.ATTACKING)
        return Line(f"{plan.named(units)}: attack any fleet in {units[0].zone}", [units[0].zone])


class Raid(Command, frozen=True, tag="raid"):
    """Bomb the factory at the end of the path, if there is one (CONTACT-5)."""

    stages = ("combat_move",)
    units: Ids
    path: Route
    facility: Name | None = None
    """The type of the target, if not a factory."""

    def enter(self, plan: MovePlan) -> Line:
        units = plan.take(self.units)
        for unit in units:
            if not plan.has(unit, Trait.RAIDS) or not plan.is_hostile(self.path[-1], plan.team):
                raise plan.refuse(unit, f"cannot raid {self.path[-1]}", "CORE-SBR-1")
            plan.move(unit, self.path)
            plan.mark(unit, Mark.RAIDING, *facilities.aim(plan.rules, self.facility))
        return Line(f"{plan.named(units)}: raid {arrows(self.path)}{_aimed(self.facility)}", list(self.path))


def rocket_range(plan: MovePlan, site: str) -> Collection[str]:
    if plan.customs.rockets_cross_impassable:
        return paths(site, ROCKET_RANGE, lambda zone: plan.board.zones[zone].borders)
    return paths(site, ROCKET_RANGE, plan.board.neighbours)


class AimRocket(Step, tag="aim_rocket"):
    gun: str
    site: str
    target: str

    def run(self, referee: Referee, /) -> Steps:
        referee.turn.rockets[self.target] = self.gun
        return None


class Rocket(Command, frozen=True, tag="rocket"):
    """Where the edition allows it, the gun first moves to `site`, friendly land next door."""

    stages = ("combat_move",)
    unit: Name
    target: Name
    site: Name | None = None
    facility: Name | None = None
    """The type of the target, if not a factory."""

    def enter(self, plan: MovePlan) -> Line:
        plan.check_zone(self.target)
        [gun] = plan.take([self.unit])
        if not plan.has(gun, Trait.ROCKETS) or not plan.board.is_land(gun.zone):
            raise plan.refuse(gun, "cannot fire rockets", "CORE-ROCKET-1")
        start = (gun.zone,) if self.site else ()
        if self.site:
            self._move_up(plan, gun, self.site)
        if self.target not in rocket_range(plan, gun.zone) or not plan.is_hostile(self.target, plan.team):
            why = f"cannot fire at {self.target}: it needs enemy land within {ROCKET_RANGE} spaces"
            raise plan.refuse(gun, why, "CORE-ROCKET-1")
        for aimed in plan.steps:
            if isinstance(aimed, AimRocket) and (aimed.site == gun.zone or aimed.target == self.target):
                text = f"A rocket already flies from {aimed.site} to {aimed.target}, and each territory has only one."
                raise Illegal(text, "ED-ROCKET-1")
        plan.mark(gun, Mark.FIRED, *facilities.aim(plan.rules, self.facility))
        if self.site or not plan.customs.launchers_move:
            plan.mark(gun, Mark.DONE)
        plan.steps.append(AimRocket(gun.id, gun.zone, self.target))
        moved = f", once the {plan.kind(gun).label} has come from {start[0]}" if start else ""
        text = f"Rocket: {gun.zone} → {self.target}{_aimed(self.facility)}{moved}"
        return Line(text, [*start, gun.zone, self.target])

    def _move_up(self, plan: MovePlan, gun: Unit, site: str) -> None:
        if not plan.customs.launchers_move or Mark.FIRED in gun.marks:
            raise plan.refuse(gun, "cannot move up to fire", "ED-ROCKET-2")
        plan.check_path(gun, (gun.zone, site))
        if not plan.is_friendly(site, plan.team):
            raise plan.refuse(gun, f"cannot fire from {site}, which is not friendly land", "ED-ROCKET-2")
        plan.follow(gun, (gun.zone, site))
