"""What a socket says: a seat's counters, and with them what its console would otherwise have to fetch."""

import msgspec
from msgspec import Struct

from blindplay.web import rations
from moderator import gateway
from moderator.gateway import Caller
from teams import drafts, notes

MOST_BYTES = 1_000_000
"""Daphne sends no message of over 1 MiB, and many clients would hang up on one."""


class Counters(Struct):
    revision: int
    draft: int
    notices: int
    unread: int
    notes: int
    chat: int
    messages: int
    clock: int
    powers: list[str]

    @property
    def shown(self) -> tuple[int, ...]:
        """Those whose changes a message brings with it."""
        return self.revision, self.draft, self.notices, self.unread


def take(caller: Caller, last: Counters | None) -> tuple[Counters, str] | None:
    """The counters, and the message for a socket that has had `last`. None if the caller no longer holds the seat."""
    channels = gateway.channels(caller)
    now = Counters(
        revision=gateway.status(caller).revision,
        draft=drafts.revision_of(caller),
        notices=gateway.last_notice(caller),
        unread=sum(gateway.unread(caller).values()),
        notes=notes.revision_of(caller),
        chat=sum(channel.messages for channel in channels),
        messages=sum(channel.unread for channel in channels),
        clock=gateway.clock_revision(caller.game),
        powers=[],
    )
    fresh = {}
    # It costs what a request would, or sockets that never read could make the server hold any amount for them.
    if last and now.shown != last.shown and not rations.teams.spend((caller.game, caller.role)):
        fresh = _fresh(caller, last, now)
    # Asked last, so that nothing above can date from after the seat was lost.
    if (powers := gateway.powers(caller)) is None:
        return None
    now.powers = powers
    if fresh:
        whole = msgspec.json.encode(msgspec.structs.asdict(now) | {"fresh": fresh})
        if len(whole) <= MOST_BYTES:
            return now, whole.decode()
    return now, msgspec.json.encode(now).decode()


def _fresh(caller: Caller, last: Counters, now: Counters) -> dict[str, object]:
    """Made by the functions that answer over HTTP, so it holds nothing that the seat could not fetch."""
    if caller.moderates:
        return gateway.overview(caller)
    moved, read = now.revision != last.revision, now.unread != last.unread
    fresh: dict[str, object] = {}
    if moved or read:
        fresh["view"] = gateway.view_json(caller)
    if moved or now.draft != last.draft:
        fresh["draft"] = drafts.read(caller)
    if read or now.notices != last.notices:
        fresh["notices"] = gateway.latest_notices(caller)
    return fresh
