"""Lists of pieces, carried out by hand on a board that knows nothing of ids."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.bots.random_player import RandomPlayer
from blindplay.engine.game import Game
from blindplay.engine.knowledge import Date, Seen, Sighting
from blindplay.strategic.position import Picture, Stack
from teams.pieces import chores, layout
from teams.pieces.api import Progress
from teams.pieces.chores import Carry, Remark
from teams.pieces.layout import Layout, Piece

RULES = catalog.rules(catalog.setup(catalog.scenario("revised"), {}))
FACTS = RULES.describe()


class Plastic:
    def __init__(self):
        self.pieces, self.markers = Counter(), {}

    def do(self, task):
        if isinstance(task, Remark):
            assert self.markers.pop((task.sort, task.subject), None) == task.old != task.new
            self.markers |= {(task.sort, task.subject): task.new} if task.new else {}
            return
        for stack in task.stacks:
            for zone, change in ((task.source, -stack.count), (task.target, stack.count)):
                if zone is not None:
                    self.pieces[zone, stack.power, stack.type] += change
                    assert self.pieces[zone, stack.power, stack.type] >= 0, "no such piece is there to lift"

    def check(self, view):
        position = view.position
        assert +self.pieces == Counter((unit.zone, unit.power, unit.type) for unit in position.units.values())
        assert self.said("control") == position.owners
        assert self.said("ipcs") == {power: str(treasury.ipcs) for power, treasury in position.treasuries.items()}
        assert self.markers == dict(laid_out(view).markers)

    def said(self, sort):
        return {subject: text for (each, subject), text in self.markers.items() if each == sort}


def laid_out(view):
    return layout.of(FACTS, view.team, view.position, view.sightings)


@pytest.fixture(scope="module", params=[1, 2])
def views(request):
    """One team's, after each commit of three rounds."""
    game, team = Game.new(RULES, f"pieces {request.param}"), list(RULES.teams)[request.param % 2]
    game.advance()
    players = {each: RandomPlayer(RULES, Random(request.param)) for each in RULES.teams}
    return [game.view(team), *(commit.game.view(team) for commit in selfplay.play(game, players, 3))]


def test_each_list_turns_the_earlier_position_into_the_later_and_lifts_no_piece_in_vain(views):
    board, verbs = Plastic(), set()
    turns = list({view.date.turn: view for view in views}.values())
    for (old, new), view in zip(pairwise([Layout(), *map(laid_out, turns)]), turns, strict=True):
        before, tasks = Counter(board.pieces), [chore.task for chore in chores.between(FACTS, old, new)]
        for task in tasks:
            board.do(task)
        board.check(view)
        carries = [task for task in tasks if isinstance(task, Carry)]
        assert sum(stack.count for task in carries if task.source is not None for stack in task.stacks) == (
            (before - board.pieces).total()
        )
        assert len({(task.verb, task.source, task.target) for task in carries}) == len(carries)
        verbs |= {task.verb for task in carries}
    assert verbs >= {"move", "add", "remove", "load"}


def test_a_room_that_leaves_lists_half_done_while_the_game_jumps_about_still_ends_up_right(views):
    chance, board, progress = Random(5), Plastic(), Progress(Layout(), Layout())
    for view in chance.choices(views, k=60):
        progress, diligence = progress.towards(FACTS, laid_out(view)), chance.choice([0, 0.5, 0.9, 1])
        for at, chore in enumerate(chores.between(FACTS, progress.old, progress.new)):
            if at not in progress.done and chance.random() < diligence:
                board.do(chore.task)
                progress.done.append(at)
        if diligence == 1:
            board.check(view)


def infantry(**zones):
    return Layout([(Piece(id, "Germany", "infantry"), zone) for id, zone in zones.items()])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ({"a": "Germany", "b": "Balkans"}, {"a": "Balkans", "b": "Germany"}, []),
        ({"a": "Germany", "b": "Balkans"}, {"a": "Balkans", "b": "Ukraine"}, [("move", "Germany", "Ukraine")]),
        ({"a": "Germany"}, {"a": "Balkans", "b": "Germany"}, [("add", None, "Balkans")]),
        ({"a": "Balkans"}, {"b": "Germany"}, [("add", None, "Germany"), ("remove", "Balkans", None)]),
        ({"a": "Germany"}, {"a": "Sea Zone 5"}, [("load", "Germany", "Sea Zone 5")]),
        ({"a": "Sea Zone 5"}, {"a": "Norway"}, [("unload", "Sea Zone 5", "Norway")]),
    ],
)
def test_only_net_changes_are_listed_and_a_loss_is_never_taken_for_a_move(old, new, expected):
    tasks = [chore.task for chore in chores.between(FACTS, infantry(**old), infantry(**new))]
    assert tasks == [Carry(*way, [Stack("Germany", "infantry", 1)]) for way in expected]


def test_sightings_are_marked_as_the_map_draws_them():
    def sighting(zone, grade, text):
        units = () if text == "nothing" else (Seen("tank", 1, 2),)
        return Sighting(zone, grade, "spy", Date(2, 7, "round 2, Germany"), units, text)

    seen = [sighting("Ukraine", "unreliable", "few"), sighting("Ukraine", "good", "many")]
    seen += [sighting("Balkans", "good", "nothing"), sighting("Balkans", "exact", "gone")]
    seen += [sighting("Russia", "exact", "driven out")]
    position = Picture(owners={"Russia": "Soviet Union"}, treasuries={}, units={}, factories=["Balkans", "Russia"])
    assert dict(layout.of(FACTS, "allies", position, seen).markers) == {
        ("control", "Russia"): "Soviet Union",
        ("unreliable", "Ukraine"): "few (round 2, spy)",
        ("enemy", "Ukraine"): "many (round 2, spy)",
        ("factory", "Balkans"): "A factory, seen earlier",
    }
