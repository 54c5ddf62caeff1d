"""The computer in real servers."""

import json
import time
from contextlib import ExitStack

import pytest

from tests import servers
from tests.computer.kit import give
from tests.servers import Blindplay
from tests.web.table import Table

PATIENCE_SECONDS = 120


def wait_until(happened):
    end = time.monotonic() + PATIENCE_SECONDS
    while not happened():
        assert time.monotonic() < end, "The computer has stalled."
        time.sleep(0.05)


def against_itself(server):
    made = json.loads(server.run("newgame", "--computer", "axis,allies", "--json").stdout)
    return Table(made["game"], {"axis": None, "allies": None, **made["tokens"]}, server.call)


def log(table):
    return table.moderator.get("log?limit=1000")["entries"]


def turn(table):
    return table.moderator.get("truth")["date"]["turn"]


@pytest.mark.slow
def test_a_server_killed_in_the_computers_turn_goes_on_when_it_is_back(tmp_path):
    with Blindplay(tmp_path) as server:
        table = Table.on(server)
        table.pass_until("Germany", "Develop Weapons")
        begun = len(log(table))
        give(table.axis, "axis")
        server.stop()  # at the first question, for which its worker has yet to start
        server.start()
        wait_until(lambda: len(log(table)) > begun)
        before = log(table)
        server.stop()
        server.start()
        wait_until(lambda: table.allies.question)
        assert table.allies.question["prompt"]["power"] == "United Kingdom"
        assert log(table)[-len(before) :] == before
    assert server.errors.read_text() == ""


@pytest.mark.slow
def test_two_servers_share_the_games_and_either_goes_on_alone(tmp_path):
    with ExitStack() as stack:
        database = stack.enter_context(servers.postgresql())
        first, second = (stack.enter_context(Blindplay(tmp_path, DATABASE_URL=database)) for _ in range(2))
        tables = [against_itself(second) for _ in range(2)]
        wait_until(lambda: min(map(turn, tables)) > 2)
        first.stop()
        reached = max(map(turn, tables))
        wait_until(lambda: min(map(turn, tables)) > reached)
        assert not any(table.moderator.get("truth")["paused"] for table in tables)
    assert first.errors.read_text() == ""  # of both servers
