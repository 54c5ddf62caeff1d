"""Twin skirmishes that differ in one secret of the enemy's. A long run: `python -m tests.skirmish.twins GAMES`.

A random game is copied at a random moment, the secret is planted in the copy, and both get the same orders. Until
something happens that could reveal the secret by the rules, all that the watching side receives must be the same.
"""

import re
import sys
from collections import Counter
from random import Random

import msgspec

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine.game import Game
from blindplay.tactical import armies, fog
from blindplay.tactical.orders import DefensiveFire
from tests.rules.skirmish.kit import card

STANDARD = {each.name: each for each in armies.standard_cards()}
SECRET = card("Secret", "soldier", cost=0.5)


class Secret:
    def __init__(self, referee, watcher, chance):
        self.watcher, self.enemy, self.board = watcher, referee.rules.enemy_of(watcher), referee.board
        self.planted = self.plant(referee, chance)

    def plant(self, referee, chance):
        """Says whether there was a place for it."""
        raise NotImplementedError

    def may_show(self, referee, team, orders):
        """Whether these orders, about to be carried out in the first twin, could lawfully reveal it."""
        return False

    def allows(self, order):
        return True

    def translate(self, rules, orders):
        return orders

    def touched(self, referee, team, orders, by):
        """Every hex in which a side's units are, or could come to be."""
        ordered = [name for order in orders for name in (*getattr(order, "path", ()), getattr(order, "hex", ""))]
        now = [name for unit in referee.of(by) for name in (unit.hex, *unit.trail)]
        return {name for name in (*now, *(ordered if team == by else ())) if name in self.board}

    def could_see(self, referee, team, orders, name):
        planes = [unit.hex for unit in referee.of(self.watcher) if referee.is_aircraft(unit) and unit.hex]
        planes += [order.hex for order in orders if order.kind == "skirmish.fly" and team == self.watcher]
        from_the_air = any(self.board.distance(plane, name) <= 4 for plane in planes)
        return from_the_air or not self.board.sight(name).isdisjoint(self.touched(referee, team, orders, self.watcher))

    def hiding_place(self, referee, chance, unit):
        crowded = self.touched(referee, None, [], self.enemy)
        places = [name for name in self.board.axial if name not in crowded and referee.can_stand(unit, name)]
        hidden = [name for name in places if not self.could_see(referee, None, [], name)]
        return min(chance.sample(hidden, min(5, len(hidden))), key=lambda n: len(self.board.sight(n)), default="")


class ExtraUnit(Secret):
    """Of a card that the watcher has never seen."""

    def plant(self, referee, chance):
        unit = referee.enlist(self.enemy, SECRET)
        self.hexes = [self.hiding_place(referee, chance, unit)]
        unit.hex = self.hexes[0]
        return bool(unit.hex)

    def may_show(self, referee, team, orders):
        seen = any(self.could_see(referee, team, orders, name) for name in self.hexes)
        return seen or not self.touched(referee, team, orders, self.enemy).isdisjoint(self.hexes[-1:])


class Elsewhere(ExtraUnit):
    """An unseen unit is in another place, and not under its marker, if it left one."""

    def plant(self, referee, chance):
        known = referee.world.intelligence[self.watcher]
        afoot = (unit for unit in referee.of(self.enemy) if referee.is_afoot(unit) and not referee.passenger(unit))
        units = [unit for unit in afoot if unit.id not in known.seen and not (unit.trail or unit.left or unit.halted)]
        if not units:
            return False
        marked = [unit for unit in units if any(marker.hex == unit.hex for marker in known.markers)]
        unit = chance.choice(marked or units)
        self.unit, self.hexes = unit.id, [unit.hex, self.hiding_place(referee, chance, unit)]
        referee.put(unit, self.hexes[1])
        return bool(unit.hex)

    def may_show(self, referee, team, orders):
        crossed = any(self.hexes[0] in getattr(order, "path", ()) for order in orders)
        return crossed or super().may_show(referee, team, orders)

    def allows(self, order):
        return self.unit not in (getattr(order, "unit", None), getattr(order, "transport", None))


class Passenger(Secret):
    def plant(self, referee, chance):
        seats = [u for u in referee.of(self.enemy) if referee.card(u).can_carry(SECRET) and not referee.passenger(u)]
        seats = [seat for seat in seats if all(unit.left != seat.id for unit in referee.of(self.enemy))]
        if seats:
            transport, unit = chance.choice(seats), referee.enlist(self.enemy, SECRET)
            unit.hex, unit.aboard, self.transport = transport.hex, transport.id, transport.id
        return bool(seats)

    def allows(self, order):
        return getattr(order, "transport", None) != self.transport


class Minefield(Secret):
    """In plain sight."""

    def plant(self, referee, chance):
        taken = {each.hex for each in (*referee.world.obstacles, *referee.units.values())}
        self.hex = chance.choice(sorted(set(referee.world.intelligence[self.watcher].visible) - taken) or [""])
        referee.enlist(self.enemy, STANDARD["Mines"]).hex = self.hex
        return bool(self.hex)

    def may_show(self, referee, team, orders):
        return self.hex in self.touched(referee, team, orders, team)


class HeldFire(Secret):
    def plant(self, referee, chance):
        referee.game.file(self.enemy, DefensiveFire(at="none", hex="entered"))
        return True

    def may_show(self, referee, team, orders):
        ours, theirs = (self.touched(referee, team, orders, by) for by in (self.watcher, self.enemy))
        return any(self.board.distance(one, other) <= 1 for one in ours for other in theirs)


class OtherIds(HeldFire):
    """The enemy bought the same army in the opposite order. That lawfully shows in who fires first."""

    def plant(self, referee, chance):
        text = self.renumbered(msgspec.json.encode(referee.game.state))
        state = referee.game.state = referee.rules.state_decoder.decode(text)
        world = state.world
        world.units = {unit.id: unit for unit in self.reordered(list(world.units.values()))}
        world.obstacles = self.reordered(world.obstacles)
        referee.game.world = world
        return True

    def may_show(self, referee, team, orders):
        looks = Counter((unit.hex, unit.card) for unit in referee.of(self.enemy) if unit.hex)
        aimed = {order.target.partition("/")[0] for order in orders if order.kind == "skirmish.attack"}
        alike = any(count > 1 and name in aimed for (name, _), count in looks.items())
        sheltered = any(unit.sheltered for unit in referee.of(self.enemy))
        return alike or sheltered or super().may_show(referee, team, orders)

    def reordered(self, things):
        return [each for each in things if each.team == self.watcher] + [
            e for e in things[::-1] if e.team == self.enemy
        ]

    def renumbered(self, text):
        return re.sub(rf'"{self.enemy}-(\d+)"'.encode(), lambda n: f'"{self.enemy}-{999 - int(n[1])}"'.encode(), text)

    def translate(self, rules, orders):
        return rules.read_orders(msgspec.json.decode(self.renumbered(msgspec.json.encode(orders))))


SECRETS = [ExtraUnit, Elsewhere, Passenger, Minefield, HeldFire, OtherIds]


def start(seed, chance):
    """A game in one of its first turns, and its players."""
    rules = catalog.rules(catalog.setup(catalog.scenario(catalog.SKIRMISHES[seed % 3]), {}))
    game, players = Game.new(rules, f"twins {seed}"), {team: selfplay.player(rules, chance) for team in rules.teams}
    game.advance()
    for commit in selfplay.play(game, players, rounds=chance.choice([0, 0, 1, 1, 2, 4])):
        game = commit.game
    return game, players


def compare(game, players, kind, chance, most_commits):
    """Gives the number of commits after which the twins were found alike."""
    rules, watcher = game.rules, chance.choice(list(game.rules.teams))
    first, second = (Game.load(rules, game.save()) for _ in range(2))
    secret = kind(second.referee, watcher, chance)
    if not secret.planted or game.state.result:
        return 0
    fog.look(second.referee)
    told = [twin.advance().notices[watcher] for twin in (first, second)]
    for number in range(most_commits):
        one, other = (
            msgspec.json.encode([twin.view(watcher), each]) for twin, each in zip((first, second), told, strict=True)
        )
        assert one == other, f"{kind.__name__} leaks to the {watcher} in {first.state.date.label}, {first.state.phase}"
        team = first.questions()[0].team
        orders = list(filter(secret.allows, players[team].answer(first.view(team))))
        orders = orders if first.world.phase in ("Initiative", "Flight") else _ended(rules, orders)
        if secret.may_show(first.referee, team, orders):
            return number + 1
        told = [
            _commit(first, team, orders, watcher),
            _commit(second, team, secret.translate(rules, orders), watcher),
        ]
        if first.state.result or second.state.result:
            return number + 1
    return most_commits


def _ended(rules, orders):
    done = rules.read_orders([{"kind": "skirmish.done"}])
    return [order for order in orders if order not in done] + done


def _commit(game, team, orders, watcher):
    """An enemy that is asked again in its half ends it, for it may have a unit to spare in only one twin."""
    half = game.state.date, game.state.phase
    told = game.submit(team, game.view(team).question.number, orders).notices[watcher]
    while team != watcher and (game.state.date, game.state.phase) == half and "(" in half[1] and not game.state.result:
        told += game.submit(team, game.view(team).question.number, []).notices[watcher]
    return told


def run(seed, kinds=SECRETS, most_commits=40):
    chance = Random(seed)
    game, players = start(seed, chance)
    return Counter({kind.__name__: compare(game, players, kind, chance, most_commits) for kind in kinds})


if __name__ == "__main__":
    compared = sum(map(run, range(int(sys.argv[1]))), Counter())
    print(f"No leak in {compared.total():,} comparisons: {dict(compared)}")
