"""A turn of the computer through a real server, as its opponent's console sees it."""

import json
import time
from collections.abc import Iterator
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import msgspec

from blindplay import catalog
from blindplay.bots import selfplay
from tests.bench.recording import Recording
from tests.bench.rows import Row
from tests.servers import Blindplay
from tests.web.live import hear, listen
from tests.web.table import Player

GAMES = [(scenario, team) for scenario in ("revised", "anniversary-1941") for team in ("axis", "allies")]
ROUNDS, MOST_SECONDS = 8, 2


def measure(recording: Recording, quick: bool) -> list[Row]:
    games, rounds = (GAMES[:1], 1) if quick else (GAMES, ROUNDS)
    with TemporaryDirectory() as folder, Blindplay(folder) as server:
        seconds = [each for game in games for each in _turns(server, *game, rounds)]
        assert not server.errors.read_text(), server.errors.read_text()  # a plain answer would flatter it
    found = f"median {median(seconds):.2f} s and at most {max(seconds):.2f} s, of {len(seconds)} turns"
    return [Row("a turn of the computer", f"under {MOST_SECONDS} s", found, max(seconds) < MOST_SECONDS)]


def _turns(server: Blindplay, scenario: str, computer: str, rounds: int) -> Iterator[float]:
    """Each from the sending of the orders before it, until a view shows the next. The opponent is a `general` too."""
    options = ["--scenario", scenario, "--computer", computer, "--sealed", "--seed", "bench", "--json"]
    made = json.loads(server.run("newgame", *options).stdout)
    [token] = made["tokens"].values()
    rules, seat = catalog.rules(catalog.setup(catalog.scenario(scenario), {})), Player(made["game"], token, server.call)
    opponent, turn, moving, began = selfplay.player(rules, Random(1), "general"), 0, None, 0.0
    with listen(server, seat) as socket:
        while True:
            view = rules.read_view(json.dumps(seat.get("view")))
            if view.date.turn != turn or view.result:
                if moving in rules.powers_of(computer):
                    yield time.perf_counter() - began
                    began = time.perf_counter()
                turn, moving = view.date.turn, view.position.moving
            if view.result or view.date.round > rounds:
                return
            if view.question:
                orders = msgspec.to_builtins(opponent.answer(view))
                began = began if moving in rules.powers_of(computer) else time.perf_counter()
                seat.post("orders", question=view.question.number, orders=orders)
            else:
                hear(socket)
