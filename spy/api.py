"""The inbox's API."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Literal

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from msgspec import Meta, Struct

from blindplay.web.api import Number, Text, operation
from moderator import gateway
from moderator.gateway import Caller, NoticeFilter, SeatEndpoint, SeatNotice, TeamEndpoint
from spy.formats import FORMATS
from spy.letters import writer_for
from spy.search import Search


class Selection(NoticeFilter):
    turn: Number | None = None
    search: Text | None = None


class NoticeQuery(Selection):
    limit: Annotated[int, Meta(ge=1, le=1000)] = 100


class ExportQuery(Selection):
    format: Literal["text", "bbcode", "csv"] = "text"


class NoticePage(Struct):
    notices: list[SeatNotice]
    more: bool


class Read(Struct, forbid_unknown_fields=True):
    numbers: Annotated[list[Number], Meta(max_length=1000)] = []
    all: bool = False
    read: bool = True


class Unread(Struct):
    unread: dict[str, int]


class Notices(SeatEndpoint):
    @operation(NoticePage)
    def get(self, query: NoticeQuery) -> NoticePage:
        """Your team's reports and notices, newest first. `after` and `before` are notice numbers."""
        found = list(islice(_selected(self.caller, query), query.limit + 1))
        return NoticePage(found[: query.limit], more=len(found) > query.limit)


class ReadNotices(SeatEndpoint):
    @operation(Unread)
    def post(self, body: Read) -> Unread:
        """Mark notices as read, or with `read` false as unread, for your seat alone."""
        gateway.mark_read(self.caller, None if body.all else body.numbers, body.read)
        return Unread(gateway.unread(self.caller))


class ExportNotices(TeamEndpoint):
    @operation(None)
    def get(self, query: ExportQuery) -> HttpResponse:
        """A file of your team's reports and notices, oldest first: plain text, forum BBCode or CSV."""
        caller, kind = self.caller, FORMATS[query.format]
        writer = writer_for(caller)
        letters = [writer.letter(notice) for notice in _selected(caller, query)][::-1]
        text = kind.write(f"{caller.game_name}: reports to the {gateway.rules(caller).teams[caller.role]}", letters)
        ends = dict.fromkeys(str(letter.notice.number) for letter in letters[:1] + letters[-1:])
        name = "-".join(["blindplay", caller.game, caller.role, "reports", *ends])
        headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{kind.suffix}")}
        return HttpResponse(text, f"{kind.media_type}; charset=utf-8", headers=headers)


def _selected(caller: Caller, query: Selection) -> Iterator[SeatNotice]:
    found = (notice for notice in gateway.notices(caller, query) if query.turn in (None, notice.date.turn))
    if not query.search:
        return found
    search, writer = Search(query.search), writer_for(caller)
    return (notice for notice in found if search.finds(writer.letter(notice)))
