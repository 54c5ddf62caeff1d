"""All that team-facing code may use of this package. Nothing here gives a team the truth of a game in play."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from django.http import Http404

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.rules import AnyView, Rules
from moderator import archive, games, log, moments, published, referee, transfer, truth
from moderator.access import Caller, SeatEndpoint, TeamEndpoint, identify
from moderator.archive import Archive, Note, Papers, Pinboard, SavedDraft
from moderator.computer import errands
from moderator.computer.errands import Errand
from moderator.computer.summons import bell
from moderator.families import SKIRMISH, STRATEGIC, Family
from moderator.models import MODERATOR
from moderator.notices import NoticeFilter, SeatNotice, mark_read, notices, unread
from moderator.notices import last_number as last_notice
from moderator.notices import latest as latest_notices
from moderator.pings import group, ping
from moderator.post.chat import channels
from moderator.post.clock import revision as clock_revision
from moderator.published import Published, Status, TeamView, powers, status, view
from moderator.screens import console, screen, screen_url

__all__ = [
    "MODERATOR",
    "SKIRMISH",
    "STRATEGIC",
    "Archive",
    "Caller",
    "Errand",
    "Family",
    "Note",
    "NoticeFilter",
    "Papers",
    "Pinboard",
    "Published",
    "SavedDraft",
    "SeatEndpoint",
    "SeatNotice",
    "Status",
    "TeamEndpoint",
    "TeamView",
    "bell",
    "channels",
    "check_turn",
    "clock_revision",
    "commit",
    "console",
    "errands",
    "export",
    "family",
    "group",
    "identify",
    "last_notice",
    "latest_notices",
    "mark_read",
    "moments",
    "notices",
    "notices_of",
    "overview",
    "ping",
    "powers",
    "publication",
    "retry",
    "rules",
    "screen",
    "screen_url",
    "status",
    "unread",
    "view",
    "view_json",
]


def rules(caller: Caller) -> Rules:
    return games.rules_of(caller.game)


def family(caller: Caller) -> Family:
    return games.family_of(caller.game)


def publication(caller: Caller) -> Published:
    return published.to_team(caller.game, caller.role)


def view_json(caller: Caller) -> dict[str, object]:
    return published.view_json(caller.game, caller.role, unread(caller))


def overview(caller: Caller) -> dict[str, object]:
    """The truth, each team's view and the head of the log, for the moderator alone."""
    if not caller.moderates:
        raise Http404
    whole = truth.read(caller.game)
    views = {team: published.view_json(caller.game, team, unread={}) for team in rules(caller).teams}
    return {"truth": whole, "views": views, "log": log.latest(caller.game)}


def notices_of(caller: Caller, team: str) -> Iterator[SeatNotice]:
    """A team's own; for the moderator, any team's."""
    if team not in (rules(caller).teams if caller.moderates else [caller.role]):
        raise Http404
    return notices(replace(caller, role=team), NoticeFilter())


def check_turn(caller: Caller, seen: AnyView, question: int | None) -> None:
    """Raise `Illegal` if that question is open, and is for a power that the team has given to another seat."""
    power = seen.question.prompt.power if seen.question and seen.question.number == question else None
    if power and power not in caller.powers:
        raise Illegal(f"This decision is for {power}, which your seat does not play. The seats page can change that.")


def commit(caller: Caller, question: int | None, orders: Sequence[Order], key: str | None) -> Status:
    check_turn(caller, view(caller), question)
    return referee.commit(caller.game, caller.role, question, orders, key, stand_in=caller.stands_in)


def export(caller: Caller, papers: Mapping[str, Papers]) -> bytes:
    """The whole game for the moderator, and for everyone once it is over. Until then a team has its own history."""
    if caller.moderates or view(caller).result:
        return archive.encode(transfer.whole_game(caller.game, papers, caller.role))
    return archive.encode(transfer.history(caller.game, caller.role, papers.get(caller.role, Papers())))


def retry(caller: Caller) -> Status:
    referee.retry(caller.game)
    return status(caller)
