"""The points of movement on which editions differ."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from blindplay.engine.packs import Slot
from blindplay.strategic.units import UnitType


def _always(kind: UnitType) -> bool:
    return True


@dataclass(frozen=True)
class Customs:
    """The defaults are Revised's."""

    stops_blitz: Callable[[UnitType], bool] = _always
    """ED-MOVE-1."""
    neutrals_open: bool = False
    """To the combat move (ED-MOVE-2)."""
    blocks_sea: Callable[[UnitType], bool] = _always
    """Whether such a ship makes its zone hostile (ED-SEA-1)."""
    subs_pass: bool = True
    """Through hostile zones with no destroyer (ED-SUB-1)."""
    subs_linger: bool = False
    """They may end a non-combat move in a hostile zone (ED-SUB-1)."""
    attacks_by_order: bool = False
    """Ships sail past any fleet, and attack one only where they are ordered to (NAV-SEA-1)."""
    mixed_loads: bool = True
    """A heavy unit leaves room for a light one (ED-TRN-1)."""
    coasts: int = 1
    """How many territories a transport may unload into outside the combat move (ED-TRN-2)."""
    loads_under_fire: bool = False
    """In a hostile zone, in the combat move (ED-TRN-3)."""
    unloads_after_combat: Literal["nothing", "old cargo", "any cargo"] = "old cargo"
    """What a transport that has moved or fought, and landed nothing, may still put ashore (ED-TRN-4)."""
    rockets_cross_impassable: bool = True
    """ED-ROCKET-1."""
    launchers_move: bool = False
    """In the turn in which they fire (ED-ROCKET-2)."""
    new_decks: bool = True
    """Fighters may wait at sea for a carrier that is yet to be placed (ED-PLACE-3)."""


CUSTOMS = Slot[Mapping[str, Any]]("changes to the customs of movement")
