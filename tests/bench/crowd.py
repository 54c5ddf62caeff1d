"""One server process with many mid-games in play at once."""

import asyncio
import gc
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
from tests.bench import staging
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
    commits: int


FULL, QUICK = Crowd(300, 1000, 10, 6), Crowd(3, 10, 0.3, 2)


@dataclass
class Findings:
    times: list[float] = field(default_factory=list)
    errors: list[Exception] = field(default_factory=list)
    load: float = 0
    """The server's processor time for each second."""


def measure(recording: Recording, quick: bool) -> list[Row]:
    crowd = QUICK if quick else FULL
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))  # the server inherits it
    first, span = recording.commits.index(recording.mid_game[0]), len(recording.mid_game) - crowd.commits
    starts = [first + span * place // crowd.games for place in range(crowd.games)]
    games = staging.games(recording, starts)
    seats = [[staging.seat(game, role) for role in roles(game)] for game in games]
    for place in range(crowd.sockets - sum(map(len, seats))):
        seats[place * 3].append(staging.seat(games[place * 3], "allies"))
    plays = [recording.commits[start : start + crowd.commits] for start in starts]
    with staging.serving() as server:
        found = asyncio.run(_play(server, seats, plays, crowd.interval))
        found.errors += [Exception(line) for line in server.errors.read_text().splitlines()[:1]]
        memory = _peak_bytes(server.process.pid) / 1e6
    name = (
        f"one process, {crowd.games} games and {crowd.sockets:,} sockets, each game ordering every {crowd.interval} s"
    )
    errors = f"{len(found.errors)} in {len(found.times):,} commits"
    slow = percentile(found.times, 99)
    pace = f"{ms(slow)}; the median is {ms(median(found.times))}, with {found.load:.0%} of a core in use"
    return [
        Row(name, "no error", errors + "".join(f": {error!r}" for error in found.errors[:1]), not found.errors),
        Row("the same: 99th percentile of a commit", f"under {MOST_SECONDS * 1000:.0f} ms", pace, slow < MOST_SECONDS),
        Row(
            "the same: the server's memory at its highest", f"under {MOST_MB} MB", f"{memory:.0f} MB", memory < MOST_MB
        ),
    ]


async def _play(
    server: Blindplay, seats: list[list[staging.Seat]], plays: list[list[Commit]], interval: float
) -> Findings:
    found, chance = Findings(), Random(0)

    async def keep_ordering(table: Table, commits: Sequence[Commit], due: float) -> None:
        for commit in commits:
            await asyncio.sleep(due - perf_counter())
            try:
                await table.commit(commit)
            except (AssertionError, OSError, EOFError) as error:
                found.errors.append(error)
                return
            found.times.append(perf_counter() - due)  # from when it was due, so that falling behind is counted
            due += interval

    gc.disable()  # with a thousand positions in memory, the client's own collections would be timed as the server's
    try:
        async with seated(server.port, seats) as tables:
            started, used = perf_counter(), _processor_seconds(server.process.pid)
            dues = [started + chance.uniform(0, interval) for _ in tables]
            await asyncio.gather(*map(keep_ordering, tables, plays, dues))
            found.load = (_processor_seconds(server.process.pid) - used) / (perf_counter() - started)
            for table in tables:
                await table.settle()
    except* (AssertionError, OSError, EOFError, ConnectionClosed) as failures:
        found.errors += failures.exceptions
    finally:
        gc.enable()
    return found


def _peak_bytes(process: int) -> int:
    [kilobytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(kilobytes) * 1024


def _processor_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
