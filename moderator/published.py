"""Reading what has been published to a team. Nothing here opens a saved state."""

from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from django.db.models import QuerySet
from msgspec import Raw, Struct

from blindplay.engine.rules import AnyView, Rules
from blindplay.engine.view import View
from blindplay.web.api import AnyOrder, AnyPicture
from blindplay.web.queries import prepared
from moderator.access import Caller
from moderator.games import rules_of
from moderator.models import Device, Game, Publication


class TeamView(View[AnyPicture, Any, AnyOrder, Any], kw_only=True):
    """All that a team knows."""

    revision: int
    paused: bool
    computers: list[str]
    unread: dict[str, int]


class Status(Struct):
    """A seat's own revision, and whether the game is paused."""

    revision: int
    paused: bool


class Published(NamedTuple):
    """A view as it is stored, which makes a key for whatever follows from it alone."""

    rules: Rules
    text: str

    @property
    def view(self) -> AnyView:
        return read_view(self.rules, self.text)


def view(caller: Caller) -> AnyView:
    return to_team(caller.game, caller.role).view


def to_team(game: str, team: str) -> Published:
    [[text, *_]] = _publication(game, team)
    return Published(rules_of(game), text)


@lru_cache(maxsize=32)
def read_view(rules: Rules, text: str) -> AnyView:
    """A commit and the messages that follow it read the same few views. They share them, so none may change one."""
    return rules.read_view(text)


def view_json(game: str, team: str, unread: dict[str, int]) -> dict[str, object]:
    """A `TeamView`, passed on without being decoded."""
    [[text, revision, paused, computers]] = _publication(game, team)
    added = {"revision": revision, "paused": paused, "computers": computers, "unread": unread}
    return msgspec.json.decode(text, type=dict[str, Raw]) | added


def status(caller: Caller) -> Status:
    [row] = _game_status(caller.game) if caller.moderates else _team_status(caller.game, caller.role)
    return Status(*row)


def powers(caller: Caller) -> list[str] | None:
    """Those that the seat plays now, or none if the caller no longer holds it."""
    return next((held for [held] in _powers(caller.device)), None)


@prepared
def _publication(game: str, team: str) -> QuerySet[Publication, Any]:
    return Publication.objects.filter(game=game, team=team).values_list(
        "view", "revision", "game__paused", "game__computers"
    )


@prepared
def _team_status(game: str, team: str) -> QuerySet[Publication, Any]:
    return Publication.objects.filter(game=game, team=team).values_list("revision", "game__paused")


_game_status = prepared(lambda game: Game.objects.filter(id=game).values_list("revision", "paused"))
_powers = prepared(lambda device: Device.objects.filter(id=device).values_list("seat__powers"))
