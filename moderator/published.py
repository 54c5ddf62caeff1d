"""Reading what has been published to a team. Nothing here opens a saved state."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from django.db import transaction
from django.db.models import Count, Exists, OuterRef, QuerySet
from msgspec import Meta, Raw, Struct

from blindplay.engine import knowledge
from blindplay.engine.rules import AnyView
from blindplay.engine.view import View
from blindplay.web.api import AnyOrder, AnyPicture, Number, Text
from moderator.access import Caller
from moderator.games import rules_of
from moderator.models import Device, Game, Notice, Publication
from moderator.pings import ping

Reading = Notice.read_by.through


class TeamView(View[AnyPicture, Any, AnyOrder, Any], kw_only=True):
    """All that a team knows."""

    revision: int
    paused: bool
    unread: dict[str, int]


class SeatNotice(knowledge.Notice, kw_only=True):
    """A message to one team, and whether this seat has read it."""

    read: bool = False


class NoticePage(Struct):
    notices: list[SeatNotice]
    more: bool


class NoticeQuery(Struct, forbid_unknown_fields=True):
    after: Number | None = None
    before: Number | None = None
    kind: Text | None = None
    round: Number | None = None
    zone: Text | None = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 100


class Status(Struct):
    """A seat's own revision, and whether the game is paused."""

    revision: int
    paused: bool


def view(caller: Caller) -> AnyView:
    return rules_of(caller.game).read_view(_publication(caller.game, caller.role).values_list("view", flat=True).get())


def view_json(game: str, team: str, unread: dict[str, int]) -> dict[str, object]:
    """A `TeamView`, passed on without being decoded."""
    text, revision, paused = _publication(game, team).values_list("view", "revision", "game__paused").get()
    return {**msgspec.json.decode(text, type=dict[str, Raw]), "revision": revision, "paused": paused, "unread": unread}


def status(caller: Caller) -> Status:
    if caller.moderates:
        return Status(*Game.objects.values_list("revision", "paused").get(id=caller.game))
    return Status(*_publication(caller.game, caller.role).values_list("revision", "game__paused").get())


def is_seated(caller: Caller) -> bool:
    return Device.objects.filter(id=caller.device).exists()


def notices(caller: Caller, query: NoticeQuery) -> NoticePage:
    filters = {
        "number__gt": query.after,
        "number__lt": query.before,
        "kind": query.kind,
        "round": query.round,
        "zone": query.zone,
    }
    found = _notices(caller).filter(**{name: value for name, value in filters.items() if value is not None})
    rows = list(found.annotate(read=_read(caller)).order_by("-number").values_list("body", "read")[: query.limit + 1])
    page = [msgspec.structs.replace(msgspec.json.decode(body, type=SeatNotice), read=read) for body, read in rows]
    return NoticePage(page[: query.limit], more=len(page) > query.limit)


def unread(caller: Caller) -> dict[str, int]:
    return dict(_notices(caller).filter(~_read(caller)).values_list("kind").annotate(Count("id")).order_by("kind"))


@transaction.atomic
def mark_read(caller: Caller, numbers: Iterable[int] | None) -> None:
    """With no numbers, all of them."""
    found = _notices(caller).filter(~_read(caller))
    if numbers is not None:
        found = found.filter(number__in=numbers)
    readings = [Reading(notice_id=id, seat_id=caller.seat) for id in found.values_list("id", flat=True)]
    Reading.objects.bulk_create(readings, ignore_conflicts=True)
    ping(caller.game, caller.role)


def _publication(game: str, team: str) -> QuerySet[Publication]:
    return Publication.objects.filter(game=game, team=team)


def _notices(caller: Caller) -> QuerySet[Notice]:
    return Notice.objects.filter(game=caller.game, team=caller.role)


def _read(caller: Caller) -> Exists:
    return Exists(Reading.objects.filter(notice=OuterRef("id"), seat=caller.seat))
