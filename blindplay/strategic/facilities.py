"""Factories and the other things that raids, rockets and saboteurs can damage."""

from collections.abc import Callable, Iterable

from blindplay.engine.errors import Illegal
from blindplay.engine.packs import Slot
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit

HARM = Slot[Callable[[Referee, Unit, int], str]]("what rolled damage does to a factory, and how its owner is told")
AIMED_AT = "aimed at "
"""With a unit type, the mark of a raider or a rocket gun whose target is not a factory."""


def burn_money(referee: Referee, factory: Unit, damage: int) -> str:
    lost = min(damage, referee.world.treasuries[factory.power].ipcs)  # CORE-SBR-2
    referee.pay(factory.power, lost, f"damage in {factory.zone}")
    return f"{factory.power} loses {lost} IPCs."


def _burn_up_to_value(referee: Referee, factory: Unit, damage: int) -> str:
    zone, raided = factory.zone, referee.turn.raided
    counted = min(damage, referee.board.zones[zone].value - raided.get(zone, 0))  # ED-SBR-1
    raided[zone] = raided.get(zone, 0) + counted
    return burn_money(referee, factory, counted)


def harm(referee: Referee, facility: Unit, damage: int) -> str:
    """Do rolled damage to any facility, and say what it came to in words for the owner."""
    if referee.has(facility, Trait.FACTORY):
        return referee.rules.latest(HARM, _burn_up_to_value)(referee, facility, damage)
    kind = referee.kind(facility)
    facility.damage = min(facility.damage + damage, kind.shelter)  # FW-FOR-4, FW-SAB-3
    return f"The {kind.label} now has {facility.damage} damage."


def aim(rules: Rulebook, facility: str | None) -> tuple[str, ...]:
    """The marks for a raid or a rocket that names this type as its target. With none it means a factory."""
    targets = {name: kind for name, kind in rules.types.items() if {Trait.FACTORY, Trait.BOMBABLE} & {*kind.traits}}
    if facility is not None and facility not in targets:
        raise Illegal(
            f"A raid or a rocket can be aimed at a {' or a '.join(targets)}, and at nothing else.", "CORE-SBR-1"
        )
    return () if facility is None or Trait.FACTORY in targets[facility].traits else (AIMED_AT + facility,)


def aimed_at(unit: Unit) -> str | None:
    return next((mark.removeprefix(AIMED_AT) for mark in unit.marks if mark.startswith(AIMED_AT)), None)


def target_among(table: Table, units: Iterable[Unit], facility: str | None) -> Unit | None:
    return next((u for u in units if (u.type == facility if facility else table.has(u, Trait.FACTORY))), None)
