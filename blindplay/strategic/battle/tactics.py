"""The points of battle on which editions differ. The steps of a battle and its odds both read them here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from blindplay.engine.packs import Slot
from blindplay.strategic.position import Battle
from blindplay.strategic.table import Table
from blindplay.strategic.units import Unit

Role = Literal["attacker", "defender"]


def _land_units_after_a_landing(table: Table, battle: Battle) -> list[Unit]:
    return [unit for unit in table.alive(battle.attacker.units) if battle.landed and table.is_land_unit(unit)]


@dataclass(frozen=True)
class Tactics:
    """The defaults are Revised's."""

    strikers: tuple[Role, ...] = ("attacker", "defender")
    """Whose subs fire first (ED-SUB-2)."""
    strikes_at_destroyers: bool = True
    """Otherwise subs that face a destroyer roll with their fleet (ED-SUB-2)."""
    volleys: Literal["subs apart", "whole", "by number"] = "subs apart"
    """How much of a side's fire is rolled before casualties are picked (ED-BAT-1)."""
    flak_by_type: bool = True
    """Otherwise a hit of AA fire may fall on any plane (ED-AA-2)."""
    bombarders_per_unit: int | None = None
    """The most ships that may bombard for each unit landed (ED-AMPH-1)."""
    bombarded_fire_back: bool = False
    """ED-AMPH-2."""
    pinned: Callable[[Table, Battle], list[Unit]] = _land_units_after_a_landing
    """The attackers that cannot retreat (ED-AMPH-3)."""


TACTICS = Slot[Tactics]("tactics")
USUAL = Tactics()


def tactics(table: Table) -> Tactics:
    return table.rules.latest(TACTICS, USUAL)


def bombarders(table: Table, ships: list[Unit], landed: int) -> list[Unit]:
    """If not all of these ships may fire, the strongest do (ED-AMPH-1)."""
    each = tactics(table).bombarders_per_unit
    return ships if each is None else sorted(ships, key=lambda ship: -table.kind(ship).attack)[: each * landed]
