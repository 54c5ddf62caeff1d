"""The guesses and notes that a team pins to zones. The referee never reads them."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from msgspec import Meta, Struct

from blindplay.engine.errors import Illegal, Malformed, Stale
from blindplay.web.api import Number, Text, operation
from blindplay.web.queries import prepared
from moderator import gateway
from moderator.gateway import STRATEGIC, Caller, Note, Pinboard, TeamEndpoint
from teams import models

MOST_NOTES = 300
MOST_CHARACTERS = 1000
MOST_UNITS = 999

_revision = prepared(lambda game, team: models.Pinboard.objects.filter(game=game, team=team).values_list("revision"))


class Writing(Struct, kw_only=True, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=MOST_CHARACTERS)] = ""
    units: dict[Text, Annotated[int, Meta(ge=0, le=MOST_UNITS)]] = {}


class NewNote(Writing):
    """Some text, a guess at the number of each type of unit, or both."""

    zone: Text


class NoteChange(Writing):
    """`revision` is that of the note being replaced."""

    revision: Number


class Removal(Struct, forbid_unknown_fields=True):
    revision: Number


class Notes(TeamEndpoint):
    family = STRATEGIC

    @operation(Pinboard)
    def get(self) -> Pinboard:
        """Your team's notes."""
        return pinboard(_stored(self.caller).first() or models.Pinboard())

    @operation(Pinboard)
    def post(self, body: NewNote) -> Pinboard:
        """Pin a note to a zone, for all your team to see."""
        with _changing(self.caller) as board:
            if len(board.notes) >= MOST_NOTES:
                raise Illegal(f"A team keeps at most {MOST_NOTES} notes. Remove an old one first.")
            board.notes.append(_note(self.caller, board.revision, board.revision, body.zone, body))
        return board


class OneNote(TeamEndpoint):
    family = STRATEGIC

    @operation(Pinboard)
    def put(self, number: int, body: NoteChange) -> Pinboard:
        """Replace a note, unless a teammate has changed it since that revision."""
        with _changing(self.caller) as board:
            old = _take_down(board, number, body.revision)
            board.notes.append(_note(self.caller, number, board.revision, old.zone, body))
        return board

    @operation(Pinboard)
    def delete(self, number: int, query: Removal) -> Pinboard:
        """Remove a note, unless a teammate has changed it since that revision."""
        with _changing(self.caller) as board:
            _take_down(board, number, query.revision)
        return board


def revision_of(caller: Caller) -> int:
    return next((revision for [revision] in _revision(caller.game, caller.role)), 0)


def pinboard(row: models.Pinboard) -> Pinboard:
    return Pinboard(row.revision, msgspec.json.decode(row.notes, type=list[Note]))


def save(game: str, team: str, board: Pinboard) -> None:
    fields = {"revision": board.revision, "notes": msgspec.json.encode(board.notes).decode()}
    models.Pinboard.objects.update_or_create(game=game, team=team, defaults=fields)


@contextmanager
def _changing(caller: Caller) -> Iterator[Pinboard]:
    """The team's board at its next revision, locked until it is saved."""
    with transaction.atomic():
        row, _ = models.Pinboard.objects.select_for_update().get_or_create(game=caller.game, team=caller.role)
        board = pinboard(row)
        board.revision += 1
        yield board
        save(caller.game, caller.role, board)
        gateway.ping(caller.game, caller.role)


def _note(caller: Caller, number: int, revision: int, zone: str, writing: Writing) -> Note:
    facts = gateway.rules(caller).describe()
    types = [kind.name for kind in facts.unit_types]
    if zone not in facts.zones:
        raise Malformed(f"There is no zone called {zone!r}.")
    if unknown := sorted(writing.units.keys() - types):
        raise Malformed(f"There is no unit type called {unknown[0]!r}.")
    text = "\n".join(unicodedata.normalize("NFC", writing.text).strip().splitlines())
    units = {name: writing.units[name] for name in types if writing.units.get(name)}
    if not (text or units):
        raise Malformed("A note needs some text, or a guess at some units.")
    return Note(number, revision, zone, gateway.view(caller).date, text, units)


def _take_down(board: Pinboard, number: int, revision: int) -> Note:
    note = next((note for note in board.notes if note.number == number), None)
    if note is None:
        raise Stale("That note is not there: a teammate may have removed it.")
    if note.revision != revision:
        raise Stale("A teammate changed that note first.")
    board.notes.remove(note)
    return note


def _stored(caller: Caller) -> QuerySet[models.Pinboard]:
    return models.Pinboard.objects.filter(game=caller.game, team=caller.role)
