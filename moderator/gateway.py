"""All that team-facing code may use of this package. Nothing here returns the truth, or a model that leads to it."""

from collections.abc import Sequence

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.rules import AnyView, Rules
from moderator import games, published, referee
from moderator.access import Caller, SeatEndpoint, TeamEndpoint, identify
from moderator.models import MODERATOR
from moderator.pings import group, ping
from moderator.published import (
    NoticePage,
    NoticeQuery,
    Status,
    TeamView,
    is_seated,
    mark_read,
    notices,
    status,
    unread,
    view,
)
from moderator.screens import screen

__all__ = [
    "MODERATOR",
    "Caller",
    "NoticePage",
    "NoticeQuery",
    "SeatEndpoint",
    "Status",
    "TeamEndpoint",
    "TeamView",
    "check_turn",
    "commit",
    "group",
    "identify",
    "is_seated",
    "mark_read",
    "notices",
    "ping",
    "retry",
    "rules",
    "screen",
    "status",
    "unread",
    "view",
    "view_json",
]


def rules(caller: Caller) -> Rules:
    return games.rules_of(caller.game)


def view_json(caller: Caller) -> dict[str, object]:
    return published.view_json(caller.game, caller.role, unread(caller))


def check_turn(caller: Caller, seen: AnyView, question: int | None) -> None:
    """Raise `Illegal` if that question is open, and is for a power that the team has given to another seat."""
    power = seen.question.prompt.power if seen.question and seen.question.number == question else None
    if power and power not in caller.powers:
        raise Illegal(f"This decision is for {power}, which your seat does not play. The seats page can change that.")


def commit(caller: Caller, question: int | None, orders: Sequence[Order], key: str | None) -> Status:
    check_turn(caller, view(caller), question)
    return referee.commit(caller.game, caller.role, question, orders, key)


def retry(caller: Caller) -> Status:
    referee.retry(caller.game)
    return status(caller)
