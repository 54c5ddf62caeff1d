"""Who is in a battle, and who is asked about it."""

from collections.abc import Callable, Collection
from typing import ClassVar

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Slot
from blindplay.engine.rules import Rules
from blindplay.strategic.battle.tactics import Role, tactics
from blindplay.strategic.position import Battle, Side
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit, UnitType

UNASKED = Slot[Callable[[Rules], bool]]("reasons not to ask a team in the enemy's turn")


class BattleStep(Step):
    calculable: ClassVar[bool] = False
    """It would do nothing in a battle that is made up for its odds, so no calculator need know of it."""
    fires_early: ClassVar[bool] = False
    """It belongs in the odds even ahead of the line-up, where other steps only settle who takes part."""

    @classmethod
    def is_idle(cls, present: Collection[UnitType]) -> bool:
        """It would do nothing in a made-up battle between these types."""
        return cls.calculable

    def run(self, referee: Referee, /) -> Steps:
        return self.fight(referee, current(referee))

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        raise NotImplementedError


def current(referee: Referee) -> Battle:
    assert referee.world.battle, "no battle is being fought"
    return referee.world.battle


def sides(battle: Battle, role: Role) -> tuple[Side, Side]:
    """This side, then the other."""
    return (battle.attacker, battle.defender) if role == "attacker" else (battle.defender, battle.attacker)


def other(role: Role) -> Role:
    return "defender" if role == "attacker" else "attacker"


def unhurt(referee: Referee, side: Side) -> list[Unit]:
    """The units not yet chosen as casualties."""
    return referee.alive(unit for unit in side.units if unit not in side.doomed)


def has_destroyer(referee: Referee, side: Side) -> bool:
    return any(referee.has(unit, Trait.ANTI_SUB) for unit in referee.alive(side.units))


def subs(referee: Referee, battle: Battle, side: Side) -> list[Unit]:
    """Those that may strike first and submerge."""
    return [u for u in referee.alive(side.units) if referee.has(u, Trait.SUBMERGES) and u.id not in battle.strength]


def strikers(referee: Referee, battle: Battle, role: Role) -> list[Unit]:
    """The subs that fire first in this round (ED-SUB-2)."""
    side, enemy = sides(battle, role)
    rules = tactics(referee)
    strikes = role in rules.strikers and (rules.strikes_at_destroyers or not has_destroyer(referee, enemy))
    return subs(referee, battle, side) if strikes else []


def gunners(referee: Referee, battle: Battle, role: Role) -> list[Unit]:
    """Those that fire as artillery, and so not with the rest (NAV-GUN-1)."""
    side, _ = sides(battle, role)
    return [u for u in referee.alive(side.units) if referee.has(u, Trait.ARTILLERY) and u.id not in battle.strength]


def blind_spots(referee: Referee, side: Side, enemy: Side) -> list[tuple[list[Unit], list[Unit]]]:
    """Units of a side, with the enemies that they cannot hit (CORE-SUB-1, ED-SUB-4)."""
    ours, theirs = referee.alive(side.units), referee.alive(enemy.units)
    spots = []
    if boats := [unit for unit in ours if referee.has(unit, Trait.SUBMERGES)]:
        spots.append((boats, list(filter(referee.is_plane, theirs))))
    if (planes := list(filter(referee.is_plane, ours))) and not has_destroyer(referee, side):
        spots.append((planes, [unit for unit in theirs if referee.has(unit, Trait.EVASIVE)]))
    return [(shooters, safe) for shooters, safe in spots if safe]


def able_to_hit(referee: Referee, side: Side, enemy: Side, targets: list[Unit]) -> list[str]:
    """The units of a side whose hits could fall on any of these targets."""
    spots = blind_spots(referee, side, enemy)
    idle = {unit.id for shooters, safe in spots if all(each in safe for each in targets) for unit in shooters}
    return [unit for unit in side.units if targets and unit not in idle]


def is_asked(referee: Referee, side: Side) -> bool:
    """Otherwise its standing orders decide."""
    if side.automatic or not referee.game.plays(side.team) or referee.game.is_held(side.team):
        return False
    return side.team == referee.team or not any(silent(referee.rules) for silent in referee.rules.added(UNASKED))


def wake(referee: Referee, side: Side, hits: int = 0) -> None:
    """End a side's fighting on if it is down to its halt, or these hits could bring it there.

    Judged only by what the enemy sees, and so not by the order of loss, which would betray cargo.
    """
    if not side.halt:
        return
    units = [unit for unit in unhurt(referee, side) if not referee.has(unit, Trait.DEFENCELESS)]
    counted = sum(side.halt.counting in ("all", referee.kind(unit).domain) for unit in units)
    free = sum(referee.kind(unit).hits - unit.damage - 1 for unit in units)
    if counted - max(hits - free, 0) <= side.halt.left:
        side.automatic, side.halt = False, None


def remove_casualties(referee: Referee, side: Side) -> None:
    doomed = referee.alive(side.doomed)
    for plane in referee.alive(side.units):
        if plane.aboard in side.doomed and (plane.id in side.doomed or plane.id not in side.riders):
            plane.aboard = None  # it is in the air, fighting, and does not sink with its carrier
    for unit in doomed:
        referee.destroy(unit)
    side.units = [unit for unit in side.units if unit in referee.units]
    side.doomed = []


def lose_with_planes(referee: Referee, battle: Battle, troops: list[Unit]) -> None:
    """Attackers that had yet to jump count among the losses of the volley that brought their planes down."""
    for unit in troops:
        battle.attacker.units.remove(unit.id)
        referee.destroy(unit)
    battle.volleys[-1].losses += referee.stacks(troops)
