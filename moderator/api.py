"""The moderator's API. A sealed game has no seat that it admits."""

from collections import Counter
from datetime import datetime
from typing import Annotated, cast

import msgspec
from django.http import Http404
from msgspec import Meta, Struct

from blindplay.engine import rewinding
from blindplay.engine.agenda import Halt
from blindplay.engine.knowledge import Date
from blindplay.engine.log import Event
from blindplay.engine.view import Result
from blindplay.strategic.beliefs import Mistake
from blindplay.strategic.rulebook import Rulebook
from blindplay.typed import position
from blindplay.web.api import AnyPicture, Number, operation
from moderator import log, published, referee
from moderator.access import ModeratorEndpoint
from moderator.families import STRATEGIC
from moderator.games import rules_of
from moderator.models import Entry, Game


class Waiting(Struct):
    team: str
    title: str


class Truth(Struct):
    revision: int
    date: Date
    phase: str
    position: AnyPicture
    waiting: list[Waiting]
    result: Result | None
    paused: bool
    computers: list[str]
    halt: Halt | None
    """What waits for the moderator's `release`."""
    stepping: bool
    real_dice: bool
    mistakes: dict[str, dict[str, Mistake]]
    """Where each team's belief is wrong, by team and zone."""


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
    @operation(Truth)
    def get(self) -> Truth:
        """The whole board, and who is being waited for. For the moderator."""
        game = Game.objects.defer("setup").get(id=self.caller.game)
        play = referee.load(game)
        views = {team: play.view(team) for team in sorted(play.rules.teams)}
        asked = {team: views[team].question for team in sorted({question.team for question in play.questions()})}
        waiting = [Waiting(team, question.prompt.title) for team, question in asked.items() if question]
        state, truth = play.state, play.rules.truth(play)
        return Truth(
            revision=game.revision,
            date=state.date,
            phase=state.phase,
            position=truth,
            waiting=waiting,
            result=state.result,
            paused=game.paused,
            computers=game.computers,
            halt=play.halt,
            stepping=state.stepping,
            real_dice=state.real_dice,
            mistakes={team: dict(play.rules.mistakes(truth, view)) for team, view in views.items()},
        )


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
        found = Entry.objects.filter(game=self.caller.game).order_by("-number")
        if query.before is not None:
            found = found.filter(number__lt=query.before)
        rows = list(found.values_list("number", "team", "at", "events")[: query.limit + 1])
        undone = _undone(self.caller.game, since=rows[-1][0] if rows else 0)
        entries = [
            LogEntry(number, team, at, msgspec.json.decode(events, type=list[Event]), undone[number])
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


def _undone(game: str, since: int) -> Counter[int]:
    """Events by entry. The whole log is read only if a rewind may have touched these entries."""
    if not Entry.objects.filter(game=game, number__gte=since, events__contains='"kind":"rewind"').exists():
        return Counter()
    whole = list(log.events(game))
    return Counter(entry for entry, _ in whole) - Counter(entry for entry, _ in rewinding.standing(whole))
