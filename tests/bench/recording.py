"""The game that every measure plays: Revised, with the computer on both sides."""

from dataclasses import dataclass
from random import Random

import msgspec

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine.game import Game
from blindplay.engine.orders import Order
from blindplay.engine.rules import Rules

SCENARIO = "revised"
SWITCHES = "victory.cities=12"
"""Every city, so that the game lasts."""
PLAYER = "general"
SEEDS = [f"benchmark {number}" for number in range(1, 9)]


@dataclass(frozen=True)
class Commit:
    round: int
    team: str
    question: int | None
    orders: list[Order]
    before: bytes
    """The saved state to which the orders were given."""
    shown_to: tuple[str, ...] = ()
    """The teams to which it shows anything new."""


@dataclass(frozen=True)
class Recording:
    setup: bytes
    commits: list[Commit]
    seed: str

    @property
    def rules(self) -> Rules:
        return catalog.rules(self.setup)

    @property
    def rounds(self) -> int:
        return self.commits[-1].round

    def of_rounds(self, first: int, last: int) -> list[Commit]:
        return [commit for commit in self.commits if first <= commit.round <= last]

    @property
    def mid_game(self) -> list[Commit]:
        """Rounds 4 to 6, since people seldom play more than ten; of a shorter recording, its last round."""
        return self.of_rounds(4, 6) or self.of_rounds(self.rounds, self.rounds)


def record(rounds: int) -> Recording:
    """Of the first seed whose game lasts that long."""
    setup = catalog.setup(catalog.scenario(SCENARIO), catalog.read_switches(SWITCHES))
    for seed in SEEDS:
        if commits := _play(catalog.rules(setup), seed, rounds):
            return Recording(setup, commits, seed)
    raise SystemExit(f"No recorded game lasted {rounds} rounds: add seeds in {__file__}.")


def _play(rules: Rules, seed: str, rounds: int) -> list[Commit] | None:
    game = Game.new(rules, seed)
    game.advance()
    players = {team: selfplay.player(rules, Random(f"{seed} {team}"), PLAYER) for team in rules.teams}
    commits, before, date, views = [], game.save(), game.state.date, _views(game)
    for played in selfplay.play(game, players, rounds):
        after = _views(played.game)
        shown = tuple(team for team in views if views[team] != after[team] or played.outcome.notices[team])
        commits.append(Commit(date.round, played.team, played.question, played.orders, before, shown))
        before, date, views = played.game.save(), played.game.state.date, after
    return commits if date.round > rounds else None


def _views(game: selfplay.AnyGame) -> dict[str, bytes]:
    return {team: msgspec.json.encode(game.view(team)) for team in game.rules.teams}
