"""The self-play audit notices crates, agents, minefields and repairs that come from nowhere."""

import pytest

from blindplay.bots.audit import Audit
from blindplay.engine.log import Outcome
from blindplay.strategic.house.works.agents import Agent, Network
from blindplay.strategic.house.works.minefields import Minefields
from tests.kit import final

CASE = """
    rules fw.lend_lease, fw.naval_mines, fw.sabotage, fw.pillbox, fw.fortress
    turn UK, Non-Combat Movement
    in India: 1 tank [5 crates], 1 crate, 1 pillbox
    damage India: 2 pillbox
"""


def last(game, type_name):
    return [unit for unit in game.referee.at("India") if unit.type == type_name][-1]


@pytest.mark.parametrize(
    ("cheat", "fault"),
    [
        (lambda game: game.referee.collect("United Kingdom", 2, "crates"), "0 crates were cashed for 2 IPCs"),
        (lambda game: game.referee.use_up(last(game, "crate")), "1 crates were cashed for 0 IPCs"),
        (lambda game: setattr(last(game, "crate"), "aboard", last(game, "tank").id), "overloads"),
        (lambda game: game.record(Network, "axis").agents.append(Agent("Japan", "saboteur", 0)), "1 new agents"),
        (lambda game: game.record(Minefields, "axis").own.append(("a", "b")), "1 minefields appeared"),
        (lambda game: setattr(last(game, "pillbox"), "damage", 0), "repaired 2 on works for 0 IPCs"),
        (lambda game: setattr(last(game, "pillbox"), "damage", 3), "more than it can take"),
        (lambda game: setattr(last(game, "pillbox"), "type", "fortress"), "1 upgrades for 0 IPCs"),
    ],
)
def test_a_cheat_is_caught(cheat, fault):
    game = final(CASE)
    audit = Audit(game.referee)
    assert not list(audit.faults(game.referee, Outcome([], {})))
    cheat(game)
    assert fault in " ".join(audit.faults(game.referee, game.advance()))
