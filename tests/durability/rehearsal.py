"""A random game played twice: by the engine alone, where nothing interrupts it, and then on a server."""

import base64
import zlib
from itertools import islice
from random import Random

import msgspec

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine.game import Game
from tests.web.table import Table

ROUNDS = 6


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Rehearsal:
    def __init__(self, server, seed, switches=""):
        made = server.new_game(switches, seed)
        self.table = Table(made["game"], made["tokens"], server.call)
        rules = catalog.rules(catalog.setup(catalog.scenario("revised"), catalog.read_switches(switches)))
        game = Game.new(rules, seed)
        self.opening = game.advance()
        self._play = selfplay.play(game, dict.fromkeys(rules.teams, RandomPlayer(rules, Random(seed))), ROUNDS)
        self.script = []
        self.receipts = []
        """The server's answers, one for each commit of the script that it has acknowledged."""

    def prepare(self, count):
        """Have the engine that many commits ahead of the server, or as many as the game has left."""
        self.script += islice(self._play, max(0, count - self.ahead))

    @property
    def ahead(self):
        return len(self.script) - len(self.receipts)

    def send(self, number):
        commit = self.script[number]
        body = {"question": commit.question, "orders": plain(commit.orders), "key": f"commit {number}"}
        return getattr(self.table, commit.team).call("POST", "orders", body)

    def step(self):
        """Send the first commit that has no answer yet."""
        self.prepare(1)
        status, answer = self.send(len(self.receipts))
        if status == 200:
            self.receipts.append(answer)
        return status, answer

    def play(self, count):
        for _ in range(count):
            status, answer = self.step()
            assert status == 200, answer

    def saved(self):
        """How many commits the server has."""
        return self.table.moderator.get("log?limit=1")["entries"][0]["number"]

    def compare(self):
        """The server must have each acknowledged commit once, with all that came of it. Gives the number of dice."""
        done = self.script[: len(self.receipts)]
        outcomes = [self.opening, *(commit.outcome for commit in done)]
        whole = self.table.moderator.get("export")["content"]
        entries = whole["entries"]
        kept = [[entry["team"], entry["question"], entry["orders"]] for entry in entries[1:]]
        assert kept == plain([[commit.team, commit.question, commit.orders] for commit in done])
        assert [entry["events"] for entry in entries] == plain([outcome.events for outcome in outcomes])
        for entry, commit in zip(entries[1:], done, strict=True):
            assert zlib.decompress(base64.b64decode(entry["state"])) == zlib.decompress(commit.game.save())
        for team, saved in whole["teams"].items():
            assert saved["notices"] == plain([notice for outcome in outcomes for notice in outcome.notices[team]])
            if done:
                assert plain(done[-1].game.view(team)).items() <= getattr(self.table, team).get("view").items()
        return sum(len(event.dice) for outcome in outcomes for event in outcome.events)
