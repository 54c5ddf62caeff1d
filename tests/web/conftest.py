import pytest
from channels.db import database_sync_to_async

from blindplay.web import workers
from moderator import pings
from teams import socket
from tests.servers import Blindplay
from tests.web.table import Table


@pytest.fixture
def table(db):
    return Table.in_process()


@pytest.fixture
def buying(table):
    """The Allies, asked what the Soviet Union buys in round 1."""
    return table.pass_until("Soviet Union")


@pytest.fixture
def pinged(monkeypatch):
    """The roles pinged, as a list that grows. Test transactions never commit, so pings are sent at once."""
    roles = []

    async def send(group):
        roles.append(group.partition(".")[2])

    monkeypatch.setattr(pings, "_send", send)
    monkeypatch.setattr(pings.transaction, "on_commit", lambda callback: callback())
    return roles


@pytest.fixture
def echo(transactional_db, monkeypatch):
    """For sockets in this process: real commits, no heartbeat, and the mark that `Wire.drain` waits for."""

    async def echo(consumer, message):
        await consumer.send("echo")

    monkeypatch.setattr(socket.SeatSocket, "echo", echo, raising=False)
    monkeypatch.setattr(socket, "HEARTBEAT_SECONDS", 3600)
    # On the test's own thread, so that twins' sockets look at the same points of play.
    monkeypatch.setattr(workers, "run", lambda game, work, *arguments: database_sync_to_async(work)(*arguments))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Blindplay(tmp_path_factory.mktemp("server"), "--demo") as running:
        yield running
