"""A team's list of pieces. It starts from what was ticked off, so it is right after a correction or a rewind too."""

import hashlib
from typing import Annotated, Literal

import msgspec
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Meta, Struct

from blindplay.engine.errors import Stale
from blindplay.engine.knowledge import Date, Sighting
from blindplay.strategic.facts import Facts
from blindplay.strategic.position import Picture
from blindplay.web.api import Number, Text, operation
from moderator import gateway
from moderator.gateway import STRATEGIC, Caller, TeamEndpoint, moments
from teams.models import Tabletop
from teams.pieces import chores, layout
from teams.pieces.chores import Carry, Remark
from teams.pieces.layout import Layout

MOST_CHORES = 5000


class Start(Struct, forbid_unknown_fields=True, kw_only=True):
    """What the board shows: the start of a turn, or nothing. By default, what has been ticked off."""

    since: Number | Literal["empty"] | None = None


class Ticks(Start):
    """`chores` are places in the list of that `edition`, from 0."""

    edition: Text
    chores: Annotated[list[Number], Meta(max_length=MOST_CHORES)]
    done: bool = True


class PieceList(Struct):
    """`edition` changes whenever `chores` does. `done` holds the places of those that are ticked off."""

    date: Date
    edition: str
    chores: list[Carry | Remark]
    done: list[int]


class Progress(Struct):
    """The chores that are `done`, of those between two layouts."""

    old: Layout
    new: Layout
    done: list[int] = []

    @property
    def edition(self) -> str:
        return hashlib.sha256(msgspec.json.encode([self.old, self.new])).hexdigest()[:16]

    def towards(self, facts: Facts, present: Layout) -> "Progress":
        if present == self.new:
            return self
        listed = chores.between(facts, self.old, self.new)
        done = [chore for at, chore in enumerate(listed) if at in self.done]
        # Pieces that only changed places with their like are in no chore, and are as good as done.
        return Progress(self.new if len(done) == len(listed) else chores.after(self.old, self.new, done), present)


class _Seen(Struct):
    position: Picture
    sightings: list[Sighting]


class Pieces(TeamEndpoint):
    family = STRATEGIC

    @operation(PieceList)
    def get(self, query: Start) -> PieceList:
        """What to move and mark on your room's real board, so that it shows what your team knows now."""
        row = Tabletop.objects.filter(game=self.caller.game, team=self.caller.role).first() or Tabletop()
        return _read(self.caller, query, row)[1]

    @operation(PieceList)
    def post(self, body: Ticks) -> PieceList:
        """Tick chores off for all your team, or with `done` false take the ticks back."""
        with transaction.atomic():
            row, _ = Tabletop.objects.select_for_update().get_or_create(game=self.caller.game, team=self.caller.role)
            progress, listed = _read(self.caller, body, row)
            if body.edition != listed.edition or any(at >= len(listed.chores) for at in body.chores):
                raise Stale("The list has changed. Look at it again.")
            done, ticked = set(listed.done), set(body.chores)
            listed.done = progress.done = sorted(done | ticked if body.done else done - ticked)
            row.progress = msgspec.json.encode(progress).decode()
            row.save()
        return listed


@require_safe
def page(request: HttpRequest, game: str, role: str) -> HttpResponse:
    if role == gateway.MODERATOR:
        raise Http404
    return gateway.screen(request, "teams/pieces.html", game, role, only=STRATEGIC)


def _read(caller: Caller, start: Start, row: Tabletop) -> tuple[Progress, PieceList]:
    facts, view = gateway.rules(caller).describe(), gateway.view(caller)
    present = layout.of(facts, caller.role, view.position, view.sightings)
    if isinstance(start.since, int):
        progress = Progress(_recall(caller, facts, start.since), present)
    elif start.since == "empty" or not row.progress:
        progress = Progress(_recall(caller, facts, moments.turns(caller)[0].turn).bare(), present)
    else:
        progress = msgspec.json.decode(row.progress, type=Progress).towards(facts, present)
    tasks = [chore.task for chore in chores.between(facts, progress.old, present)]
    return progress, PieceList(view.date, progress.edition, tasks, progress.done)


def _recall(caller: Caller, facts: Facts, turn: int) -> Layout:
    fields = moments.recall(caller, turn)
    if fields is None:
        raise Stale(f"Your team's history has no turn {turn}. A rewind may have undone it.")
    seen = msgspec.json.decode(msgspec.json.encode(fields), type=_Seen)
    return layout.of(facts, caller.role, seen.position, seen.sightings)
