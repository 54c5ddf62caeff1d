"""One server process with many mid-games in play at once."""

import asyncio
import os
import re
import resource
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from websockets import ConnectionClosed

from moderator.games import roles
from tests.bench import staging, wire
from tests.bench.consoles import Table, seated
from tests.bench.recording import Commit, Recording
from tests.bench.rows import Row, ms, percentile
from tests.servers import Blindplay

MOST_SECONDS, MOST_MB = 0.25, 400


@dataclass(frozen=True)
class Crowd:
    games: int
    sockets: int
    interval: float
    """Seconds between a game's commits."""
    easy: int
    """Commits that each game first makes at half that pace."""
    commits: int


FULL, QUICK = Crowd(300, 1000, 10, 2, 5), Crowd(3, 10, 0.3, 1, 2)


@dataclass
class Spell:
    """Of play at one pace."""

    interval: float
    plays: list[list[Commit]]
    times: list[float] = field(default_factory=list)
    load: float = 0
    """The server's processor time for each second."""

    def __str__(self) -> str:
        if not self.times:
            return "no commit came through"
        slow, usual = ms(percentile(self.times, 99)), ms(median(self.times))
        return f"{slow}; the median is {usual}, with {self.load:.0%} of a core in use"


def measure(recording: Recording, quick: bool) -> list[Row]:
    crowd = QUICK if quick else FULL
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))  # the server inherits it
    first, length = recording.commits.index(recording.mid_game[0]), crowd.easy + crowd.commits
    starts = [first + (len(recording.mid_game) - length) * place // crowd.games for place in range(crowd.games)]
    games = staging.games(recording, starts)
    seats = [[staging.seat(game, role) for role in roles(game)] for game in games]
    for place in range(crowd.sockets - sum(map(len, seats))):
        seats[place * 3].append(staging.seat(games[place * 3], "allies"))
    plays = [recording.commits[start : start + length] for start in starts]
    easy = Spell(crowd.interval * 2, [play[: crowd.easy] for play in plays])
    full = Spell(crowd.interval, [play[crowd.easy :] for play in plays])
    with staging.serving() as server:
        errors = wire.run(_play(server, seats, [easy, full])) + server.errors.read_text().splitlines()[:1]
        memory = _peak_bytes(server.process.pid) / 1e6
    name = (
        f"one process, {crowd.games} games and {crowd.sockets:,} sockets, each game ordering every {crowd.interval} s"
    )
    outcome = f"{errors[0] if errors else 'none'}, in {len(easy.times) + len(full.times):,} commits"
    in_time = not errors and percentile(full.times, 99) < MOST_SECONDS
    return [
        Row(name, "no error", outcome, not errors),
        Row("the same: a commit's 99th percentile", f"under {MOST_SECONDS * 1000:.0f} ms", str(full), in_time),
        Row(f"the same, ordering every {easy.interval} s", "", str(easy), None),
        Row("the same: the server's peak memory", f"under {MOST_MB} MB", f"{memory:.0f} MB", memory < MOST_MB),
    ]


async def _play(server: Blindplay, seats: list[list[staging.Seat]], spells: list[Spell]) -> list[str]:
    """It stops at the first error, and gives it."""
    errors, chance = [], Random(0)
    try:
        async with seated(server.port, seats) as tables:
            for spell in spells:
                started, used = perf_counter(), _processor_seconds(server.process.pid)
                async with asyncio.TaskGroup() as group:
                    for table, play in zip(tables, spell.plays, strict=True):
                        group.create_task(_order(table, play, spell, started + chance.uniform(0, spell.interval)))
                spell.load = (_processor_seconds(server.process.pid) - used) / (perf_counter() - started)
    except* (AssertionError, OSError, EOFError, ConnectionClosed) as failures:
        errors.append(repr(failures.exceptions[0]))
    return errors


async def _order(table: Table, commits: Sequence[Commit], spell: Spell, due: float) -> None:
    for commit in commits:
        await asyncio.sleep(due - perf_counter())
        await table.commit(commit)
        spell.times.append(perf_counter() - due)  # from when it was due, so that falling behind is counted
        due += spell.interval


def _peak_bytes(process: int) -> int:
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(kilobytes) * 1024


def _processor_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
