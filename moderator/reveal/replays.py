"""Making a finished game's replay, once, and keeping it."""

import gzip
from threading import Lock
from typing import Any

import msgspec
from msgspec import Struct

from blindplay.engine.replay import Replay, replay
from blindplay.engine.view import Result
from blindplay.web import assets
from moderator import log, referee
from moderator.games import drawing_of, family_of
from moderator.models import Game, Publication, Reveal

FORMAT = 2
"""Raise it with any change to what a replay holds, and those that are kept are made again."""

_making = Lock()


class Revealed(Replay):
    """All that the replay's page needs."""

    name: str
    family: str
    facts: Any
    drawing: Any


class _Ending(Struct):
    result: Result | None


def is_over(game_id: str) -> bool:
    """By a published view, so that asking never opens the truth of a game in play."""
    view = Publication.objects.filter(game=game_id).values_list("view", flat=True).first()
    return bool(view and msgspec.json.decode(view, type=_Ending).result)


def packed(game_id: str) -> bytes:
    """A `Revealed` as gzipped JSON. The game must be over."""
    if kept := _kept(game_id):
        return kept
    with _making:  # the whole table asks at the same moment
        if kept := _kept(game_id):
            return kept
        made = gzip.compress(msgspec.json.encode(_make(Game.objects.get(id=game_id))), 6, mtime=0)
        Reveal.objects.update_or_create(game_id=game_id, defaults={"format": FORMAT, "replay": made})
        return made


def _kept(game_id: str) -> bytes:
    return bytes(Reveal.objects.filter(game=game_id, format=FORMAT).values_list("replay", flat=True).first() or b"")


def _make(game: Game) -> Revealed:
    end = referee.load(game)
    told = replay(end.rules, list(log.events(game.id)), lambda entry: referee.load(game, before=entry + 1), end)
    drawing = assets.read(path) if (path := drawing_of(game.id)) else None
    return Revealed(
        **msgspec.structs.asdict(told),
        name=game.name,
        family=family_of(game.id).name,
        facts=end.rules.describe(),
        drawing=msgspec.Raw(drawing) if drawing else None,
    )
