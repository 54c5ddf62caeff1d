"""A server of the benchmark's own, and games in its database that stand at chosen points of the recording."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import transaction

from blindplay.management.base import migrate
from blindplay.web.sessions import SessionStore
from moderator import access, referee, seating
from moderator.models import Entry, Game, Moment, Notice, Publication
from tests.bench.recording import Recording
from tests.servers import Blindplay


@dataclass(frozen=True)
class Seat:
    game: str
    role: str
    cookie: str


@contextmanager
def serving() -> Iterator[Blindplay]:
    migrate()
    with TemporaryDirectory() as folder, Blindplay(folder, BLINDPLAY_DATA=str(settings.DATA)) as server:
        yield server
        sys.stderr.write(server.errors.read_text())


def replay(recording: Recording, commits: int) -> Iterator[Game]:
    """Plays so many by the service's write path. The game is given before each, and after the last."""
    migrate()
    game = referee.open_game("Benchmark", recording.setup, sealed=False, seed=recording.seed)
    yield game
    for number, commit in enumerate(recording.commits[:commits]):
        referee.commit(game.id, commit.team, commit.question, commit.orders, f"{number:032}")
        yield game


def games(recording: Recording, starts: Sequence[int]) -> list[Game]:
    """For each start, a game in which that many commits have been made."""
    made: dict[int, Game] = {}
    for played, game in enumerate(replay(recording, max(starts))):
        made |= {place: _copy(game) for place, start in enumerate(starts) if start == played}
    return [made[place] for place in range(len(starts))]


@transaction.atomic
def seat(game: Game, role: str) -> Seat:
    session = SessionStore()
    access.sit(session, seating.accept(seating.invite(game, role), ""))
    return Seat(game.id, role, f"{settings.SESSION_COOKIE_NAME}={session.session_key}")


@transaction.atomic
def _copy(game: Game) -> Game:
    """With its whole log and inboxes, but only its last state: play reads no other, and they would fill the disk."""
    game.refresh_from_db()
    copy = Game.objects.create(name=game.name, sealed=False, setup=game.setup, revision=game.revision)
    for model in (Entry, Publication, Moment, Notice):
        fields = [field.name for field in model._meta.fields if field.name not in ("id", "game", "state")]
        model.objects.bulk_create(model(game=copy, **row) for row in model.objects.filter(game=game).values(*fields))
    last = game.entries.latest("number")
    copy.entries.filter(number=last.number).update(state=last.state)
    return copy
