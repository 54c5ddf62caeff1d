"""Pieces that defend a territory without being troops: what they stop, absorb and lie in wait for."""

from collections.abc import Callable

from blindplay.engine.packs import Slot
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit

PERILS = Slot[Callable[[Referee, str, list[Unit]], bool]]("tests of whether attackers draw fire where no troops are")


def is_perilous(referee: Referee, zone: str, attackers: list[Unit]) -> bool:
    """If so there is a battle, though perhaps with no defender and no round."""
    return any(awaits(referee, zone, attackers) for awaits in referee.rules.added(PERILS))


def holds_out(table: Table, unit: Unit) -> bool:
    """It is no casualty, but with so little damage it is a defender (FW-FOR-3)."""
    return unit.damage < table.kind(unit).silenced_at


def is_in_the_way(table: Table, unit: Unit) -> bool:
    """Land that holds it is not empty, to a blitzing tank."""
    return holds_out(table, unit) or not (table.has(unit, Trait.PASSENGER) or table.has(unit, Trait.INERT))


def stops_blitz(table: Table, unit: Unit) -> bool:
    """ED-MOVE-1."""
    return holds_out(table, unit) or (is_in_the_way(table, unit) and table.customs.stops_blitz(table.kind(unit)))


def shelters(referee: Referee, battle: Battle) -> list[Unit]:
    return [unit for unit in referee.alive(battle.works) if referee.kind(unit).shelter]


def absorber(referee: Referee, battle: Battle) -> Unit | None:
    """The work that must take the next hit on the defenders (FW-PIL-6, FW-FOR-3)."""
    side = battle.defender
    standing = referee.alive(unit for unit in side.units if unit not in side.doomed)
    garrisoned = any(referee.is_land_unit(unit) and referee.is_combatant(unit) for unit in standing)
    sound = (work for work in shelters(referee, battle) if work.damage < referee.kind(work).shelter)
    return next((work for work in sound if garrisoned or holds_out(referee, work)), None)
