"""The engine alone: what a commit costs with no database, no network and no Django."""

import time
from statistics import median

import msgspec

from blindplay.engine.game import Game
from blindplay.engine.rules import Rules
from tests.bench.recording import Commit, Recording
from tests.bench.rows import Row, ms, percentile

TARGET = 0.005
PASSES = 5
"""Each commit counts at its quickest, which leaves out most of what other processes cost it."""


def carry_out(rules: Rules, commit: Commit) -> None:
    game = Game.load(rules, commit.before)
    game.submit(commit.team, commit.question, commit.orders)
    for team in rules.teams:
        msgspec.json.encode(game.view(team))
    game.save()


def seconds(rules: Rules, commit: Commit) -> float:
    started = time.process_time()
    carry_out(rules, commit)
    return time.process_time() - started


def measure(recording: Recording, quick: bool) -> list[Row]:
    rules, commits = recording.rules, recording.mid_game
    passes = [[seconds(rules, commit) for commit in commits] for _ in range(1 if quick else PASSES)]
    times = [min(repeats) for repeats in zip(*passes, strict=True)]
    return [
        Row(
            "engine alone, mid-game Revised: load, apply, views, save",
            f"median under {TARGET * 1000:.0f} ms",
            f"median {ms(median(times))}, 99th percentile {ms(percentile(times, 99))}, of {len(times)} commits",
            median(times) < TARGET,
        )
    ]
