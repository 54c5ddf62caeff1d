"""Random games under a moderator who meddles at random.

The long run is `python -m tests.desk.meddling 200 [SCENARIO [SWITCHES]]`.
"""

import sys
from collections import Counter
from functools import partial
from random import Random

from blindplay import catalog
from blindplay.bots.audit import misplaced
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine import fairness, rewinding
from blindplay.engine.errors import Illegal
from blindplay.engine.game import Game

RULES = ["", "bid.axis=9,blind.reactions=live,blind.casualties=ask"]


def change(game, chance):
    """Mostly to units that have just moved, since steps that are yet to run may name them."""
    units = [unit for unit in game.world.units.values() if unit.moved or unit.aboard or not unit.zone]
    unit = chance.choice(units if units and chance.random() < 0.7 else list(game.world.units.values()))
    where = {"zone": unit.zone, "power": unit.power}
    power = chance.choice(list(game.rules.powers))
    return chance.choice(
        [
            {"set": "units", **where, "type": unit.type, "count": chance.choice([0, 0, 1, 3])},
            {"set": "units", **where, "type": chance.choice(list(game.rules.types)), "count": 1, "power": power},
            {
                "set": "owner",
                "zone": chance.choice([unit.zone, *game.world.taken] * 30 + [*game.world.owners]),
                "power": power,
            },
            {"set": "ipcs", "power": power, "ipcs": chance.randrange(60)},
            {"set": "damage", "unit": unit.id, "damage": 1},
            {"set": "technologies", "power": power, "technologies": chance.sample(list(game.rules.technologies), 2)},
        ]
    )


def meddle(game, chance):
    luck = chance.random()
    if luck < 0.3:
        return {"kind": "correct", "reason": "Why not", "changes": [change(game, chance)]}
    if luck < 0.33:
        return {"kind": "modes", "stepping": chance.random() < 0.5, "real_dice": chance.random() < 0.5}
    if luck < 0.35:
        return {"kind": "pause"}
    if game.halt:
        return {
            "kind": "release",
            "dice": [chance.randint(1, 6) for each in game.halt.throws for _ in range(each.count)],
        }
    return None


def run(seed, rounds, scenario="revised", switches=""):
    """Counts what was done. Any failure but a refusal of the moderator's is raised."""
    settings = catalog.read_switches(f"{RULES[seed % 2]},{switches}")
    rules = catalog.rules(catalog.setup(catalog.scenario(scenario), settings))
    chance, game, done = Random(seed), Game.new(rules, f"meddling {seed}"), Counter()
    players = {team: RandomPlayer(rules, chance) for team in rules.teams}
    events, phases = game.advance().events, []
    while not game.state.result and game.state.date.round <= rounds:
        saved = game.save()
        copy = Game.load(rules, saved)
        if phases and chance.random() < 0.02:
            del phases[chance.randrange(max(0, len(phases) - 15), len(phases)) + 1 :]
            before, act, phase = phases.pop()
            copy = Game.load(rules, before)
            copy.stop_before = phase
            act(copy)
            game, events = copy, events + rewinding.rewind(game, copy, "Why not").events
            done["rewind"] += 1
            continue
        if meddling := meddle(game, chance):
            act = partial(Game.intervene, intervention=rules.read_intervention(meddling))
        else:
            view = game.view(game.questions()[0].team)
            orders = players[view.team].answer(view)
            act = partial(Game.submit, team=view.team, number=view.question.number, orders=orders)
        try:
            outcome = act(copy)
        except Illegal:
            assert meddling and meddling["kind"] != "release"
            continue
        game, events = copy, events + outcome.events
        phases += [(saved, act, event.text) for event in outcome.events if event.kind == "phase"]
        done[meddling["kind"] if meddling else "commit"] += 1
        faults = {unit.id: fault for unit in game.world.units.values() if (fault := misplaced(game.referee, unit))}
        assert not faults, (seed, faults)
    game.finish([], "Time is up.")
    done["dice"] = fairness.verify(events, game.state.result, game.state.dice.fingerprint)
    return done


if __name__ == "__main__":
    print(dict(sum((run(seed, 4, *sys.argv[2:]) for seed in range(int(sys.argv[1]))), Counter())))
