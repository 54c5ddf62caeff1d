"""The engine on a board of ten copies of Revised, each with the recorded game's units and orders."""

import tracemalloc
from statistics import median

from blindplay.engine.game import Game
from blindplay.engine.rules import Rules
from tests.bench.engine import carry_out, seconds
from tests.bench.recording import Commit, Recording
from tests.bench.rows import Row, ms
from tests.bench.tiling import Tiling

COPIES, TARGET = 10, 12
PASSES = 3


def measure(recording: Recording, quick: bool) -> list[Row]:
    commits = [commit for commit in recording.mid_game if _moves_units(recording.rules, commit)][: 2 if quick else None]
    tilings = [Tiling(recording.setup, copies) for copies in (1, COPIES)]
    games = [(tiling.rules(), [tiling.commit(commit) for commit in commits]) for tiling in tilings]
    pairs = [
        [min(seconds(rules, tiled[index]) for _ in range(PASSES)) for rules, tiled in games]
        for index in range(len(commits))
    ]
    usual, worst = median(big / small for small, big in pairs), max(big / small for small, big in pairs)
    small, big = (sum(times) / len(times) for times in zip(*pairs, strict=True))
    busiest = max(range(len(commits)), key=lambda index: len(commits[index].orders))
    least, most = (_peak_bytes(tiling, tiled[busiest]) for tiling, (_, tiled) in zip(tilings, games, strict=True))
    board, target = "a board with ten times the zones, units and orders", f"at most {TARGET} x"
    spread = f"of {len(commits)} commits, the median is {usual:.1f} x and the worst {worst:.1f} x"
    return [
        Row(
            f"{board}: time",
            target,
            f"{big / small:.1f} x ({ms(big)} against {ms(small)}); {spread}",
            big / small <= TARGET,
        ),
        Row(
            f"{board}: memory",
            target,
            f"{most / least:.1f} x ({most / 1e6:.1f} MB against {least / 1e6:.1f} MB)",
            most / least <= TARGET,
        ),
    ]


def _moves_units(rules: Rules, commit: Commit) -> bool:
    """These are the commits whose orders grow with the board."""
    asked = Game.load(rules, commit.before).view(commit.team).question
    return bool(commit.question and commit.orders and asked and asked.prompt.shape in ("route", "place"))


def _peak_bytes(tiling: Tiling, commit: Commit) -> int:
    """Of making the rules, and carrying out a commit by them."""
    tracemalloc.start()
    try:
        carry_out(tiling.rules(), commit)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
