"""A team's view: everything that it may know, and all that its orders are judged by."""

from typing import Generic, TypeVar

from msgspec import Struct

from blindplay.engine.knowledge import Date, Sighting
from blindplay.engine.prompts import Prompt

PictureT = TypeVar("PictureT")
QuestionT = TypeVar("QuestionT")
OrderT = TypeVar("OrderT")
RecordT = TypeVar("RecordT")


class Result(Struct, frozen=True):
    winners: list[str]
    text: str
    seed: str
    stirs: dict[str, str] = {}


class Asked(Struct, Generic[QuestionT]):
    number: int
    """Counts this team's questions alone. An answer must quote it."""
    step: QuestionT
    prompt: Prompt


class View(Struct, Generic[PictureT, QuestionT, OrderT, RecordT], kw_only=True):
    team: str
    date: Date
    position: PictureT
    """Own forces and public facts, in the family's terms."""
    sightings: list[Sighting]
    """By zone, and within a zone the newest of each grade, newest first."""
    records: list[RecordT]
    standing: list[OrderT]
    waiting: list[str]
    halted: str | None = None
    """What the game waits for the moderator to release, if this team may know."""
    question: Asked[QuestionT] | None = None
    dice_fingerprint: str
    stir: str | None = None
    """What this team added to the dice's seed; null while it still may."""
    result: Result | None
