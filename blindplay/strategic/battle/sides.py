"""Who is in a battle, and who is asked about it."""

from collections.abc import Callable
from typing import Literal

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Slot
from blindplay.engine.rules import Rules
from blindplay.strategic.position import Battle, Side
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit

Role = Literal["attacker", "defender"]
UNASKED = Slot[Callable[[Rules], bool]]("reasons not to ask a team in the enemy's turn")


class BattleStep(Step):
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


def is_asked(referee: Referee, side: Side) -> bool:
    """Otherwise its standing orders decide."""
    if side.automatic or referee.game.is_held(side.team):
        return False
    return side.team == referee.team or not any(silent(referee.rules) for silent in referee.rules.added(UNASKED))


def wake(referee: Referee, side: Side, hits: int = 0) -> None:
    """End a side's fighting on if it is down to its halt, or these hits could bring it there.

    Judged only by what the enemy sees, and so not by the order of loss, which would betray cargo.
    """
    if not side.halt:
        return
    units = unhurt(referee, side)
    counted = sum(side.halt.counting in ("all", referee.kind(unit).domain) for unit in units)
    free = sum(referee.kind(unit).hits - unit.damage - 1 for unit in units)
    if counted - max(hits - free, 0) <= side.halt.left:
        side.automatic, side.halt = False, None


def remove_casualties(referee: Referee, side: Side) -> None:
    doomed = referee.alive(side.doomed)
    for plane in referee.alive(side.units):
        if plane.aboard in side.doomed:
            plane.aboard = None  # it is in the air, fighting, and does not sink with its carrier
    for unit in doomed:
        referee.destroy(unit)
    side.units = [unit for unit in side.units if unit not in side.doomed]
    side.doomed = []
