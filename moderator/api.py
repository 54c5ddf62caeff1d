"""The moderator's API. A sealed game has no seat that it admits."""

from datetime import datetime
from typing import Annotated

import msgspec
from django.http import Http404
from msgspec import Meta, Struct

from blindplay.engine.agenda import Halt
from blindplay.engine.knowledge import Date
from blindplay.engine.log import Event
from blindplay.engine.view import Result
from blindplay.web.api import AnyPicture, Number, operation
from moderator import published, referee
from moderator.access import ModeratorEndpoint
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
    halt: Halt | None
    """What waits for the moderator's `release`."""
    stepping: bool
    real_dice: bool


class LogQuery(Struct, forbid_unknown_fields=True):
    before: Number | None = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 50


class LogEntry(Struct):
    number: int
    team: str | None
    at: datetime
    events: list[Event]


class LogPage(Struct):
    entries: list[LogEntry]
    more: bool


class TheTruth(ModeratorEndpoint):
    @operation(Truth)
    def get(self) -> Truth:
        """The whole board, and who is being waited for. For the moderator."""
        game = Game.objects.defer("setup").get(id=self.caller.game)
        play = referee.load(game)
        asked = {team: play.view(team).question for team in sorted({question.team for question in play.questions()})}
        waiting = [Waiting(team, question.prompt.title) for team, question in asked.items() if question]
        state = play.state
        return Truth(
            revision=game.revision,
            date=state.date,
            phase=state.phase,
            position=play.rules.truth(play),
            waiting=waiting,
            result=state.result,
            paused=game.paused,
            halt=play.halt,
            stepping=state.stepping,
            real_dice=state.real_dice,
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
        entries = [
            LogEntry(number, team, at, msgspec.json.decode(events, type=list[Event]))
            for number, team, at, events in found.values_list("number", "team", "at", "events")[: query.limit + 1]
        ]
        return LogPage(entries[: query.limit], more=len(entries) > query.limit)
