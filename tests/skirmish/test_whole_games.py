"""Self-play with its second set of books, and a whole game through the service: rewound, revealed and moved."""

import json
import re
from random import Random

import pytest
from django.core.management import call_command

from blindplay import catalog, reference
from blindplay.bots import selfplay
from blindplay.engine import replay
from blindplay.tactical import chronicle, fog, phases, shots
from moderator import desk, log, referee
from moderator.models import Game
from tests.rules.skirmish.kit import Field, move
from tests.rules.skirmish.test_fog import WALL
from tests.servers import ROOT

RULE_ID = re.compile(r"MIN-[A-Z]+-\d+")


def setup(name="skirmish", switches=""):
    return catalog.setup(catalog.scenario(name), catalog.read_switches(switches))


@pytest.mark.parametrize(
    ("name", "switches"), [("skirmish-river", "limit=50"), ("skirmish-bocage", "limit=50,aircraft=off,cards=standard")]
)
def test_self_play(name, switches):
    tally = selfplay.run(setup(name, switches), {}, games=1, rounds=15, seed=1)
    assert (tally.failures, tally.finished) == ([], 1)


@pytest.mark.parametrize(
    ("module", "name", "fault", "words"),
    [
        (phases, "back_out", lambda referee, team: None, "holds"),
        (shots, "counters", lambda before, scored, covered: 3, "counters"),
        (shots, "BANDS", {"short": 2, "medium": 5, "long": 8}, "dice at range"),
        (fog, "_field_of_view", lambda referee, team: frozenset(referee.board.axial), "are shown"),
    ],
)
def test_the_books_catch_a_planted_fault(monkeypatch, module, name, fault, words):
    monkeypatch.setattr(module, name, fault)
    failures = (failure for seed in range(9) for failure in selfplay.run(setup(), {}, 1, 15, seed).failures)
    assert words in next(failures).splitlines()[-1]


def play(game, until):
    chance = Random(3)
    while not until(now := referee.load(game)) and not now.state.result:
        view = now.view(now.questions()[0].team)
        orders = selfplay.player(now.rules, chance).answer(view)
        assert not referee.commit(game.id, view.team, view.question.number, orders).paused
    game.refresh_from_db()
    return now


def test_a_game_is_rewound_finished_revealed_verified_and_moved(db, tmp_path, capsys):
    call_command("newgame", "--scenario", "skirmish", "--rules", "limit=50", "--seed", "whole", "--json")
    game = Game.objects.get(id=json.loads(capsys.readouterr().out)["game"])
    then = play(game, lambda now: now.state.date.turn == 2 and now.world.phase == "Assault")
    play(game, lambda now: now.state.date.turn == 3)
    desk.rewind(game.id, game.revision, desk.Rewind(2, then.state.phase, "A slip"), preview=False)
    game.refresh_from_db()
    desk.intervene(game.id, game.revision, then.rules.read_intervention({"kind": "release"}), preview=False)
    assert referee.load(game).world == then.world

    end = play(game, lambda now: False)
    revealed = replay.replay(end.rules, list(log.events(game.id)), lambda number: referee.load(game, number + 1), end)
    assert len(revealed.turns) == end.state.date.turn + 1
    assert {"skirmish.loss"} < {story.topic for story in revealed.stories}
    assert [chart.values["axis"][-1] for chart in revealed.charts][:1] == [end.referee.strength("axis")]

    file = str(tmp_path / "game.json")
    call_command("game", "export", game.id, file)
    assert json.loads(call_command("game", "verify", file, "--json"))["rolls"] > 50
    moved = Game.objects.get(id=json.loads(call_command("game", "import", file, "--json"))["game"])
    assert referee.load(moved).state == end.state


def test_every_phase_can_be_rewound_to(db):
    game = referee.open_game("Rewound", setup(switches="limit=50"), sealed=False, seed="rewound")
    play(game, lambda now: now.state.date.turn == 2)
    standing = desk.phases(game.id)
    assert len(standing) == 1 + 9 + 1
    for phase in reversed(standing):
        desk.rewind(game.id, game.revision, desk.Rewind(phase.turn, phase.phase, "A slip"), preview=False)
        game.refresh_from_db()
        assert (referee.load(game).state.date.turn, referee.load(game).state.phase) == (phase.turn, phase.phase)
    assert referee.load(game).world.units == {}


def test_mistakes_are_what_a_side_does_not_know_and_markers_that_are_wrong():
    field = Field("Rifles I5", "Tank I8, Truck I1, Sniper I1 aboard, Mines A1", hill=WALL)
    field.end(move("axis-1", "I4")).end(move("allies-1", "I9"))
    found = field.rules.mistakes(field.rules.truth(field.game), field.view("axis"))
    assert {name: (each.kind, each.text) for name, each in found.items()} == {
        "A1": ("unknown", "Unknown: Mines."),
        "I1": ("unknown", "Unknown: Sniper."),
        "I8": ("phantom", "Not there: Tank."),
        "I9": ("unknown", "Unknown: Tank."),
    }


def test_the_stories_of_what_a_side_never_knew():
    field = Field("Rifles I6, Tank A1", "Sniper I8, Mines A2", town="I7", forest="B1 B2 A3")
    field.give(move("axis-2", "A2"), dice=[1])
    chapter = replay.Chapter(field.game.state.date, field.events, None, field.game, field.game, None)
    found = {
        topic.title: [each.text for each in topic.find(chapter) if each.hidden_from == "axis"]
        for topic in chronicle.TOPICS
    }
    assert found["Not alone at the objective"] == [
        "The Axis saw no enemy at the objective, which they shared with Sniper."
    ]
    assert found["So near"] == ["The Axis had their Rifles in I6, and did not see the Sniper in I8, 2 hexes away."]
    assert found["Never seen"] == ["The Axis never learned that they were facing Sniper."]
    [note] = [event for event in field.events if event.topic == chronicle.MINES.name]
    assert (note.team, note.zone, note.weight) == ("axis", "A2", 21)


def test_the_reference_has_every_rule_that_is_cited_or_tested_and_points_only_to_rules_in_force():
    def book(switches):
        sections = reference.of(catalog.rules(setup(switches=switches))).sections
        return {rule.id: rule.text for section in sections for rule in section.rules}

    def cited(folder):
        return {rule for path in (ROOT / folder).glob("*.py") for rule in RULE_ID.findall(path.read_text())}

    whole, grounded = book(""), book("aircraft=off,limit=150")
    assert cited("blindplay/tactical") <= whole.keys() == cited("tests/rules/skirmish")
    assert whole.keys() - grounded.keys() == {"MIN-FOG-3", *(f"MIN-AIR-{n}" for n in (1, 2, 3, 4))}
    assert "150 points" in grounded["MIN-ARM-1"]
    for rules in (whole, grounded):
        assert {rule for text in rules.values() for rule in RULE_ID.findall(text)} <= rules.keys()
