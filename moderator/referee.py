"""The one write path. A commit, the state after it and all that the teams are told are saved together or not at all."""

import logging
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from blindplay import catalog
from blindplay.engine import advice, knowledge
from blindplay.engine import game as engine
from blindplay.engine.errors import Illegal, Stale
from blindplay.engine.log import Event, Outcome
from blindplay.engine.orders import Order
from blindplay.engine.rules import Rules
from blindplay.web.queries import prepared
from moderator import moments, published
from moderator.computer import summons
from moderator.games import lock, rules_of
from moderator.models import MODERATOR, Entry, Game, Notice, Publication
from moderator.pings import ping
from moderator.post import alerts, clock, waits
from moderator.published import Status

Play = engine.Game[Rules, Any]
"""A game as the engine runs it, where `Game` is its row in the database."""

AFTER_ALL = 2**31 - 1
"""No entry has so high a number."""

logger = logging.getLogger(__name__)

_keyed = prepared(lambda game, team, key: _entries(game).filter(team=team, key=key).order_by().values_list("number"))
_last_number = prepared(lambda game: _entries(game).values_list("number")[:1])
_last_state = prepared(
    lambda game, before: _entries(game).filter(number__lt=before).exclude(state=None).values_list("state")[:1]
)
_published = prepared(lambda game: Publication.objects.filter(game=game).values_list("id", "team", "revision", "view"))


class Paused(Stale):
    code = "paused"


@dataclass(frozen=True)
class Result:
    """All that is to be written, encoded beforehand so that the engine has no way left to fail."""

    state: bytes
    events: str
    views: dict[str, str]
    notices: list[Notice]


@transaction.atomic
def open_game(name: str, setup: bytes, *, sealed: bool, seed: str | None = None) -> Game:
    rules = catalog.rules(setup)
    game = Game.objects.create(name=name, sealed=sealed, setup=setup.decode())
    Publication.objects.bulk_create(Publication(game=game, team=team) for team in rules.teams)
    play = Play.new(rules, seed or secrets.token_hex(32))
    outcome = play.advance()
    if sealed and play.halt:
        raise Illegal("A sealed game has no moderator to edit its starting position.")
    record(game, Entry(game=game, number=0), encoded(game, play, outcome))
    return game


@transaction.atomic
def commit(
    game_id: str,
    team: str,
    question: int | None,
    orders: Sequence[Order],
    key: str | None = None,
    *,
    stand_in: bool = False,
) -> Status:
    """Raises a `Refusal`, judged on the team's view alone, or else keeps the orders whatever comes of them."""
    game = lock(game_id)
    entry = Entry(game=game, team=team, question=question, orders=as_text(orders), key=key)
    if key and (keyed := _keyed(game.id, team, key)):
        earlier = game.entries.get(number=keyed[0][0])
        if (earlier.question, earlier.orders) != (entry.question, entry.orders):
            raise Stale("That key was used before, for other orders.")
        return Status(earlier.receipt, paused=earlier.state is None)
    if game.paused:
        raise Paused("The game is paused, because the referee failed on an order. The order is kept: retry it.")
    advice.check(rules_of(game.id), published.to_team(game.id, team).view, question, orders)
    entry.number = next_number(game)
    _carry_out(game, entry, stand_in=stand_in)
    return Status(entry.receipt, game.paused)


@transaction.atomic
def retry(game_id: str) -> None:
    """Try again the orders that paused a game. They roll the same dice."""
    game = lock(game_id)
    if game.paused:
        _carry_out(game, game.entries.latest("number"))


def retry_all() -> None:
    for game_id in Game.objects.filter(paused=True).values_list("id", flat=True):
        retry(game_id)


def load(game: Game, before: int | None = None) -> Play:
    """The truth, now or before an entry, as a private copy."""
    [[saved]] = _last_state(game.id, AFTER_ALL if before is None else before)
    return Play.load(rules_of(game.id), bytes(saved))


def next_number(game: Game) -> int:
    [[last]] = _last_number(game.id)
    return int(last) + 1


def notice_row(game: Game, team: str, notice: knowledge.Notice) -> Notice:
    found_by = {"number": notice.number, "kind": notice.kind, "round": notice.date.round, "zone": notice.zone}
    return Notice(game=game, team=team, body=as_text(notice), **found_by)


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _entries(game: str) -> QuerySet[Entry]:
    return Entry.objects.filter(game=game).order_by("-number")


def _carry_out(game: Game, entry: Entry, *, stand_in: bool = False) -> None:
    assert entry.team
    play = load(game)
    date, phase = play.state.date, play.state.phase
    # On a retry, the entry already says whether the moderator gave the orders.
    deeds = [event for event in msgspec.json.decode(entry.events or "[]", type=list[Event]) if event.kind != "note"]
    if stand_in:
        deeds.append(Event("intervention", date, phase, f"Gave orders for the {play.rules.teams[entry.team]}."))
    try:
        orders = play.rules.read_orders(msgspec.json.decode(entry.orders))
        outcome = play.submit(entry.team, entry.question, orders)
        result = encoded(game, play, Outcome(deeds + outcome.events, outcome.notices))
    except Exception as error:  # even a `Refusal`: by now it would depend on the truth, and be a free probe
        logger.exception("Game %s is paused: the referee failed on entry %d.", game.id, entry.number)
        failure = Event("note", date, phase, f"The referee failed, and the game is paused: {error!r}")
        entry.events = as_text([*deeds, failure])
        record(game, entry, None)
    else:
        record(game, entry, result)


def encoded(game: Game, play: Play, outcome: Outcome) -> Result:
    """Reads back what it will store, so that a state or a view that cannot be opened is never saved."""
    state, rules = play.save(), play.rules
    reloaded = Play.load(rules, state)
    views = {team: as_text(reloaded.view(team)) for team in rules.teams}
    for view in views.values():
        published.read_view(rules, view)
    notices = [notice_row(game, team, notice) for team, told in outcome.notices.items() for notice in told]
    return Result(state, as_text(outcome.events), views, notices)


def record(game: Game, entry: Entry, result: Result | None) -> None:
    """With no result, the entry is kept and the game pauses."""
    was_paused, game.paused = game.paused, result is None
    game.revision += 1
    game.save(update_fields=["revision", "paused"])
    ping(game.id, MODERATOR)
    told = {notice.team for notice in result.notices} if result else set()
    before, after = {}, {}
    for id, team, revision, shown in _published(game.id):
        view = result.views[team] if result else shown
        before[team] = after[team] = waits.of(shown, was_paused)
        # A revision that moved, or a ping, with nothing new to see would tell that the enemy had done something.
        if view != shown or team in told or game.paused != was_paused:
            revision += 1
            Publication.objects.filter(id=id).update(view=view, revision=revision)
            after[team] = waits.of(view, game.paused)
            moments.keep(game, team, view, after[team].date)
            ping(game.id, team)
        if team == entry.team:
            entry.receipt = revision
    if result:
        entry.state, entry.events = result.state, result.events
        Notice.objects.bulk_create(result.notices)
    entry.save()
    clock.follow(game, before, after)
    alerts.follow(game, before, after)
    summons.follow(game, entry.team, before, after)
