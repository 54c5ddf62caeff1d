from random import Random

import msgspec
import pytest

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine import advice
from blindplay.engine.game import Game
from blindplay.strategic.house.presets import PRESETS

HOUSE_RULES = {name: value for preset in reversed(PRESETS) for name, value in preset.switches.items()}


class Careful:
    """A player that fails if its hints, previews and checks have changed the view that it was given."""

    def __init__(self, rules, chance):
        self.rules, self.player = rules, selfplay.player(rules, chance)
        self.standing_orders = self.player.standing_orders
        self.answers = 0

    def answer(self, view):
        before = msgspec.json.encode(view)
        orders = self.player.answer(view)
        advice.preview(self.rules, view, orders)
        assert msgspec.json.encode(view) == before, view.question.prompt.title
        self.answers += 1
        return orders


@pytest.mark.parametrize("name", ["revised", "anniversary-1941", "classic", "skirmish"])
def test_drafting_leaves_the_view_as_it_was(name):
    """The service shares one decoded view between requests."""
    scenario = catalog.scenario(name)
    offered = {setting.name for setting in catalog.settings(scenario)}
    rules = catalog.rules(catalog.setup(scenario, {key: HOUSE_RULES[key] for key in offered & HOUSE_RULES.keys()}))
    game = Game.new(rules, "seed")
    game.advance()
    players = {team: Careful(rules, Random(team)) for team in rules.teams}
    for _ in selfplay.play(game, players, rounds=1):
        pass
    assert all(player.answers > 5 for player in players.values())
