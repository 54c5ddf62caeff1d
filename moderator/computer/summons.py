"""Putting a game in the computer's queue, in the transaction of the cause. It follows from a `Wait` alone."""

from datetime import timedelta
from random import SystemRandom
from threading import Event

from django.db import transaction
from django.utils import timezone

from moderator.games import powers_of, rules_of
from moderator.models import Game, Summons
from moderator.post.waits import Wait, Waits

MOST_HESITATION_SECONDS = 0.5
BETWEEN_TURNS_SECONDS = 1.0

bell = Event()
"""Wakes this process's runner. Those of other processes look for themselves."""


def follow(game: Game, committer: str | None, before: Waits, after: Waits) -> None:
    if not game.computers:
        return
    asked = {team: wait for team, wait in after.items() if team in wait.teams}
    own = [team for team in game.computers if team in asked]
    changes: dict[str, object] = {"due": None}
    if own:
        changes["due"] = timezone.now() + timedelta(seconds=_delay(game, committer, before[own[0]], after[own[0]]))
        transaction.on_commit(bell.set)
    if len(asked) > len(own):
        changes["attended"] = round_of(after)
    Summons.objects.filter(game=game).update(**changes)


def renew(game: Game, told: Waits) -> None:
    """When a team has changed hands."""
    Summons.objects.update_or_create(game=game, defaults={"due": timezone.now(), "attended": round_of(told)})
    transaction.on_commit(bell.set)


def round_of(told: Waits) -> int:
    return max(wait.date.round for wait in told.values())


def _delay(game: Game, committer: str | None, earlier: Wait, wait: Wait) -> float:
    if len(game.computers) == len(rules_of(game.id).teams):
        # Whoever watches can follow the turns, and the server has time for its other games.
        return BETWEEN_TURNS_SECONDS if wait.date != earlier.date else 0
    if committer and committer not in game.computers and wait.moving in powers_of(game.id, committer):
        # A machine's pace is so even that the mover could count its answers, and so tell that a sub was asked.
        return SystemRandom().uniform(0, MOST_HESITATION_SECONDS)
    return 0
