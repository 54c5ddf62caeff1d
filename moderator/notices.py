"""Reading a team's notices, and which of them each of its seats has read."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Count, Exists, OuterRef, QuerySet
from msgspec import Struct

from blindplay.engine import knowledge
from blindplay.web.api import Number, Text
from blindplay.web.queries import prepared
from moderator.access import Caller
from moderator.models import Notice
from moderator.pings import ping

Reading = Notice.read_by.through

CHUNK = 200
LATEST = 100
"""As many as a console holds."""


class SeatNotice(knowledge.Notice, kw_only=True):
    """A message to one team, and whether this seat has read it."""

    read: bool = False


class NoticeFilter(Struct, forbid_unknown_fields=True):
    after: Number | None = None
    before: Number | None = None
    kind: Text | None = None
    round: Number | None = None
    zone: Text | None = None
    read: bool | None = None


def notices(caller: Caller, wanted: NoticeFilter) -> Iterator[SeatNotice]:
    """Newest first, and fetched only as far as they are taken."""
    filters = {
        "number__gt": wanted.after,
        "number__lt": wanted.before,
        "kind": wanted.kind,
        "round": wanted.round,
        "zone": wanted.zone,
        "read": wanted.read,
    }
    given = {name: value for name, value in filters.items() if value is not None}
    found = _notices(caller.game, caller.role).annotate(read=_read(caller.seat)).filter(**given).order_by("-number")
    rest = found
    # Not a cursor: one that its reader leaves half way would stay open.
    while rows := list(rest.values_list("number", "body", "read")[:CHUNK]):
        yield from (_shown(body, read) for _, body, read in rows)
        rest = found.filter(number__lt=rows[-1][0])


def latest(caller: Caller) -> list[SeatNotice]:
    """Newest first."""
    return [_shown(body, read) for body, read in _latest(caller.game, caller.role, caller.seat)]


def last_number(caller: Caller) -> int:
    return next((number for [number] in _last_number(caller.game, caller.role)), 0)


def unread(caller: Caller) -> dict[str, int]:
    return dict(_unread(caller.game, caller.role, caller.seat))


@transaction.atomic
def mark_read(caller: Caller, numbers: Iterable[int] | None, read: bool = True) -> None:
    """With no numbers, all of them."""
    found = _notices(caller.game, caller.role)
    if numbers is not None:
        found = found.filter(number__in=numbers)
    if read:
        ids = found.filter(~_read(caller.seat)).values_list("id", flat=True)
        Reading.objects.bulk_create([Reading(notice_id=id, seat_id=caller.seat) for id in ids], ignore_conflicts=True)
    else:
        Reading.objects.filter(notice__in=found, seat=caller.seat).delete()
    ping(caller.game, caller.role)


def _shown(body: str, read: bool) -> SeatNotice:
    notice = msgspec.json.decode(body, type=SeatNotice)
    notice.read = read
    return notice


def _notices(game: str, team: str) -> QuerySet[Notice]:
    return Notice.objects.filter(game=game, team=team)


def _read(seat: str) -> Exists:
    return Exists(Reading.objects.filter(notice=OuterRef("id"), seat=seat))


@prepared
def _latest(game: str, team: str, seat: str) -> QuerySet[Notice, Any]:
    return _notices(game, team).order_by("-number").values_list("body", _read(seat))[:LATEST]


@prepared
def _last_number(game: str, team: str) -> QuerySet[Notice, Any]:
    return _notices(game, team).order_by("-number").values_list("number")[:1]


@prepared
def _unread(game: str, team: str, seat: str) -> QuerySet[Notice, Any]:
    return _notices(game, team).filter(~_read(seat)).values_list("kind").annotate(Count("id")).order_by("kind")
