"""Reading the moderator's log, and adding to it what changes nothing in the game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, cast

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from msgspec import Raw, Struct

from blindplay.engine import rewinding
from blindplay.engine.game import Game as Play
from blindplay.engine.log import Event
from blindplay.engine.rewinding import Logged
from blindplay.engine.rules import Rules
from blindplay.web.queries import prepared
from moderator.games import lock, rules_of
from moderator.models import MODERATOR, Entry
from moderator.pings import ping

REWIND = '"kind":"rewind"'
LATEST = 3
"""A new entry, and the two before it: but for a rewind, no older one ever changes."""

Row = tuple[int, str | None, datetime, str]

_latest = prepared(lambda game: _rows(game)[:LATEST])


class LogEntry(Struct):
    number: int
    team: str | None
    at: datetime
    events: list[Event]
    undone: int
    """How many of its last events a rewind has undone."""


class LogPage(Struct):
    entries: list[LogEntry]
    more: bool


def page(game: str, before: int | None, limit: int) -> LogPage:
    """Newest first."""
    found = _rows(game)
    rows = list((found if before is None else found.filter(number__lt=before))[: limit + 1])
    rewound_since = before is not None and found.filter(number__gte=before, events__contains=REWIND).exists()
    return LogPage(_shown(game, rows[:limit], rewound_since), more=len(rows) > limit)


def latest(game: str) -> list[LogEntry]:
    """Newest first."""
    return _shown(game, _latest(game), rewound_since=False)


def events(game: str) -> Iterator[Logged]:
    """Oldest first, with those that a rewind has undone."""
    for number, text in Entry.objects.filter(game=game).order_by("number").values_list("number", "events"):
        yield from (Logged(number, event) for event in _read(text))


@transaction.atomic
def remark(game_id: str, text: str) -> None:
    """Lists an intervention outside the game itself, with the entry after which it came."""
    game = lock(game_id)
    entry = game.entries.exclude(state=None).latest("number")
    play: Play[Rules, Any] = Play.load(rules_of(game_id), bytes(entry.state or b""))
    added = [*_read(entry.events), Event("intervention", play.state.date, play.state.phase, text)]
    entry.events = msgspec.json.encode(added).decode()
    entry.save(update_fields=["events"])
    game.revision += 1
    game.save(update_fields=["revision"])
    ping(game_id, MODERATOR)


def _rows(game: str) -> QuerySet[Entry, Row]:
    return Entry.objects.filter(game=game).order_by("-number").values_list("number", "team", "at", "events")


def _shown(game: str, rows: Sequence[Row], rewound_since: bool) -> list[LogEntry]:
    """The whole log is read only if a rewind, among these entries or after them, may have touched them."""
    undone = _undone(game) if rewound_since or any(REWIND in text for *_, text in rows) else Counter()
    # The events are passed on as they are stored.
    return [LogEntry(number, team, at, cast(list[Event], Raw(text)), undone[number]) for number, team, at, text in rows]


def _undone(game: str) -> Counter[int]:
    """Events by entry."""
    whole = list(events(game))
    return Counter(entry for entry, _ in whole) - Counter(entry for entry, _ in rewinding.standing(whole))


def _read(text: str) -> list[Event]:
    return msgspec.json.decode(text, type=list[Event])
