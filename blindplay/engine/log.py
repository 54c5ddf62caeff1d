"""The moderator's account of one commit. No team ever receives it."""

from typing import Literal

from msgspec import Struct

from blindplay.engine.knowledge import Date, Notice

Kind = Literal["phase", "order", "roll", "note", "told", "intervention", "rewind"]


class Event(Struct, omit_defaults=True):
    kind: Kind
    date: Date
    phase: str
    text: str
    team: str | None = None
    """Who gave the order, or who was told."""
    dice: tuple[int, ...] = ()
    sides: int = 6
    hidden: bool = False
    real: bool = False
    """Rolled by hand, and typed in by the moderator."""
    stir: str | None = None
    """What the team added to the dice's seed."""


class Outcome(Struct):
    events: list[Event]
    notices: dict[str, list[Notice]]
