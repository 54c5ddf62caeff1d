"""Driving whole games with computer players, which get their team's view and nothing else."""

import time
import traceback
from collections.abc import Iterator, Mapping
from random import Random

from msgspec import Struct

from blindplay import catalog
from blindplay.bots.audit import Audit
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine.errors import Malformed
from blindplay.engine.game import Game
from blindplay.engine.log import Outcome
from blindplay.engine.orders import Order
from blindplay.strategic.rules import War

PLAYERS = {"random": RandomPlayer}
MOST_COMMITS_A_TURN = 500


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
    game: War
    """As it stands after the commit."""


def play(game: War, players: Mapping[str, RandomPlayer], rounds: int) -> Iterator[Commit]:
    """Saves and reloads before every commit, as the service does, so that nothing can live outside the state."""
    turn, commits = game.state.date.turn, 0
    while not game.state.result and game.state.date.round <= rounds:
        game = Game.load(game.rules, game.save())
        team = game.questions()[0].team
        view = game.view(team)
        assert view.question, "the game has stalled: the team that it waits for is not asked"
        standing = players[team].standing_orders(view)
        number, orders = (None, standing) if standing else (view.question.number, players[team].answer(view))
        yield Commit(team, number, orders, game.submit(team, number, orders), game)
        turn, commits = game.state.date.turn, commits + 1 if game.state.date.turn == turn else 0
        assert commits < MOST_COMMITS_A_TURN, "the game has stalled: a turn does not end"


def run(setup: bytes, players: Mapping[str, str], games: int, rounds: int, seed: int) -> Tally:
    rules = catalog.rules(setup)
    for team, name in players.items():
        if team not in rules.teams:
            raise Malformed(f"There is no team {team!r}. The teams are: {', '.join(rules.teams)}.")
        if name not in PLAYERS:
            raise Malformed(f"There is no player {name!r}. The players are: {', '.join(PLAYERS)}.")
    tally, started = Tally(games, wins=dict.fromkeys(rules.teams, 0)), time.perf_counter()
    tally.untried = list(rules.kinds)
    for number in range(seed, seed + games):
        seated = {team: PLAYERS[players.get(team, "random")](rules, Random(f"{number} {team}")) for team in rules.teams}
        try:
            for team in _play_one(Game.new(rules, f"self-play {number}"), seated, rounds, tally):
                tally.wins[team] += 1
            tally.finished += 1
        except Exception:  # whatever went wrong, it is counted and shown, and the other games go on
            tally.errors += 1
            tally.failures.append(f"The game with seed {number} failed:\n{traceback.format_exc()}")
    tally.seconds = round(time.perf_counter() - started, 2)
    return tally


def _play_one(game: War, players: Mapping[str, RandomPlayer], rounds: int, tally: Tally) -> list[str]:
    """Returns the winners."""
    game.advance()
    audit = Audit(game.referee)
    for commit in play(game, players, rounds):
        game = commit.game
        tally.orders += len(commit.orders)
        tally.untried = [kind for kind in tally.untried if all(order.kind != kind for order in commit.orders)]
        faults = list(audit.faults(game.referee, commit.outcome))
        assert not faults, " ".join(faults)
    if game.state.result:
        return game.state.result.winners
    table, rules = game.referee, game.rules
    scores = {team: (table.cities(team), sum(map(table.income, rules.powers_of(team)))) for team in rules.teams}
    leaders = [team for team, score in scores.items() if score == max(scores.values())]
    return leaders if len(leaders) == 1 else []
