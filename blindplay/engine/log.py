"""The moderator's account of one commit. No team ever receives it."""

from typing import Literal

from msgspec import Struct

from blindplay.engine.knowledge import Date, Notice


class Event(Struct, omit_defaults=True):
    kind: Literal["phase", "order", "roll", "note", "told"]
    date: Date
    phase: str
    text: str
    team: str | None = None
    """Who gave the order, or who was told."""
    dice: tuple[int, ...] = ()
    sides: int = 6
    hidden: bool = False
    stir: str | None = None
    """What the team added to the dice's seed."""


class Outcome(Struct):
    events: list[Event]
    notices: dict[str, list[Notice]]
