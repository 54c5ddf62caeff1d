"""Whom a game is waiting for, as each team has been told."""

from dataclasses import dataclass

import msgspec
from msgspec import Struct

from blindplay.engine.knowledge import Date
from blindplay.web.queries import prepared
from moderator.models import Game, Publication

_views = prepared(lambda game: Publication.objects.filter(game=game).values_list("team", "view"))


@dataclass(frozen=True)
class Wait:
    """Only what both teams see, so whatever is made from it can be shown to either. It has no phase and no question."""

    date: Date
    teams: frozenset[str]
    """Empty while the game is paused, and once it is over."""
    moving: str | None
    over: bool

    def continues(self, earlier: "Wait") -> bool:
        """Of two teams that were asked at once, it goes on for the slower."""
        return self.date == earlier.date and (self.teams <= earlier.teams if self.teams else not earlier.teams)


class _Position(Struct):
    moving: str | None = None


class _View(Struct):
    date: Date
    waiting: frozenset[str]
    position: _Position
    result: object


Waits = dict[str, Wait]
"""By the team that was told."""

NOBODY = Wait(Date(0, 0, ""), frozenset(), None, over=False)


def read(game: Game) -> Waits:
    return {team: of(view, game.paused) for team, view in _views(game.id)}


def of(published: str, paused: bool) -> Wait:
    if not published:
        return NOBODY
    view = msgspec.json.decode(published, type=_View)
    return Wait(view.date, frozenset() if paused else view.waiting, view.position.moving, view.result is not None)
