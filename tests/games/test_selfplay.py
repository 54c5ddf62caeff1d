import gc
import weakref
from random import Random

import pytest

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.bots.audit import Audit
from blindplay.engine.game import Game
from blindplay.engine.log import Outcome

EVERYTHING = "bid.axis=9,blind.reactions=live,blind.casualties=ask,blind.overflights=all,blind.good_reports=all"


def setup(switches=""):
    return catalog.setup(catalog.scenario("revised"), catalog.read_switches(switches))


@pytest.mark.parametrize("switches", ["", EVERYTHING])
def test_random_games_end_without_error_and_with_the_books_straight(switches):
    tally = selfplay.run(setup(switches), {}, games=2, rounds=4, seed=1)
    assert tally.failures == []
    assert tally.finished == 2
    assert tally.orders > 500
    # These need a rare position, a technology or a setting; a long run comes to them too.
    rare = {"resign", "keep", "rocket", "raid", "submerge", "exit", "react", "confirm"}
    assert set(tally.untried) <= rare


@pytest.mark.parametrize("scenario", ["revised", "skirmish"])
def test_a_game_is_freed_without_waiting_for_the_garbage_collector(scenario):
    game = Game.new(catalog.rules(catalog.setup(catalog.scenario(scenario), {})), "seed")
    game.advance()
    game.view("axis")
    still_there = weakref.ref(game)
    gc.disable()
    try:
        del game
        assert still_there() is None
    finally:
        gc.enable()


def test_the_same_seed_plays_the_same_game():
    def last_save():
        rules = catalog.rules(setup())
        game = Game.new(rules, "seed")
        game.advance()
        players = {team: selfplay.player(rules, Random(team)) for team in rules.teams}
        return list(selfplay.play(game, players, rounds=1))[-1].game.save()

    assert last_save() == last_save()


@pytest.mark.parametrize(
    ("cheat", "cause"),
    [
        (lambda referee: setattr(referee.world.treasuries["Japan"], "ipcs", 31), "Japan has 31 IPCs"),
        (lambda referee: referee.create("tank", "Japan", "Japan"), "worth 5 IPCs appeared"),
        (lambda referee: referee.units.pop("axis-1"), "not those logged"),
        (lambda referee: setattr(referee.units["axis-1"], "zone", "Russia"), "on no friendly land"),
    ],
)
def test_the_audit_catches_cheating(cheat, cause):
    game = Game.new(catalog.rules(setup("blind.opening=off")), "seed")
    game.advance()
    audit = Audit(game.referee)
    cheat(game.referee)
    assert cause in " ".join(audit.faults(game.referee, Outcome([], {})))
