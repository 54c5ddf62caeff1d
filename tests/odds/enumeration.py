"""The real engine's exact odds: each round of a small battle is fought with every way that its dice can fall."""

import re
from collections import Counter
from fractions import Fraction

from blindplay.engine.game import Game
from blindplay.strategic.battle.course import NextRound
from blindplay.strategic.odds import trial


def enumerated(fight):
    """The fields of `Odds`, as fractions."""
    known = {}

    def expectation(saved, standing):
        if standing not in known:
            totals, repeats = Counter(), 0
            for game, chance, ended in _rounds(fight, saved):
                if ended:
                    outcome = trial.result(fight, game.referee)
                elif _standing(game) == standing:
                    repeats += chance
                    continue
                else:
                    outcome = expectation(game.save(), _standing(game))
                totals.update({name: chance * value for name, value in outcome.items()})
            known[standing] = {name: total / (1 - repeats) for name, total in totals.items()}
        return known[standing]

    return expectation(trial.stage(fight).save(), "before the opening fire")


def _standing(game):
    doomed = game.world.battle.defender.doomed
    return tuple((unit.id, unit.damage, unit.id in doomed) for unit in game.world.units.values())


def _rounds(fight, saved):
    """Each way to the start of the next round or the end. A die shows the highest hit or the lowest miss."""
    branches = [()]
    while branches:
        given, rolled, chance = branches.pop(), [], Fraction(1)

        def script(purpose, sides, given=given, rolled=rolled):
            nonlocal chance
            needs = int(found[1]) if (found := re.search(r"at (\d)$", purpose)) else fight.kind(fight.gun).flak
            if len(rolled) >= len(given):
                branches.append((*rolled, False))
            rolled.append(len(rolled) >= len(given) or given[len(rolled)])
            chance *= Fraction(needs if rolled[-1] else sides - needs, sides)
            return needs if rolled[-1] else needs + 1

        game = Game.load(fight.rules, saved)
        game.script = script
        ended = not any(number and isinstance(step, NextRound) for number, step in enumerate(trial.run(game)))
        yield game, chance, ended
