"""What a team has been told. Enemy forces reach a team in one form only: the dated sighting."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct


class Date(Struct, frozen=True, gc=False):
    round: int
    turn: int
    """Counts the turns of the whole game, so it orders dates."""
    label: str


class Seen(Struct, frozen=True, gc=False):
    """Between `low` and `high` units of one type; no `high` means "or more"."""

    type: str
    low: int
    high: int | None
    power: str | None = None

    @property
    def amount(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Sighting(Struct, frozen=True, gc=False):
    """Frozen when made: it changes only by a later observation, never because the truth did."""

    zone: str
    grade: str
    source: str
    date: Date
    units: tuple[Seen, ...]
    text: str


class Notice(Struct, kw_only=True):
    """A message to one team."""

    number: int = 0
    """Counts that team's notices alone, so a gap can tell nothing."""
    date: Date
    kind: str
    """The inbox folder."""
    topic: str
    zone: str | None
    text: str
    rule: str | None = None
    sighting: Sighting | None = None
    detail: Any = None


class Record(Struct, tag_field="record"):
    """A pack's own saved data, kept either with the truth or in one team's knowledge."""


R = TypeVar("R", bound=Record)


def among(records: Iterable[Record], kind: type[R]) -> R:
    """The record of a kind, or else an empty one that is not kept."""
    return next((record for record in records if isinstance(record, kind)), None) or kind()
