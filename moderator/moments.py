"""A team's own history: the view that it had as each turn began."""

import zlib

import msgspec
from django.db.models import QuerySet
from msgspec import Raw, Struct

from blindplay.engine.knowledge import Date
from blindplay.web.queries import prepared
from moderator.access import Caller
from moderator.models import Game, Moment

_kept = prepared(lambda game, team, turn: Moment.objects.filter(game=game, team=team, turn=turn).values_list("id"))


class Turn(Struct):
    turn: int
    label: str


def keep(game: Game, team: str, view: str, date: Date) -> None:
    """Offered every view that is published, it keeps the first of each turn."""
    if not _kept(game.id, team, date.turn):
        Moment.objects.create(game=game, team=team, turn=date.turn, label=date.label, view=zlib.compress(view.encode()))


def forget_after(game: Game, turn: int) -> None:
    """For a rewind."""
    game.moments.filter(turn__gt=turn).delete()


def turns(caller: Caller) -> list[Turn]:
    return [Turn(*row) for row in _own(caller).order_by("turn").values_list("turn", "label")]


def recall(caller: Caller, turn: int) -> dict[str, Raw] | None:
    """The fields of that turn's view, not decoded."""
    packed = _own(caller).filter(turn=turn).values_list("view", flat=True).first()
    return None if packed is None else msgspec.json.decode(zlib.decompress(packed), type=dict[str, Raw])


def _own(caller: Caller) -> QuerySet[Moment]:
    return Moment.objects.filter(game=caller.game, team=caller.role)
