"""Reading a team's notices, and which of them each of its seats has read."""

from collections.abc import Iterable, Iterator

import msgspec
from django.db import transaction
from django.db.models import Count, Exists, OuterRef, QuerySet
from msgspec import Struct

from blindplay.engine import knowledge
from blindplay.web.api import Number, Text
from moderator.access import Caller
from moderator.models import Notice
from moderator.pings import ping

Reading = Notice.read_by.through

CHUNK = 200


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
    found = _notices(caller).annotate(read=_read(caller)).filter(**given).order_by("-number")
    rest = found
    # Not a cursor: one that its reader leaves half way would stay open.
    while rows := list(rest.values_list("number", "body", "read")[:CHUNK]):
        for _, body, read in rows:
            yield msgspec.structs.replace(msgspec.json.decode(body, type=SeatNotice), read=read)
        rest = found.filter(number__lt=rows[-1][0])


def unread(caller: Caller) -> dict[str, int]:
    return dict(_notices(caller).filter(~_read(caller)).values_list("kind").annotate(Count("id")).order_by("kind"))


@transaction.atomic
def mark_read(caller: Caller, numbers: Iterable[int] | None, read: bool = True) -> None:
    """With no numbers, all of them."""
    found = _notices(caller) if numbers is None else _notices(caller).filter(number__in=numbers)
    if read:
        ids = found.filter(~_read(caller)).values_list("id", flat=True)
        Reading.objects.bulk_create([Reading(notice_id=id, seat_id=caller.seat) for id in ids], ignore_conflicts=True)
    else:
        Reading.objects.filter(notice__in=found, seat=caller.seat).delete()
    ping(caller.game, caller.role)


def _notices(caller: Caller) -> QuerySet[Notice]:
    return Notice.objects.filter(game=caller.game, team=caller.role)


def _read(caller: Caller) -> Exists:
    return Exists(Reading.objects.filter(notice=OuterRef("id"), seat=caller.seat))
