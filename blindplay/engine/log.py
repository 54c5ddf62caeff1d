"""The moderator's account of one commit. No team ever receives it."""

from typing import Any, Literal

from msgspec import Struct

from blindplay.engine.knowledge import Date, Notice

Kind = Literal["phase", "order", "roll", "note", "told", "intervention", "rewind"]


class Event(Struct, omit_defaults=True):
    kind: Kind
    date: Date
    phase: str
    text: str
    team: str | None = None
    """Who gave the order, who was told, or from whom a note's fact was hidden."""
    dice: tuple[int, ...] = ()
    sides: int = 6
    hidden: bool = False
    real: bool = False
    """Rolled by hand, and typed in by the moderator."""
    stir: str | None = None
    """What the team added to the dice's seed."""
    topic: str | None = None
    """That of the notice told, or of the story that a note makes in the reveal."""
    zone: str | None = None
    path: tuple[str, ...] = ()
    """The arrow to draw for an order."""
    weight: int = 0
    """What was at stake in a story, to rank it among those of its topic."""
    detail: Any = None
    """That of the notice told."""


class Outcome(Struct):
    events: list[Event]
    notices: dict[str, list[Notice]]
