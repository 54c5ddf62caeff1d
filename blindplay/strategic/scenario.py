"""A board with its powers and set-up. `blindplay.scenarios` reads these from files."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Power(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    team: str
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    ipcs: Annotated[int, Meta(ge=0)]
    capital: str | None = None
    led_by: str | None = None
    """It has no turn, money or player of its own, and moves in the turn of this power."""


class Canal(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    between: tuple[str, str]
    banks: tuple[str, ...]


class Zone(Struct, frozen=True, forbid_unknown_fields=True):
    borders: tuple[str, ...]
    kind: Literal["land", "sea", "impassable", "neutral"] = "land"
    value: Annotated[int, Meta(ge=0)] = 0
    owner: str | None = None
    original_owner: str | None = None
    """Whom it is liberated for, if not its first owner."""
    city: str | None = None
    units: dict[str, dict[str, Annotated[int, Meta(ge=1, le=200)]]] = {}
    """Counts by power and type."""


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    name: str
    edition: str
    teams: dict[str, str]
    """Ids with their names."""
    powers: tuple[Power, ...]
    """In turn order."""
    zones: dict[str, Zone]
    canals: tuple[Canal, ...] = ()
    drawing: str | None = None
