"""A real server, when it is killed or its disk is full. tests/web/test_server.py has races and the loss of Redis."""

import resource
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests import servers
from tests.durability import kills
from tests.durability.rehearsal import Rehearsal
from tests.servers import Blindplay


@pytest.mark.slow
def test_a_server_killed_under_play_loses_repeats_and_changes_nothing(tmp_path):
    with Blindplay(tmp_path) as server:
        tally = kills.run(server, kills=3, seed=1, tables=1)
    assert tally["kills"] == 3
    assert tally["commits"] > 0


@contextmanager
def full_disk(server, most_bytes):
    """The server can write no file beyond that size."""
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most_bytes, limits[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


@pytest.mark.slow
def test_a_full_disk_refuses_orders_clearly_until_there_is_room(tmp_path):
    if not hasattr(resource, "prlimit"):
        servers.missing("Only Linux can limit the files of a running process")
    with Blindplay(tmp_path, DATABASE_URL="") as server:
        game = Rehearsal(server, "full disk")
        database = Path(server.environment["BLINDPLAY_DATA"], "blindplay.sqlite3")
        # First the disk fills up by degrees; then there is no room from the start.
        for room in (database.stat().st_size, 0):
            with full_disk(server, room):
                status, error = next(answer for answer in (game.step() for _ in range(50)) if answer[0] != 200)
                assert (status, error["code"]) == (503, "unavailable")
                assert "disk" in error["message"]
            assert game.saved() == len(game.receipts)
            game.play(2)
        server.stop()
        server.start()
        game.compare()
