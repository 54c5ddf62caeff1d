"""Records the fixture of a whole game: `python -m tests.games.record`. Run it when a mended rule changes that game.

The Allies play at random. So do the Axis, but for buying tanks and marching on the victory cities.
"""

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

FIXTURE = Path(__file__).with_name("revised_to_victory.json")
ROUNDS = 7


class Marcher(RandomPlayer):
    def answer(self, view):
        title = view.question.prompt.title
        if title == "Develop Weapons" or isinstance(view.question.step, PressOn):
            return []
        if title == "Purchase Units":
            return [Buy("tank", view.question.prompt.budget // 5)]
        if title in ("Combat Movement", "Non-Combat Movement"):
            return self._march(view)
        return super().answer(view)

    def _march(self, view):
        plan, orders = advice.draft(self.rules, view, [])[0], []
        board = self.rules.board
        cities = [name for name, zone in board.zones.items() if zone.city and plan.is_hostile(name, view.team)]
        troops = [u for u in plan.alive(plan.ready()) if plan.is_land_unit(u) and plan.is_combatant(u)]
        for zone, kind in sorted({(unit.zone, unit.type) for unit in troops}):
            ways = paths(zone, 20, board.lands)
            way = min((ways[city] for city in cities if city in ways), key=len, default=())
            stack = [unit.id for unit in troops if (unit.zone, unit.type) == (zone, kind)]
            marching = stack[1:] if board.zones[zone].city and kind == "infantry" else stack
            offers = (plan.hints(marching, [stop]).offers for stop in way[2:0:-1])
            for order in next((found[0].orders for found in offers if found), []):
                plan.add(order)
                orders.append(order)
        suggestion = plan.suggestion()
        return orders + (suggestion.orders if suggestion else [])


def record(seed):
    rules = catalog.rules(catalog.setup(catalog.scenario("revised"), {}))
    game = Game.new(rules, "test")
    game.advance()
    players = {"axis": Marcher(rules, Random(seed)), "allies": RandomPlayer(rules, Random(seed))}
    commits = []
    for commit in selfplay.play(game, players, ROUNDS):
        commits.append({"team": commit.team, "question": commit.question, "orders": commit.orders})
        game = commit.game
    won_on_cities = game.state.result and "cities" in game.state.result.text
    return commits if won_on_cities else None


if __name__ == "__main__":
    commits = next(filter(None, map(record, count())))
    FIXTURE.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, commits)) + b"\n]\n")
    print(f"{len(commits)} commits written to {FIXTURE}")
