"""Records a whole game of a scenario: `python -m tests.games.record SCENARIO`. Run it when a mended rule changes one.

Both teams play at random, but that the winner buys tanks and marches on the victory cities, or with none on all land.
"""

import sys
from itertools import count
from pathlib import Path
from random import Random

import msgspec

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine import advice
from blindplay.engine.game import Game
from blindplay.strategic.battle.withdrawal import PressOn
from blindplay.strategic.board import paths
from blindplay.strategic.economy.purchase import Buy

WINNERS = {"revised": "axis", "anniversary-1941": "allies", "anniversary-1942": "allies", "classic": "axis"}
SETTINGS = {"anniversary-1942": {"victory.cities": "13"}}
ROUNDS = 12


def fixture(scenario):
    return Path(__file__).with_name(f"{scenario}_to_victory.json")


def new_game(scenario):
    game = Game.new(catalog.rules(catalog.setup(catalog.scenario(scenario), SETTINGS.get(scenario, {}))), "test")
    game.advance()
    return game


class Marcher(RandomPlayer):
    def answer(self, view):
        title = view.question.prompt.title
        if title == "Develop Weapons" or isinstance(view.question.step, PressOn):
            return []
        if title == "Purchase Units":
            return [Buy("tank", view.question.prompt.budget // 5)]
        if title.startswith(("Combat Movement", "Non-Combat Movement")):
            return self._march(view)
        return super().answer(view)

    def _march(self, view):
        plan, orders = advice.draft(self.rules, view, [])[0], []
        board = self.rules.board
        prizes = [name for name, zone in board.zones.items() if zone.city] or list(board.zones)
        cities = [name for name in prizes if plan.is_hostile(name, view.team)]
        troops = [u for u in plan.alive(plan.ready()) if plan.is_land_unit(u) and plan.is_combatant(u)]
        for zone, kind in sorted({(unit.zone, unit.type) for unit in troops}):
            ways = paths(zone, 20, lambda here: [there for there in board.lands(here) if there in plan.picture.owners])
            way = min((ways[city] for city in cities if city in ways), key=len, default=())
            stack = [unit.id for unit in troops if (unit.zone, unit.type) == (zone, kind)]
            marching = stack[1:] if board.zones[zone].city and kind == "infantry" else stack
            offers = (plan.hints(marching, [stop]).offers for stop in way[2:0:-1])
            for order in next((found[0].orders for found in offers if found), []):
                plan.add(order)
                orders.append(order)
        suggestion = plan.suggestion()
        return orders + (suggestion.orders if suggestion else [])


def record(scenario, seed):
    game, winner = new_game(scenario), WINNERS[scenario]
    players = {
        team: (Marcher if team == winner else RandomPlayer)(game.rules, Random(seed)) for team in game.rules.teams
    }
    commits = []
    for commit in selfplay.play(game, players, ROUNDS):
        commits.append({"team": commit.team, "question": commit.question, "orders": commit.orders})
        game = commit.game
    result = game.state.result
    return commits if result and result.winners == [winner] and "resigned" not in result.text else None


if __name__ == "__main__":
    [scenario] = sys.argv[1:]
    commits = next(filter(None, (record(scenario, seed) for seed in count())))
    fixture(scenario).write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, commits)) + b"\n]\n")
    print(f"{len(commits)} commits written to {fixture(scenario)}")
