"""A moderator's hand on a position from the notation."""

from blindplay.engine.game import Game
from blindplay.notation.orders import OrderReader
from tests.kit import final
from tests.kit.eyes import Eyes


class Desk:
    """Goes through a save at every step, as the service does, and watches with each team's eyes."""

    def __init__(self, case):
        self.game = final(case)
        self.eyes = {team: Eyes(team) for team in self.game.rules.teams}
        self.events, self.told = [], {}

    def do(self, kind, **fields):
        intervention = self.game.rules.read_intervention({"kind": kind, **fields})
        return self._play(lambda game: game.intervene(intervention))

    def correct(self, *changes, reason="A slip"):
        return self.do("correct", changes=changes, reason=reason)

    def order(self, team, text="pass"):
        view = self.game.view(team)
        orders = OrderReader(self.game.rules, view).read(text)
        return self._play(lambda game: game.submit(team, view.question.number, orders))

    def forces(self, zone):
        return self.game.referee.named(self.game.referee.at(zone))

    def _play(self, act):
        game = Game.load(self.game.rules, self.game.save())
        outcome = act(game)
        self.game = game
        self.events += outcome.events
        self.told = {team: [notice.text for notice in notices] for team, notices in outcome.notices.items()}
        for eyes in self.eyes.values():
            eyes(game, outcome)
        return outcome


def units(zone, power, type, count):
    return {"set": "units", "zone": zone, "power": power, "type": type, "count": count}
