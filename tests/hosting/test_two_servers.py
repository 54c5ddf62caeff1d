"""A whole game through two processes on PostgreSQL and Redis, each team on its own."""

import json
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from redis import Redis

from teams.socket import HEARTBEAT_SECONDS
from tests import servers
from tests.games.record import fixture
from tests.servers import Blindplay
from tests.web.live import hear, listen
from tests.web.table import Player

TEAMS = ("axis", "allies")
PATIENCE_SECONDS = HEARTBEAT_SECONDS / 2


class Match:
    """Each team plays on its own server, and has a socket open on both from first to last."""

    def __init__(self, stack, first, second):
        made = first.new_game()
        self.players = {
            team: Player(made["game"], made["tokens"][team], server.call)
            for team, server in zip(TEAMS, (first, second), strict=True)
        }
        self.sockets = [
            (player, stack.enter_context(listen(server, player)))
            for player in self.players.values()
            for server in (first, second)
        ]
        for _, socket in self.sockets:
            hear(socket)

    def revisions(self):
        return {player: player.get("view")["revision"] for player in self.players.values()}

    def commit(self, commit):
        self.players[commit["team"]].post("orders", question=commit["question"], orders=commit["orders"])

    def play_aloud(self, commits):
        """Heartbeats come too seldom to stand in for the pings of one commit after another."""
        after = self.revisions()
        for commit in commits:
            self.commit(commit)
            before, after = after, self.revisions()
            assert after != before or commit["question"] is None  # a standing order may change nothing
            for player, socket in self.sockets:
                if after[player] != before[player]:
                    wait_to_hear(socket, after[player])


def wait_to_hear(socket, revision):
    while (heard := json.loads(socket.recv(PATIENCE_SECONDS))["revision"]) < revision:
        pass
    assert heard == revision


def wait_for_subscribers(url, count):
    with Redis.from_url(url) as redis:
        for _ in range(600):
            if sum(client["sub"] != "0" for client in redis.client_list()) == count:
                return
            time.sleep(0.1)
    pytest.fail("The servers did not come back to Redis.")


def test_a_game_is_played_through_two_servers_while_redis_restarts(tmp_path):
    commits = json.loads(fixture("revised").read_text("utf-8"))
    third = len(commits) // 3
    before, during, after = commits[:third], commits[third:-third], commits[-third:]
    with ExitStack() as stack:
        database = stack.enter_context(servers.postgresql())
        url, redis = stack.enter_context(servers.redis(tmp_path))
        first, second = (stack.enter_context(Blindplay(tmp_path, DATABASE_URL=database, REDIS_URL=url)) for _ in TEAMS)
        match = Match(stack, first, second)

        match.play_aloud(before)

        redis.kill()
        redis.wait()
        assert {commit["team"] for commit in during} == set(TEAMS)
        for commit in during:
            match.commit(commit)
        stack.enter_context(servers.redis(tmp_path, urlsplit(url).port))
        wait_for_subscribers(url, 2)

        match.play_aloud(after)

        axis, allies = (player.get("view")["result"] for player in match.players.values())
        assert axis == allies
        assert axis["winners"] in (["axis"], ["allies"])
    log = first.errors.read_text()  # of both servers
    assert "Traceback" not in log
    assert len(log.splitlines()) < len(during), "The log has a line for each commit."
    assert not list(tmp_path.rglob("*.sqlite3"))
