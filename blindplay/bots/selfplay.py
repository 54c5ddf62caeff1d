"""Driving whole games with computer players, which get their team's view and nothing else."""

import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from blindplay import catalog
from blindplay.bots.audit import Audit
from blindplay.bots.general import General
from blindplay.bots.random_player import RandomPlayer
from blindplay.bots.skirmish.audit import SkirmishAudit
from blindplay.bots.skirmish.player import SkirmishPlayer
from blindplay.engine.errors import Malformed
from blindplay.engine.game import Game
from blindplay.engine.log import Outcome
from blindplay.engine.orders import Order
from blindplay.engine.rules import AnyView, Rules
from blindplay.strategic.rules import StrategicRules, War
from blindplay.tactical.rules import Skirmish, SkirmishRules

AnyGame = Game[Any, Any]

MOST_COMMITS_A_TURN = 500


class Player(Protocol):
    def answer(self, view: AnyView) -> list[Order]: ...

    def standing_orders(self, view: AnyView) -> list[Order]: ...


class Family(Struct):
    """What self-play needs of a family of games."""

    players: Mapping[str, Callable[[Any, Random], Player]]
    audit: type[Audit | SkirmishAudit]
    score: Callable[[Any, str], tuple[float, ...]]
    """A team's, at the round limit."""


def _cities_then_income(game: War, team: str) -> tuple[float, ...]:
    return game.referee.cities(team), sum(map(game.referee.income, game.rules.powers_of(team)))


def _objective_then_strength(game: Skirmish, team: str) -> tuple[float, ...]:
    return bool(game.referee.holders(team)), game.referee.strength(team)


FAMILIES: dict[type[Rules], Family] = {
    StrategicRules: Family(
        {"random": RandomPlayer, "general": General, "general-no-spies": partial(General, spies=False)},
        Audit,
        _cities_then_income,
    ),
    SkirmishRules: Family({"random": SkirmishPlayer}, SkirmishAudit, _objective_then_strength),
}


def player(rules: Rules, chance: Random, name: str = "random") -> Player:
    return FAMILIES[type(rules)].players[name](rules, chance)


class Tally(Struct):
    games: int = 0
    finished: int = 0
    """Games that reached victory or the round limit."""
    orders: int = 0
    errors: int = 0
    seconds: float = 0
    wins: dict[str, int] = {}
    failures: list[str] = []
    untried: list[str] = []
    """The kinds of order that no player gave."""


class Commit(Struct):
    team: str
    question: int | None
    orders: list[Order]
    outcome: Outcome
    game: AnyGame
    """As it stands after the commit."""


def play(game: AnyGame, players: Mapping[str, Player], rounds: int) -> Iterator[Commit]:
    """Saves and reloads before every commit, as the service does, so that nothing can live outside the state."""
    turn, commits = game.state.date.turn, 0
    while not game.state.result and game.state.date.round <= rounds:
        game = Game.load(game.rules, game.save())
        team = next(question.team for question in game.questions() if game.plays(question.team))
        view = game.view(team)
        assert view.question, "the game has stalled: the team that it waits for is not asked"
        standing = players[team].standing_orders(view)
        number, orders = (None, standing) if standing else (view.question.number, players[team].answer(view))
        yield Commit(team, number, orders, game.submit(team, number, orders), game)
        turn, commits = game.state.date.turn, commits + 1 if game.state.date.turn == turn else 0
        assert commits < MOST_COMMITS_A_TURN, "the game has stalled: a turn does not end"


def run(setup: bytes, players: Mapping[str, str], games: int, rounds: int, seed: int) -> Tally:
    rules = catalog.rules(setup)
    known = FAMILIES[type(rules)].players
    for team, name in players.items():
        if team not in rules.teams:
            raise Malformed(f"There is no team {team!r}. The teams are: {', '.join(rules.teams)}.")
        if name not in known:
            raise Malformed(f"There is no player {name!r}. The players are: {', '.join(known)}.")
    tally, started = Tally(games, wins=dict.fromkeys(rules.teams, 0)), time.perf_counter()
    tally.untried = list(rules.kinds)
    for number in range(seed, seed + games):
        seated = {team: player(rules, Random(f"{number} {team}"), players.get(team, "random")) for team in rules.teams}
        try:
            for team in _play_one(Game.new(rules, f"self-play {number}"), seated, rounds, tally):
                tally.wins[team] += 1
            tally.finished += 1
        except Exception:  # whatever went wrong, it is counted and shown, and the other games go on
            tally.errors += 1
            tally.failures.append(f"The game with seed {number} failed:\n{traceback.format_exc()}")
    tally.seconds = round(time.perf_counter() - started, 2)
    return tally


def _play_one(game: AnyGame, players: Mapping[str, Player], rounds: int, tally: Tally) -> list[str]:
    """Returns the winners."""
    game.advance()
    family = FAMILIES[type(game.rules)]
    audit = family.audit(game.referee)
    for commit in play(game, players, rounds):
        game = commit.game
        tally.orders += len(commit.orders)
        tally.untried = [kind for kind in tally.untried if all(order.kind != kind for order in commit.orders)]
        faults = list(audit.faults(game.referee, commit.outcome))
        assert not faults, " ".join(faults)
    if game.state.result:
        return game.state.result.winners
    scores = {team: family.score(game, team) for team in game.rules.teams if game.plays(team)}
    leaders = [team for team, score in scores.items() if score == max(scores.values())]
    return leaders if len(leaders) == 1 else []
