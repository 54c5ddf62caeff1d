import hmac
from random import Random

import pytest
from msgspec.structs import replace

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine import fairness
from blindplay.engine.dice import Dice
from blindplay.engine.errors import Illegal, Malformed
from blindplay.engine.game import Game
from blindplay.engine.orders import Resign, Stir

RULES = catalog.rules(catalog.setup(catalog.scenario("revised"), {}))


def started():
    game = Game.new(RULES, "seed")
    game.advance()
    return game


@pytest.fixture(scope="module")
def finished():
    events = []
    for commit in selfplay.play(started(), {team: RandomPlayer(RULES, Random(team)) for team in RULES.teams}, 1):
        events += commit.outcome.events
    events += commit.game.submit("axis", None, [Resign()]).events
    view = commit.game.view("allies")
    return events, view.result, view.dice_fingerprint


def test_a_die_is_what_the_manual_says():
    dice = Dice("seed", {"axis": "a", "allies": "b"})
    due = [
        int(hmac.new(b"seed|allies=b|axis=a", b"3|why|%d" % n, "sha256").hexdigest(), 16) % 6 + 1 for n in range(1, 21)
    ]
    assert [dice.roll(3, "why", 6) for _ in range(20)] == due


def test_a_team_adds_once_unseen_by_the_other():
    game = started()
    before = game.view("allies")
    game.submit("axis", None, [Stir("abc"), Stir("again")])
    assert (game.view("axis").stir, game.view("allies")) == ("abc", before)
    with pytest.raises(Illegal, match="one chance"):
        game.submit("axis", None, [Stir("def")])


def test_a_team_cannot_add_after_its_first_commit():
    game = started()
    game.submit("axis", 1, [])
    with pytest.raises(Illegal, match="one chance"):
        game.submit("axis", None, [Stir("late")])


def test_every_roll_of_an_honest_game_is_checked(finished):
    events, result, fingerprint = finished
    assert all(result.stirs[team] for team in RULES.teams)
    assert fairness.verify(events, result, fingerprint) == sum(len(event.dice) for event in events) > 10


def test_any_one_changed_die_is_caught(finished):
    events, result, fingerprint = finished
    for index, event in enumerate(events):
        if event.dice:
            forged = replace(event, dice=(event.dice[0] % event.sides + 1, *event.dice[1:]))
            with pytest.raises(Malformed, match="the seed gives"):
                fairness.verify([*events[:index], forged, *events[index + 1 :]], result, fingerprint)


def test_another_seed_or_a_dropped_addition_is_caught(finished):
    events, result, fingerprint = finished
    with pytest.raises(Malformed, match="fingerprint"):
        fairness.verify(events, replace(result, seed="other"), fingerprint)
    with pytest.raises(Malformed, match="the seed gives"):
        fairness.verify([event for event in events if not event.stir], result, fingerprint)
    with pytest.raises(Malformed, match="differs"):
        fairness.verify(events, replace(result, stirs={"axis": "other"}), fingerprint)
