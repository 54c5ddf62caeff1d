"""The moderator's API. A sealed game has no seat that it admits."""

from collections import Counter
from datetime import datetime
from typing import Annotated, cast

from django.http import Http404
from msgspec import Meta, Raw, Struct

from blindplay.engine import rewinding
from blindplay.engine.log import Event
from blindplay.strategic.rulebook import Rulebook
from blindplay.typed import position
from blindplay.web.api import Number, operation
from moderator import log, published, referee, truth
from moderator.access import ModeratorEndpoint
from moderator.families import STRATEGIC
from moderator.games import rules_of
from moderator.models import Entry, Game

REWIND = '"kind":"rewind"'


class LogQuery(Struct, forbid_unknown_fields=True):
    before: Number | None = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 50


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


class PositionText(Struct, forbid_unknown_fields=True):
    text: str


class TheTruth(ModeratorEndpoint):
    @operation(truth.Truth)
    def get(self) -> truth.Truth:
        """The whole board, and who is being waited for. For the moderator."""
        return truth.read(self.caller.game)


class ViewAs(ModeratorEndpoint):
    @operation(published.TeamView)
    def get(self, team: str) -> object:
        """What one team sees. For the moderator."""
        if team not in rules_of(self.caller.game).teams:
            raise Http404
        return published.view_json(self.caller.game, team, unread={})


class Log(ModeratorEndpoint):
    @operation(LogPage)
    def get(self, query: LogQuery) -> LogPage:
        """Every commit, newest first, with its hidden dice and who was told what. For the moderator."""
        game = self.caller.game
        found = Entry.objects.filter(game=game).order_by("-number")
        page = found if query.before is None else found.filter(number__lt=query.before)
        rows = list(page.values_list("number", "team", "at", "events")[: query.limit + 1])
        # The whole log is read only if a rewind, in this page or after it, may have touched these entries.
        rewound = any(REWIND in events for *_, events in rows) or (
            query.before is not None and found.filter(number__gte=query.before, events__contains=REWIND).exists()
        )
        undone = _undone(game) if rewound else Counter()
        entries = [
            LogEntry(number, team, at, cast(list[Event], Raw(events)), undone[number])  # passed on as it is stored
            for number, team, at, events in rows
        ]
        return LogPage(entries[: query.limit], more=len(entries) > query.limit)


class TypedChanges(ModeratorEndpoint):
    family = STRATEGIC

    @operation(position.TypedPosition)
    def post(self, body: PositionText) -> position.TypedPosition:
        """Read lines such as `Karelia: Germany 3 inf` as a correction's changes. Nothing is done. For the moderator."""
        play = referee.load(Game.objects.defer("setup").get(id=self.caller.game))
        return position.read(cast(Rulebook, play.rules), play.rules.truth(play), body.text)


def _undone(game: str) -> Counter[int]:
    """Events by entry."""
    whole = list(log.events(game))
    return Counter(entry for entry, _ in whole) - Counter(entry for entry, _ in rewinding.standing(whole))
