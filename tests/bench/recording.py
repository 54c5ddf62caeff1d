"""The game that every measure plays: Revised, by self-play from a fixed seed."""

from dataclasses import dataclass
from random import Random

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine.game import Game
from blindplay.engine.orders import Order
from blindplay.engine.rules import Rules

SCENARIO = "revised"
SWITCHES = "victory.cities=12"
"""Every city, so that the game lasts."""
PLAYER = "random"
SEED = "benchmark 1"


@dataclass(frozen=True)
class Commit:
    round: int
    team: str
    question: int | None
    orders: list[Order]
    before: bytes
    """The saved state to which the orders were given."""


@dataclass(frozen=True)
class Recording:
    setup: bytes
    commits: list[Commit]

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
    setup = catalog.setup(catalog.scenario(SCENARIO), catalog.read_switches(SWITCHES))
    game = Game.new(catalog.rules(setup), SEED)
    game.advance()
    players = {team: selfplay.player(game.rules, Random(f"{SEED} {team}"), PLAYER) for team in game.rules.teams}
    commits, before, date = [], game.save(), game.state.date
    for played in selfplay.play(game, players, rounds):
        commits.append(Commit(date.round, played.team, played.question, played.orders, before))
        before, date = played.game.save(), played.game.state.date
    assert date.round > rounds, f"The recorded game ended in round {date.round}: choose another seed."
    return Recording(setup, commits)
