"""Whether a game slows as it grows old: one standing order, given in turn in round 1 and in round 30."""

from statistics import median

from moderator.games import roles
from tests.bench import staging, wire
from tests.bench.consoles import seated
from tests.bench.recording import Commit, Recording
from tests.bench.rows import Row, ratio

REPEATS, QUICK_REPEATS = 100, 2
TEAM = "allies"
# No move is legal in both rounds. These two are, and each undoes the other.
ORDERS = [{"kind": "losses", "first": [type]} for type in ("tank", "infantry")]


def measure(recording: Recording, quick: bool) -> list[Row]:
    last = recording.rounds
    games = staging.games(recording, [len(recording.of_rounds(0, round - 1)) for round in (1, last)])
    orders = recording.rules.read_orders(ORDERS) * ((QUICK_REPEATS if quick else REPEATS) // 2)
    commits = [Commit(0, TEAM, None, [order], b"", shown_to=(TEAM,)) for order in orders]
    seats = [[staging.seat(game, role) for role in roles(game)] for game in games]
    with staging.serving() as server:
        young, old = wire.run(_play(server.port, seats, commits))
    return [ratio(f"the same commit in round {last}: median", median(old), median(young), 1.2, "round 1")]


async def _play(port: int, seats: list[list[staging.Seat]], commits: list[Commit]) -> list[list[float]]:
    async with seated(port, seats) as tables:
        times: list[list[float]] = [[] for _ in tables]
        for commit in commits:
            for table, taken in zip(tables, times, strict=True):
                taken.append(await table.commit(commit))
    return times
