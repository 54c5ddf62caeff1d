"""The moderator's interventions and rewinds. Each can be tried on a copy first, to see who would be told what."""

from collections.abc import Sequence

import msgspec
from django.db import transaction
from msgspec import Struct

from blindplay.engine import rewinding
from blindplay.engine.errors import Illegal, Stale
from blindplay.engine.interventions import End, Intervention, Name, Reason, Release, check_reason
from blindplay.engine.log import Outcome
from blindplay.engine.rewinding import Logged
from blindplay.web.api import Number
from moderator import log, moments, referee
from moderator.games import lock, rules_of
from moderator.models import MODERATOR, Entry, Game
from moderator.post import clock
from moderator.referee import Play


class Rewind(Struct, forbid_unknown_fields=True):
    """`turn` and `phase` are those of one of the game's `phases`."""

    turn: Number
    phase: Name
    reason: Reason


class Phase(Struct):
    turn: int
    label: str
    phase: str


class Effect(Struct):
    """On one team. `learned` is what it has been told since the phase that a rewind goes back to."""

    told: list[str]
    view_changes: bool
    learned: list[str]


class Effects(Struct):
    """`listed` is what everyone will be shown once the game is over."""

    listed: list[str]
    teams: dict[str, Effect]


def intervene(game_id: str, revision: int, intervention: Intervention, *, preview: bool) -> Effects:
    game = _unchanged(Game.objects.defer("setup").get(id=game_id), revision)
    if game.paused and not isinstance(intervention, End):
        raise referee.Paused("The referee failed on an order. Try that again, rewind, or end the game.")
    if preview and isinstance(intervention, Release):
        raise Illegal("A release has no preview, which would show dice that are yet to be rolled.")
    play = referee.load(game)
    return _conclude(game, play, play.intervene(intervention), intervention, (), preview)


def phases(game: str) -> list[Phase]:
    """Those to whose start the game can be taken back."""
    standing = rewinding.standing(log.events(game))
    return [Phase(event.date.turn, event.date.label, event.text) for _, event in standing if event.kind == "phase"]


def rewind(game_id: str, revision: int, wish: Rewind, *, preview: bool) -> Effects:
    game = _unchanged(Game.objects.defer("setup").get(id=game_id), revision)
    present = referee.load(game)
    if present.state.result:
        raise Illegal("The game is over, and everyone may have seen the truth.")
    whole = list(log.events(game_id))
    standing = rewinding.standing(whole)
    start = next(iter(standing[rewinding.start_of(standing, wish.turn, wish.phase) :]), None)
    if not start or start.event.date.turn != wish.turn:
        raise Illegal(f"Turn {wish.turn} has had no phase {wish.phase!r}.")
    past = _replay(game, start.entry, wish.phase, present.state.dice.seed)
    outcome = rewinding.rewind(present, past, wish.reason if preview else check_reason(wish.reason))
    # From the whole log, since a team remembers also what an earlier rewind undid.
    return _conclude(game, past, outcome, wish, whole[whole.index(start) :], preview)


def _unchanged(game: Game, revision: int) -> Game:
    if game.revision != revision:
        raise Stale("The game has moved on since you last looked. Nothing was done.")
    return game


def _replay(game: Game, number: int, phase: str, seed: str) -> Play:
    """Only commits are saved, and a phase may begin within one. The same state rolls the same dice again."""
    rules, entry = rules_of(game.id), game.entries.defer("state").get(number=number)
    play = referee.load(game, before=number) if number else Play.new(rules, seed)
    play.stop_before = phase
    given = msgspec.json.decode(entry.orders)
    if entry.team is None:
        play.advance()
    elif entry.team == MODERATOR:
        play.intervene(rules.read_intervention(given[0]))
    else:
        play.submit(entry.team, entry.question, rules.read_orders(given))
    return play


def _conclude(
    game: Game, play: Play, outcome: Outcome, act: Struct, undone: Sequence[Logged], preview: bool
) -> Effects:
    result = referee.encoded(game, play, outcome)
    teams = {
        team: Effect(
            told=[notice.text for notice in outcome.notices[team]],
            view_changes=view != result.views[team],
            learned=[f"{e.date.label}: {e.text}" for _, e in undone if e.kind == "told" and e.team == team],
        )
        for team, view in game.publications.order_by("team").values_list("team", "view")
    }
    if not preview:
        with transaction.atomic():  # only now, since on SQLite it holds up every other game
            game = _unchanged(lock(game.id), game.revision)
            moments.forget_after(game, play.state.date.turn)
            entry = Entry(game=game, number=referee.next_number(game), team=MODERATOR, orders=referee.as_text([act]))
            referee.record(game, entry, result)
            if isinstance(act, Rewind):
                clock.wind_back(game)
    return Effects([event.text for event in outcome.events if event.kind in ("intervention", "rewind")], teams)
