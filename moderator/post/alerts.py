"""Who is alerted, and of what. Alerts are only queued here, in the transaction of their cause; the courier sends them.

A webhook may post where the enemy reads. So not only its words but also its timing and its recipients follow from a
`Wait` alone: in the enemy's turn the whole team is alerted, since the power asked would tell whose sub was there.
"""

from enum import StrEnum

from django.db.models import QuerySet
from django.utils import timezone

from moderator.models import Contact, Game
from moderator.post import waits
from moderator.post.waits import Wait, Waits


class Topic(StrEnum):
    GREETING = "greeting"
    TURN = "turn"
    DUE_SOON = "due soon"
    OVERDUE = "overdue"
    OVER = "over"


def follow(game: Game, before: Waits, after: Waits) -> None:
    for team, wait in after.items():
        earlier = before[team]
        if wait.over and not earlier.over:
            _queue(_contacts(game, team), Topic.OVER)
        elif team in wait.teams and (team not in earlier.teams or wait.date != earlier.date):
            _queue(_awaited(game, team, wait), Topic.TURN)
        elif team in earlier.teams and team not in wait.teams:
            # A retry would come too late to be true.
            _contacts(game, team).filter(attempts__gt=0).exclude(topic=Topic.GREETING).update(send_at=None)


def remind(game: Game, topic: Topic, only: str | None = None) -> None:
    """Every team that is waited for, or `only` that one if it is."""
    for team, wait in waits.read(game).items():
        if team in wait.teams and only in (None, team):
            _queue(_awaited(game, team, wait), topic)


def _awaited(game: Game, team: str, wait: Wait) -> QuerySet[Contact]:
    """Of the seats that play the moving power, or if there is none of them all. The computer needs no alert."""
    if team in game.computers:
        return Contact.objects.none()
    seats = game.seats.filter(role=team).values_list("id", "powers")
    moving = [id for id, powers in seats if wait.moving in powers]
    return _contacts(game, team).filter(seat__in=moving) if moving else _contacts(game, team)


def _contacts(game: Game, team: str) -> QuerySet[Contact]:
    return Contact.objects.filter(seat__game=game, seat__role=team, confirmed=True)


def _queue(contacts: QuerySet[Contact], topic: Topic) -> None:
    contacts.update(topic=topic, send_at=timezone.now(), attempts=0)
