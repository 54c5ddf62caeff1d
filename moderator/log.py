"""Reading the moderator's log, and adding to it what changes nothing in the game."""

from collections.abc import Iterator
from typing import Any

import msgspec
from django.db import transaction

from blindplay.engine.game import Game as Play
from blindplay.engine.log import Event
from blindplay.engine.rewinding import Logged
from blindplay.engine.rules import Rules
from moderator.games import lock, rules_of
from moderator.models import MODERATOR, Entry
from moderator.pings import ping


def events(game: str) -> Iterator[Logged]:
    """Oldest first, with those that a rewind has undone."""
    for number, text in Entry.objects.filter(game=game).order_by("number").values_list("number", "events"):
        yield from (Logged(number, event) for event in _read(text))


@transaction.atomic
def remark(game_id: str, text: str) -> None:
    """Lists an intervention outside the game itself, with the entry after which it came."""
    game = lock(game_id)
    entry = game.entries.exclude(state=None).latest("number")
    play: Play[Rules, Any] = Play.load(rules_of(game_id), bytes(entry.state or b""))
    added = [*_read(entry.events), Event("intervention", play.state.date, play.state.phase, text)]
    entry.events = msgspec.json.encode(added).decode()
    entry.save(update_fields=["events"])
    game.revision += 1
    game.save(update_fields=["revision"])
    ping(game_id, MODERATOR)


def _read(text: str) -> list[Event]:
    return msgspec.json.decode(text, type=list[Event])
