"""The games and files of every release must open, and be playable. `make.py` makes them."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec
import pytest

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine.agenda import Question
from tests.commands import run
from tests.computer.kit import play
from tests.computer.test_server import wait_until
from tests.saves.files import NOTED, SAID
from tests.saves.make import SECRET_KEY, tag, token
from tests.servers import Blindplay
from tests.web.table import Table, call

EXPORTS = sorted(Path(__file__).parent.glob("*/*.json"))
DATABASES = sorted(Path(__file__).parent.glob("*/blindplay.sqlite3.xz"))
FILES = sorted(Path(__file__).parent.glob("*/files"))
each_release = pytest.mark.parametrize("files", FILES, ids=lambda path: path.parent.name)


def leaves(kind):
    children = [child for child in kind.__subclasses__() if not child.__module__.startswith("tests.")]
    return [leaf for child in children for leaf in leaves(child)] or [kind]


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
    made = run("game", "import", export, "--json")
    play_on(Table(made["game"], made["tokens"], call), export, commits=3)


@each_release
def test_a_finished_game_is_verified_and_replayed_and_keeps_what_was_written(db, files):
    assert run("game", "verify", files / "finished.json", "--json")["rolls"] == 2
    made = run("game", "import", files / "finished.json", "--json")
    axis = Table(made["game"], made["tokens"], call).axis
    assert axis.get("view")["result"]["winners"] == ["axis"]
    assert SAID in [message["text"] for message in axis.get("chat/all")["messages"]]
    assert [note["text"] for note in axis.get("notes")["notes"]] == [NOTED]
    assert axis.get("reveal")["turns"]


@each_release
@pytest.mark.parametrize("name", ["written.scenario.toml", "imported.scenario.toml", "skirmish.scenario.txt"])
def test_a_scenario_file_is_played(files, name):
    tally = run("selfplay", "--scenario", files / name, "--games", 1, "--rounds", 1, "--json")
    assert (tally["finished"], tally["errors"]) == (1, 0)


@each_release
def test_an_army_and_a_case_are_read(files):
    assert run("army", "check", files / "army.csv", "--cards", files / "cards.csv", "--json")["legal"]
    assert run("adjudicate", files / "case.txt", "--json")["failures"] == []


@each_release
def test_the_computer_keeps_its_team_and_plays_on(db, files):
    made = run("game", "import", files / "computer.json", "--json")
    assert play() > 0
    view = Table(made["game"], {"allies": None, **made["tokens"]}, call).axis.get("view")
    assert (view["computers"], view["waiting"]) == (["allies"], ["axis"])


@pytest.fixture(params=DATABASES, ids=lambda path: path.parent.name)
def upgraded(request, tmp_path):
    """Today's server on a release's data folder, and that release's saves."""
    data = tmp_path / "data"
    data.mkdir()
    (data / "blindplay.sqlite3").write_bytes(lzma.decompress(request.param.read_bytes()))
    (data / "secret-key").write_text(SECRET_KEY)
    with Blindplay(tmp_path, DATABASE_URL="") as server:
        yield server, request.param.parent


@pytest.mark.slow
def test_a_database_is_served_and_played_on(tmp_path, upgraded):
    server, saves = upgraded
    with closing(sqlite3.connect(tmp_path / "data" / "blindplay.sqlite3")) as connection:
        games = dict(connection.execute("SELECT name, id FROM moderator_game"))
    for export in saves.glob("*.json"):
        game = games[export.stem]
        table = Table(game, {team: token(game, team) for team in ("axis", "allies", "moderator")}, server.call)
        play_on(table, export, commits=1)


@pytest.mark.slow
def test_a_browser_keeps_its_seat_and_an_invitation_works_and_the_computer_wakes(upgraded):
    server, saves = upgraded
    held = json.loads((saves / "files" / "held.json").read_bytes())

    def view():
        status, answer = server.call("GET", f"/api/v1/games/{held['game']}/view", headers={"Cookie": held["cookies"]})
        assert status == 200, answer
        return answer

    wait_until(lambda: view()["waiting"] == ["axis"])
    status, joined = server.call("POST", "/api/v1/join", None, {"invitation": held["invitation"]})
    assert (status, joined["seat"]) == (200, "moderator")
