"""A team's shared draft. It is judged on the published view, so it rolls nothing and can learn nothing."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

import msgspec
from django.db import transaction
from msgspec import Struct

from blindplay.engine import advice
from blindplay.engine.errors import Illegal, Stale
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Hints, Preview
from blindplay.engine.rules import AnyView, Rules
from blindplay.typed import orders as typed
from blindplay.web.api import AnyOrder
from blindplay.web.queries import prepared
from moderator import gateway
from moderator.gateway import Caller, Published
from teams.models import Draft

Entries = list[list[Any]]

MOST_SKIPPED = 20
"""Each costs a new start, so past this many the rest of a draft goes too."""

_revision = prepared(lambda game, team: Draft.objects.filter(game=game, team=team).values_list("revision"))
_row = prepared(
    lambda game, team: Draft.objects.filter(game=game, team=team).values_list("question", "revision", "entries")
)


class TeamDraft(Struct):
    """The orders that a team is putting together. One entry is one click, undone together."""

    question: int | None
    revision: int
    entries: list[list[AnyOrder]]
    preview: Preview | None


def read(caller: Caller) -> TeamDraft:
    published, stored = gateway.publication(caller), _stored(caller)
    if (asked := published.view.question) is None:
        return TeamDraft(None, stored.revision, [], None)
    entries, preview = _still_legal(published, stored)
    return TeamDraft(asked.number, stored.revision, entries, preview)


def write(caller: Caller, question: int, revision: int, entries: Entries) -> TeamDraft:
    published = _published_at(caller, question)
    gateway.check_turn(caller, published.view, question)
    entries = [msgspec.to_builtins(published.rules.read_orders(entry)) for entry in entries if entry]
    try:
        preview = _preview(published, msgspec.json.encode(entries))
    except Illegal:
        _check_revision(revision == revision_of(caller))  # a teammate's change may be why, and is the better answer
        raise
    with transaction.atomic():
        if not revision:
            Draft.objects.get_or_create(game=caller.game, team=caller.role)
        unchanged = Draft.objects.filter(game=caller.game, team=caller.role, revision=revision)
        _check_revision(bool(unchanged.update(question=question, revision=revision + 1, entries=entries)))
        gateway.ping(caller.game, caller.role)
    return TeamDraft(question, revision + 1, entries, preview)


def hints(caller: Caller, question: int, units: list[str], via: list[str]) -> Hints:
    rules, (view, _, entries) = gateway.rules(caller), _as_it_stands(caller, question)
    return advice.hints(rules, view, _orders(rules, entries), units, via)


def add_typed(caller: Caller, question: int, text: str) -> tuple[TeamDraft, typed.Reading]:
    rules, (view, revision, entries) = gateway.rules(caller), _as_it_stands(caller, question)
    gateway.check_turn(caller, view, question)
    reading = typed.read(rules, view, _orders(rules, entries), text)
    if not reading.entries:
        return read(caller), reading
    return write(caller, question, revision, entries + msgspec.to_builtins(reading.entries)), reading


def revision_of(caller: Caller) -> int:
    return next((revision for [revision] in _revision(caller.game, caller.role)), 0)


def _as_it_stands(caller: Caller, question: int) -> tuple[AnyView, int, Entries]:
    """The view at this question, with the draft's revision and entries."""
    published, stored = _published_at(caller, question), _stored(caller)
    return published.view, stored.revision, _still_legal(published, stored)[0]


@lru_cache(maxsize=32)
def _preview(published: Published, entries: bytes) -> Preview:
    """Worked out once for whoever changes a draft and all their teammates. They share it, so none may change it."""
    return advice.preview(published.rules, published.view, _orders(published.rules, msgspec.json.decode(entries)))


def _still_legal(published: Published, stored: Draft) -> tuple[Entries, Preview]:
    """A correction can change the view under an open question. Then the draft loses what is no longer legal."""
    rules, view = published.rules, published.view
    entries: Entries = stored.entries if view.question and stored.question == view.question.number else []
    with suppress(Illegal):
        return entries, _preview(published, msgspec.json.encode(entries))
    kept: Entries = []
    draft, _ = advice.draft(rules, view, [])
    for tried, entry in enumerate(entries):
        try:
            for order in _orders(rules, [entry]):
                draft.add(order)
            kept.append(entry)
        except Illegal:
            if tried - len(kept) >= MOST_SKIPPED:
                break
            draft, _ = advice.draft(rules, view, _orders(rules, kept))
    preview = advice.preview(rules, view, _orders(rules, kept))
    preview.warnings.insert(0, f"The position has changed, and {len(entries) - len(kept)} of the orders had to go.")
    return kept, preview


def _published_at(caller: Caller, question: int) -> Published:
    published = gateway.publication(caller)
    if (asked := published.view.question) is None or asked.number != question:
        raise Stale(f"Question {question} is not open: a teammate may have answered it.")
    return published


def _check_revision(current: bool) -> None:
    if not current:
        raise Stale("A teammate changed the draft first.")


def _orders(rules: Rules, entries: Entries) -> list[Order]:
    return rules.read_orders([order for entry in entries for order in entry])


def _stored(caller: Caller) -> Draft:
    rows = _row(caller.game, caller.role)
    return next(
        (Draft(question=asked, revision=revision, entries=entries) for asked, revision, entries in rows), Draft()
    )
