"""A skirmish set up by hand, with scripted dice. Column I runs straight north and south through the objective, I7."""

import re

import pytest

from blindplay import catalog
from blindplay.engine import advice
from blindplay.engine.errors import Illegal
from blindplay.engine.game import Game
from blindplay.tactical import armies, hexes, map_file, turn
from blindplay.tactical.board import TERRAIN, hexside
from blindplay.tactical.cards import Card
from blindplay.tactical.orders import Advance, Done, Shoot
from blindplay.tactical.position import Obstacle

UNIT = re.compile(
    r"(?P<card>.+?)(?: (?P<hex>[A-Z]\d+)(?:/(?P<across>\w+))?)?(?P<marks>(?: (?:[NS][EW]?|aboard|d\w+ed))*)"
)
MISS = [1] * 20


def at(q, r):
    """The hex at these axial coordinates from the objective."""
    column = 8 + q
    return hexes.name(column, 2 + r + column // 2)


def card(name, kind="vehicle", **values):
    usual = {"year": 1942, "cost": 5, "front": 4, "rear": 3, "speed": 1, "vs_soldier": (5, 5, 5)}
    return Card(name=name, type=kind, **usual | values)


def drawn(road="", stream="", hedge="", **terrain):
    """A clear map of the usual size, but for the hexes named: `forest="I6 I7"`."""
    letters = {name: TERRAIN[ground].letter for ground, names in terrain.items() for name in names.split()}
    rows = ["".join(letters.get(hexes.name(column, row), ".") for column in range(17)) for row in range(13)]
    return map_file.parse("\n".join(["terrain:", *rows, f"road: {road}", f"stream: {stream}", f"hedge: {hedge}"]))


def refused(words):
    return pytest.raises(Illegal, match=words)


def move(unit, path="", facing=None, *, halt=False):
    return Advance(unit, tuple(path.split()), facing, halt)


class Field:
    """Armies are written as `Tank I5 S damaged, Rifles I5 aboard, Wire I3/I4, Plane`, and numbered from 1."""

    def __init__(self, axis=None, allies=None, *, phase="Movement", number=1, cards=(), settings=None, **ground):
        self.rules = catalog.rules(catalog.setup(drawn(**ground), settings or {}))
        self.game = Game.new(self.rules, "test")
        self.dice, self.events, self.notices = [], [], {"axis": [], "allies": []}
        if axis is not None:
            known = {each.name: each for each in (*armies.standard_cards(), *cards)}
            for team, army in (("axis", axis), ("allies", allies)):
                for text in army.split(", "):
                    self._enlist(team, known, UNIT.fullmatch(text))
            self._start(phase, number)
        self._run(Game.advance)

    def _enlist(self, team, known, words):
        earlier, marks = self.game.referee.of(team), words["marks"].split()
        unit = self.game.referee.enlist(team, known[words["card"]])
        unit.hex = words["hex"] or ""
        if isinstance(unit, Obstacle):
            unit.hex, unit.across = hexside(unit.hex, words["across"]) if words["across"] else (unit.hex, None)
            return
        unit.disrupted, unit.damaged = "disrupted" in marks, "damaged" in marks
        unit.aboard = earlier[-1].id if "aboard" in marks else None
        if self.game.referee.is_vehicle(unit):
            unit.facing = next((mark for mark in marks if mark in hexes.SIDES), "N")

    def _start(self, phase, number):
        steps = turn.PlayTurn(number).run(self.game.referee)
        start = [getattr(step, "title", None) for step in steps].index(phase)
        self.game.state.agenda[:] = reversed(steps[start:])
        self.game.world.first = None if phase == "Initiative" else "axis"

    def _roll(self, purpose, sides):
        if purpose.startswith("Initiative") and not self.dice:
            return 6 if "Axis" in purpose else 1
        assert self.dice, f"no die is scripted for: {purpose}"
        return self.dice.pop(0)

    def _run(self, act):
        """On a game that has just been saved and loaded, as the service's always is."""
        game = Game.load(self.rules, self.game.save())
        game.script = self._roll
        outcome = act(game)
        self.game = game
        self.events += outcome.events
        for team, notices in outcome.notices.items():
            self.notices[team] += notices

    @property
    def asked(self):
        return self.game.questions()[0].team

    @property
    def phase(self):
        return self.game.state.phase

    def view(self, team=None):
        return self.game.view(team or self.asked)

    def give(self, *orders, dice=(), team=None):
        """Every scripted die must be rolled."""
        self.dice, team = list(dice), team or self.asked
        self._run(lambda game: game.submit(team, self.view(team).question.number, orders))
        assert not self.dice, f"{len(self.dice)} dice were not rolled"
        return self

    def end(self, *orders, dice=()):
        return self.give(*orders, Done(), dice=dice)

    def shoot(self, unit, target, *dice):
        return self.give(Shoot(unit, target), dice=dice)

    def stand(self, team, *orders):
        self._run(lambda game: game.submit(team, None, orders))
        return self

    def intervene(self, **parsed):
        self._run(lambda game: game.intervene(self.rules.read_intervention(parsed)))
        return self

    def skip_to(self, phase):
        """With no orders, to the next time that this phase asks something, or to the end of the game."""
        while not self.game.state.result and not self.phase.startswith(phase):
            self.give()
        return self

    def next_turn(self):
        number = self.game.state.date.turn
        while not self.game.state.result and self.game.state.date.turn == number:
            self.give()
        return self

    def hints(self, units, via="", team=None):
        return advice.hints(self.rules, self.view(team), [], units.split(), via.split())

    def preview(self, *orders):
        return advice.preview(self.rules, self.view(), orders)

    def shot(self, unit, name):
        """The offer of an attack on the first enemy in that hex."""
        return next(offer for offer in self.hints(unit, name).offers if hasattr(offer, "aim"))

    def seen(self, team):
        return [f"{each.card} {each.hex}" for each in self.view(team).position.enemies]

    def markers(self, team):
        return [f"{each.card} {each.hex}, {each.date.label}" for each in self.view(team).position.markers]

    def told(self, team, *topics):
        return [notice.text for notice in self.notices[team] if not topics or notice.topic in topics]

    def __getitem__(self, unit):
        return self.game.world.units[unit]

    def __contains__(self, unit):
        return unit in self.game.world.units
