"""Whole games of the general."""

import os
import subprocess
import sys
from random import Random

import pytest

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.bots.general import General
from blindplay.engine import advice
from blindplay.engine.game import Game
from blindplay.strategic.house.presets import PRESETS
from tests.scenarios.kit import CROWNS, XML, convert


def setup(scenario, switches=""):
    return catalog.setup(catalog.scenario(scenario), catalog.read_switches(switches))


def with_preset(scenario, preset):
    board = catalog.scenario(scenario)
    return catalog.setup(board, preset.within({setting.name for setting in catalog.settings(board)}).switches)


def slow(*values, name):
    return pytest.param(*values, id=name, marks=pytest.mark.slow)


class Strict(General):
    """It may have nothing to say, but what it says must pass."""

    def answer(self, view):
        if orders := self.decide(advice.draft(self.rules, view, [])[0]):
            advice.check(self.rules, view, view.question.number, orders)
        return orders or super().answer(view)


GAMES = [
    pytest.param(lambda: setup("revised", "bid.axis=9,blind.reactions=live,blind.casualties=ask"), id="a bid, live"),
    pytest.param(lambda: setup(str(CROWNS)), id="three teams"),
    pytest.param(lambda: catalog.setup(convert(XML), {}), id="own types"),
    slow(lambda: setup("revised", "fog=off"), name="open play"),
    *(slow(lambda name=name: setup(name), name=name) for name in ("anniversary-1941", "anniversary-1942", "classic")),
    *(
        slow(lambda name=name, preset=preset: with_preset(name, preset), name=f"{name}, {preset.name}")
        for name in ("revised", "anniversary-1941", "classic")
        for preset in PRESETS[-2:]
    ),
]


@pytest.mark.parametrize("made", GAMES)
def test_its_own_orders_pass_the_checks_and_it_takes_land(made):
    rules = catalog.rules(made())
    game = Game.new(rules, "seed")
    game.advance()
    owners = dict(game.referee.pieces.owners)
    commits = list(selfplay.play(game, {team: Strict(rules, Random(team)) for team in rules.teams}, rounds=3))
    assert any(commit.game.referee.pieces.owners != owners for commit in commits)
    assert {"buy", "move", "place"} <= {order.kind for commit in commits for order in commit.orders}


@pytest.mark.parametrize("side", ["axis", "allies"])
@pytest.mark.parametrize("scenario", ["revised", slow("anniversary-1941", name="anniversary-1941")])
def test_it_beats_random_as_either_side(scenario, side):
    tally = selfplay.run(setup(scenario), {side: "general"}, games=1, rounds=20, seed=1)
    assert tally.failures == []
    assert tally.wins[side] == 1


@pytest.mark.slow
def test_a_seed_plays_the_same_game_in_every_process():
    """Sets of names have another order in each, so none may decide anything."""
    program = "from tests.bots.test_games import digest; print(digest())"
    printed = {
        subprocess.run(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        ).stdout
        for seed in "123"
    }
    assert len(printed) == 1


def digest():
    rules = catalog.rules(setup("anniversary-1941"))
    game = Game.new(rules, "seed")
    game.advance()
    players = {team: General(rules, Random(team)) for team in rules.teams}
    return [commit.orders for commit in selfplay.play(game, players, rounds=4)]
