"""What a family or a pack adds to the reveal: the topics of its stories, and the gauges of its charts."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from blindplay.engine.knowledge import Date
from blindplay.engine.log import Event
from blindplay.engine.packs import Slot


class Finding(NamedTuple):
    text: str
    hidden_from: str | None = None
    zone: str | None = None
    weight: int = 0


@dataclass(frozen=True)
class Chapter:
    """One turn of a finished game, as it stands after every rewind. `before`, `after` and `end` are games."""

    date: Date
    events: list[Event]
    before: Any
    after: Any
    end: Any
    """As the whole game ended."""
    ordering: Callable[[str], Any]
    """The game as it stood when the named phase took its first orders, or None if it took none."""

    def told(self, team: str, *topics: str) -> Iterator[Event]:
        return (event for event in self.events if event.kind == "told" and event.team == team and event.topic in topics)


@dataclass(frozen=True)
class Topic:
    """A kind of story. A rule logs one with `game.note`, or else `find` finds them afterwards.

    Its name is a storage format.
    """

    name: str
    title: str
    find: Callable[[Chapter], Iterable[Finding]] = lambda chapter: ()
    lasting: bool = False
    """It may hold for many turns, and is told for each zone and team only where it weighs most."""


@dataclass(frozen=True)
class Gauge:
    """A chart, with a line for each team."""

    title: str
    meaning: str
    read: Callable[[Chapter, str], float]
    cumulative: bool = False


TOPICS = Slot[Topic]("topics of the reveal's stories")
