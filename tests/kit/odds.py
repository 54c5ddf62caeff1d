"""Exact chances, by playing a case with every way that its dice can fall."""

from fractions import Fraction

from blindplay.engine.game import Game
from blindplay.notation.orders import OrderReader
from tests.kit.cases import final


class _NeedsDie(Exception):
    pass


def chance(case, team, orders, *events):
    """For each event, a function of (game, outcome), its chance once `team` commits `orders` after `case`."""
    start = final(case)
    saved, view = start.save(), start.view(team)
    batch = OrderReader(start.rules, view).read(orders)
    totals = [Fraction(0)] * len(events)
    branches = [((), Fraction(1))]
    while branches:
        faces, weight = branches.pop()
        left = list(faces)

        def script(purpose, sides, left=left):
            if not left:
                raise _NeedsDie(sides)
            return left.pop(0)

        game = Game.load(start.rules, saved)
        game.script = script
        try:
            outcome = game.submit(team, view.question.number, batch)
        except _NeedsDie as need:
            [sides] = need.args
            branches += [((*faces, face), weight / sides) for face in range(1, sides + 1)]
        else:
            totals = [total + weight * bool(event(game, outcome)) for total, event in zip(totals, events, strict=True)]
    return totals
