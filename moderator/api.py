"""The moderator's API. A sealed game has no seat that it admits."""

from typing import Annotated, cast

from django.http import Http404
from msgspec import Meta, Struct

from blindplay.strategic.rulebook import Rulebook
from blindplay.typed import position
from blindplay.web.api import Number, operation
from moderator import log, published, referee, truth
from moderator.access import ModeratorEndpoint
from moderator.families import STRATEGIC
from moderator.games import rules_of
from moderator.models import Game


class LogQuery(Struct, forbid_unknown_fields=True):
    before: Number | None = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 50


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
    @operation(log.LogPage)
    def get(self, query: LogQuery) -> log.LogPage:
        """Every commit, newest first, with its hidden dice and who was told what. For the moderator."""
        return log.page(self.caller.game, query.before, query.limit)


class TypedChanges(ModeratorEndpoint):
    family = STRATEGIC

    @operation(position.TypedPosition)
    def post(self, body: PositionText) -> position.TypedPosition:
        """Read lines such as `Karelia: Germany 3 inf` as a correction's changes. Nothing is done. For the moderator."""
        play = referee.load(Game.objects.defer("setup").get(id=self.caller.game))
        return position.read(cast(Rulebook, play.rules), play.rules.truth(play), body.text)
