"""Reading what has been published to a team. Nothing here opens a saved state."""

from typing import Any

import msgspec
from django.db.models import QuerySet
from msgspec import Raw, Struct

from blindplay.engine.rules import AnyView
from blindplay.engine.view import View
from blindplay.web.api import AnyOrder, AnyPicture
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


def view(caller: Caller) -> AnyView:
    return rules_of(caller.game).read_view(_publication(caller.game, caller.role).values_list("view", flat=True).get())


def view_json(game: str, team: str, unread: dict[str, int]) -> dict[str, object]:
    """A `TeamView`, passed on without being decoded."""
    row = _publication(game, team).values_list("view", "revision", "game__paused", "game__computers")
    text, revision, paused, computers = row.get()
    added = {"revision": revision, "paused": paused, "computers": computers, "unread": unread}
    return msgspec.json.decode(text, type=dict[str, Raw]) | added


def status(caller: Caller) -> Status:
    if caller.moderates:
        return Status(*Game.objects.values_list("revision", "paused").get(id=caller.game))
    return Status(*_publication(caller.game, caller.role).values_list("revision", "game__paused").get())


def powers(caller: Caller) -> list[str] | None:
    """Those that the seat plays now, or none if the caller no longer holds it."""
    held: list[str] | None = Device.objects.filter(id=caller.device).values_list("seat__powers", flat=True).first()
    return held


def _publication(game: str, team: str) -> QuerySet[Publication]:
    return Publication.objects.filter(game=game, team=team)
