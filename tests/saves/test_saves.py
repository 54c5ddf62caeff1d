"""The games and files of every release must open, and be playable. `make.py` makes them."""

import json
import lzma
import sqlite3
from contextlib import closing, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random

import msgspec
import pytest
from django.core.management import call_command

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine.agenda import Question
from tests.saves.files import NOTED, SAID
from tests.saves.make import tag, token
from tests.servers import Blindplay
from tests.web.table import Table, call

EXPORTS = sorted(Path(__file__).parent.glob("*/*.json"))
DATABASES = sorted(Path(__file__).parent.glob("*/blindplay.sqlite3.xz"))
FILES = sorted(Path(__file__).parent.glob("*/files"))
each_release = pytest.mark.parametrize("files", FILES, ids=lambda path: path.parent.name)


def leaves(kind):
    children = [child for child in kind.__subclasses__() if not child.__module__.startswith("tests.")]
    return [leaf for child in children for leaf in leaves(child)] or [kind]


def run(*command):
    with redirect_stdout(StringIO()) as printed:
        call_command(*map(str, command), "--json")
    return json.loads(printed.getvalue())


def play_on(table, export, commits):
    """The saved question must be open, with the saved draft. Commit that, and go on at random. Or roll real dice."""
    saved = json.loads(export.read_bytes())["content"]
    if export.stem == "halt":
        truth = table.moderator.get("truth")
        dice = [6] * sum(throw["count"] for throw in truth["halt"]["throws"])
        table.moderator.post(f"interventions?revision={truth['revision']}", kind="release", dice=dice)
        assert any(event.get("real") for event in table.moderator.get("log")["entries"][0]["events"])
        return
    [(team, draft)] = [(team, each["draft"]) for team, each in saved["teams"].items() if each["draft"]["revision"]]
    player = getattr(table, team)
    assert player.question["step"]["step"] == export.stem
    assert draft.items() < player.get("draft").items()
    status, answer = player.commit(*(order for entry in draft["entries"] for order in entry))
    assert status == 200, answer

    rules = catalog.rules(msgspec.json.encode(saved["setup"]))
    robot = selfplay.player(rules, Random(0))
    for _ in range(commits):
        player = table.asked()
        orders = robot.answer(rules.read_view(msgspec.json.encode(player.get("view"))))
        status, answer = player.commit(*msgspec.to_builtins(orders))
        assert status == 200, answer


def test_every_kind_of_question_has_a_save():
    assert {tag(kind) for kind in leaves(Question)} <= {export.stem for export in EXPORTS}
    assert {database.parent for database in DATABASES} == {export.parent for export in EXPORTS}
    assert {files.parent for files in FILES} == {export.parent for export in EXPORTS}


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_an_export_is_imported_and_played_on(db, export):
    made = run("game", "import", export)
    play_on(Table(made["game"], made["tokens"], call), export, commits=3)


@each_release
def test_a_finished_game_is_verified_and_replayed_and_keeps_what_was_written(db, files):
    assert run("game", "verify", files / "finished.json")["rolls"] == 2
    made = run("game", "import", files / "finished.json")
    axis = Table(made["game"], made["tokens"], call).axis
    assert axis.get("view")["result"]["winners"] == ["axis"]
    assert SAID in [message["text"] for message in axis.get("chat/all")["messages"]]
    assert [note["text"] for note in axis.get("notes")["notes"]] == [NOTED]
    assert axis.get("reveal")["turns"]


@each_release
@pytest.mark.parametrize("name", ["written.scenario.toml", "imported.scenario.toml", "skirmish.scenario.txt"])
def test_a_scenario_file_is_played(files, name):
    tally = run("selfplay", "--scenario", files / name, "--games", 1, "--rounds", 1)
    assert (tally["finished"], tally["errors"]) == (1, 0)


@each_release
def test_an_army_and_a_case_are_read(files):
    assert run("army", "check", files / "army.csv", "--cards", files / "cards.csv")["legal"]
    assert run("adjudicate", files / "case.txt")["failures"] == []


@pytest.mark.parametrize("packed", DATABASES, ids=lambda path: path.parent.name)
@pytest.mark.slow
def test_a_database_is_served_and_played_on(tmp_path, packed):
    database = tmp_path / "saved.sqlite3"
    database.write_bytes(lzma.decompress(packed.read_bytes()))
    with closing(sqlite3.connect(database)) as connection:
        games = dict(connection.execute("SELECT name, id FROM moderator_game"))
    with Blindplay(tmp_path, DATABASE_URL=f"sqlite:///{database}") as server:
        for export in packed.parent.glob("*.json"):
            game = games[export.stem]
            table = Table(game, {team: token(game, team) for team in ("axis", "allies", "moderator")}, server.call)
            play_on(table, export, commits=1)
