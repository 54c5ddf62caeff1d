"""The inbox's API."""

from typing import Annotated

from msgspec import Meta, Struct

from blindplay.web.api import Number, operation
from moderator import gateway
from moderator.gateway import NoticePage, NoticeQuery, SeatEndpoint


class Read(Struct, forbid_unknown_fields=True):
    numbers: Annotated[list[Number], Meta(max_length=1000)] = []
    all: bool = False


class Unread(Struct):
    unread: dict[str, int]


class Notices(SeatEndpoint):
    @operation(NoticePage)
    def get(self, query: NoticeQuery) -> NoticePage:
        """Your team's reports and notices, newest first. `after` and `before` are notice numbers."""
        return gateway.notices(self.caller, query)


class ReadNotices(SeatEndpoint):
    @operation(Unread)
    def post(self, body: Read) -> Unread:
        """Mark notices as read, for your seat alone."""
        gateway.mark_read(self.caller, None if body.all else body.numbers)
        return Unread(gateway.unread(self.caller))
