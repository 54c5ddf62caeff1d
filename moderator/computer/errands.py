"""What the computer's runner may do: take a game from the queue, read its own team's view, and commit."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from msgspec import Struct

from blindplay.engine.errors import Stale
from blindplay.engine.knowledge import Date
from moderator import referee
from moderator.computer import handing, summons
from moderator.games import lock, rules_of
from moderator.models import Game, Summons
from moderator.post import waits

LEASE = timedelta(seconds=30)
MOST_ROUNDS_ALONE = 30


@dataclass(frozen=True)
class Errand:
    """An open question of a team that the computer plays. Plain values, as in a `Caller`."""

    game: str
    team: str
    setup: str
    view: str
    revision: int
    turn: int
    question: int


class _Asked(Struct):
    number: int


class _View(Struct):
    date: Date
    question: _Asked | None = None


def resume() -> None:
    """Ends the leases of a server that died. Should their holder be alive, the second commit is merely refused."""
    Summons.objects.filter(due__gt=(now := timezone.now())).update(due=now)


def next_due() -> datetime | None:
    return Summons.objects.exclude(due=None).order_by("due").values_list("due", flat=True).first()


def take() -> Errand | None:
    """From the game that has waited longest. Its commit sends that game to the back of the queue.

    Its next try is booked first. That keeps other processes off it, and covers the death of this one.
    """
    while found := Summons.objects.filter(due__lte=timezone.now()).order_by("due").first():
        row, lease = Summons.objects.filter(game=found.game_id), timezone.now() + LEASE
        if not row.filter(due=found.due).update(due=lease):
            continue
        if (errand := look(found.game_id)) and not _has_tired(found):
            return errand
        row.filter(due=lease).update(due=None)  # unless it has been summoned again
    return None


def look(game_id: str) -> Errand | None:
    game = Game.objects.get(id=game_id)
    own = game.publications.filter(team__in=[] if game.paused else game.computers).order_by("team")
    for team, revision, view in own.values_list("team", "revision", "view"):
        if (shown := msgspec.json.decode(view, type=_View)).question:
            return Errand(game.id, team, game.setup, view, revision, shown.date.turn, shown.question.number)
    return None


@transaction.atomic
def carry_out(errand: Errand, orders: list[object], *, standing: bool) -> None:
    """Checked as a person's are. Raises `Stale` if the team has been taken back, or its view has changed."""
    game = lock(errand.game)
    unchanged = game.publications.filter(team=errand.team, revision=errand.revision)
    if errand.team not in game.computers or not unchanged.exists():
        raise Stale("The game moved on while the computer thought.")
    question = None if standing else errand.question
    # Signed, so that nobody on the team can use it up beforehand.
    key = salted_hmac("computer", repr((game.id, errand.revision, question, orders)), algorithm="sha256").hexdigest()
    referee.commit(game.id, errand.team, question, rules_of(game.id).read_orders(orders), key)


def _has_tired(found: Summons) -> bool:
    game = Game.objects.defer("setup").get(id=found.game_id)
    if summons.round_of(waits.read(game)) <= found.attended + MOST_ROUNDS_ALONE:
        return False
    with transaction.atomic():
        handing.stand_down(lock(game.id), MOST_ROUNDS_ALONE)
    return True
