"""Draft edits and commits of the recorded game, each followed by the same orders to the servers it is compared with."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from tests.bench import peers, staging, wire
from tests.bench.consoles import seated
from tests.bench.recording import Commit, Recording
from tests.bench.rows import Row, ms, percentile, ratio

ROUNDS = 10
QUICK_COMMITS = 4
WARMING = 60
"""Commits that are played in other games before any is counted, so that Node.js has compiled its code."""
SEATINGS = [("axis", "allies", "moderator"), ("axis", "axis", "allies", "allies")]
"""Commits are timed in one game, and edits in another, where each team has two consoles."""

Seats = list[list[staging.Seat]]

EDIT = "a draft edit, until a teammate's console has it"
COMMIT = "a commit, until all three consoles have it"


def measure(recording: Recording, quick: bool) -> list[Row]:
    commits = recording.of_rounds(0, ROUNDS)[: QUICK_COMMITS if quick else None]
    plays = [(_seats(recording), played) for played in ([commits] if quick else [commits[:WARMING], commits])]
    state = zlib.decompress(commits[len(commits) // 2].before)
    with staging.serving() as server:
        times = wire.run(_play(server.port, plays, state))
    edit, commit, slow = median(times["edit"]), median(times["commit"]), percentile(times["commit"], 99)
    if times["boardgame.io"]:
        edited = ratio(f"{EDIT}: median", edit, median(times["boardgame.io"]), 1.0, "boardgame.io's move")
    else:
        edited = Row(f"{EDIT}: median", "at most 1.0 x boardgame.io's move", f"{ms(edit)}; Node.js is missing", None)
    return [
        edited,
        ratio(f"{COMMIT}: median", commit, median(times["stock"]), 1.5, "the bare stack"),
        ratio("the same, against the bare stack on our own handler", commit, median(times["ours"])),
        ratio(f"{COMMIT}: 99th percentile", slow, commit, 3, "its own median"),
    ]


def _seats(recording: Recording) -> Seats:
    games = staging.games(recording, [0] * len(SEATINGS))
    return [[staging.seat(game, role) for role in roles] for game, roles in zip(games, SEATINGS, strict=True)]


async def _play(port: int, plays: Sequence[tuple[Seats, list[Commit]]], state: bytes) -> dict[str, list[float]]:
    """Gives the times of the last play."""
    async with peers.bare(state, "stock") as stock, peers.bare(state, "ours") as ours, peers.boardgame(state) as move:
        for seats, commits in plays:
            times = defaultdict(list)
            async with seated(port, seats) as (committing, editing):
                for commit in commits:
                    for length in _lengths(commit):
                        times["edit"].append(await editing.edit(commit.team, commit.orders[:length]))
                        if move:
                            times["boardgame.io"].append(await move(commit.orders[length - 1 : length]))
                    await editing.commit(commit)
                    times["commit"].append(await committing.commit(commit))
                    times["stock"].append(await stock(commit.orders))
                    times["ours"].append(await ours(commit.orders))
    return times


def _lengths(commit: Commit) -> range:
    """Of the draft, as it grows by a click for each order."""
    return range(1, len(commit.orders) + 1 if commit.question else 0)
