import os
import re
import subprocess
from pathlib import Path

import pytest
from django.core.management import CommandError

import blindplay
from blindplay import cli
from blindplay.bots import selfplay
from moderator.games import rules_of
from moderator.models import Game
from tests.commands import run
from tests.servers import MANAGE, Blindplay
from tests.web.table import Browser, Table, call

REVISED = Path(blindplay.__file__).parent / "scenarios" / "boards" / "revised.toml"


def test_newgame_gives_a_working_token_for_each_seat(db):
    made = run("newgame", "--scenario", "revised", "--rules", "blind.reactions=live", "--json")
    table = Table(made["game"], made["tokens"], call)
    assert [player.get("view")["team"] for player in (table.axis, table.allies)] == ["axis", "allies"]
    assert table.moderator.get("truth")["result"] is None
    assert rules_of(table.id).settings["blind.reactions"] == "live"


def test_games_have_different_dice_unless_a_seed_is_given(db):
    def fingerprint(*arguments):
        made = run("newgame", "--json", *arguments)
        return Table(made["game"], made["tokens"], call).axis.get("view")["dice_fingerprint"]

    assert fingerprint() != fingerprint()
    assert fingerprint("--seed", "s") == fingerprint("--seed", "s")


def test_newgame_and_invite_print_invitations(db):
    links = re.findall(r"http\S+", run("newgame", "--sealed", "--name", "Duel"))
    game = Game.objects.get(name="Duel", sealed=True)
    links.append(run("invite", game.id, "axis").strip())
    assert [Browser().join(link).url.split("/")[3] for link in links] == ["axis", "allies", "axis"]
    with pytest.raises(CommandError, match="no seat 'moderator'"):
        run("invite", game.id, "moderator")


def test_the_host_link_admits_a_host(db):
    browser = Browser()
    browser.post("/host/", {"token": run("hostlink").strip().partition("#")[2]})
    assert browser.session["host"]


def test_a_game_keeps_its_own_copy_of_its_scenario(db, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(REVISED.read_text().replace("ipcs = 24", "ipcs = 99"))
    made = run("newgame", "--scenario", file, "--json")
    file.unlink()
    treasuries = Table(made["game"], made["tokens"], call).allies.get("view")["position"]["treasuries"]
    assert treasuries["Soviet Union"]["ipcs"] == 99


def test_a_team_cannot_be_called_moderator(db, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(REVISED.read_text().replace("axis", "moderator"))
    with pytest.raises(CommandError, match="moderator"):
        run("newgame", "--scenario", file)
    assert not Game.objects.exists()


def test_scenarios_are_listed_checked_and_shown():
    assert run("scenario", "list").startswith("revised ")
    assert "No faults" in run("scenario", "check", REVISED)
    zones = {zone["name"]: zone for zone in run("scenario", "show", "revised", "--json")["zones"]}
    assert zones["Alaska"] == {
        "name": "Alaska",
        "kind": "land",
        "value": 2,
        "owner": "United States",
        "borders": ["Sea Zone 63", "Sea Zone 64", "Western Canada"],
        "units": [{"power": "United States", "type": "infantry", "count": 1}],
    }
    assert "Alaska (land, United States, value 2)" in run("scenario", "show", "revised")


def test_selfplay_counts_its_games():
    tally = run("selfplay", "--scenario", "revised", "--players", "axis=random", "--games", 1, "--rounds", 1, "--json")
    assert list(tally) == ["games", "finished", "orders", "errors", "seconds", "wins"]
    assert (tally["games"], tally["errors"], sum(tally["wins"].values())) == (1, 0, 1)


def test_selfplay_fails_if_a_game_goes_wrong(monkeypatch, capsys):
    tally = selfplay.Tally(games=1, finished=0, orders=0, errors=1, seconds=0.0, wins={}, failures=["It stalled."])
    monkeypatch.setattr(selfplay, "run", lambda *arguments: tally)
    with pytest.raises(CommandError):
        run("selfplay")
    assert "It stalled." in capsys.readouterr().err


def test_adjudicate_tells_what_happened_and_fails_on_a_wrong_expectation(tmp_path):
    file, case = tmp_path / "case.txt", "turn Germany, Purchase Units\naxis: buy 2 tanks\n"
    file.write_text(case)
    assert "Germany buys 2 tanks" in run("adjudicate", file)
    assert run("adjudicate", file, "--json")["failures"] == []
    file.write_text(case + 'expect allies told "tanks"')
    with pytest.raises(CommandError, match="tanks"):
        run("adjudicate", file)


def test_a_terminal_that_cannot_show_an_arrow_gets_the_rest(tmp_path):
    file = tmp_path / "case.txt"
    file.write_text("turn Germany, Non-Combat Movement\nin Germany: 1 tank\naxis: move 1 tank: Germany > Balkans")
    environment = {**os.environ, "BLINDPLAY_DATA": str(tmp_path), "PYTHONIOENCODING": "ascii"}
    printed = subprocess.run([*MANAGE, "adjudicate", file], env=environment, capture_output=True, check=True).stdout
    assert b"1 tank: Germany ? Balkans" in printed


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("newgame --scenario atlantis", "atlantis, and no such bundled scenario. Those are: revised, "),
        ("newgame --rules blind.reactions=never", "never"),
        ("newgame --rules nonsense", "nonsense"),
        ("invite nosuchgame axis", "nosuchgame"),
        ("game export nosuchgame {folder}/game.json", "nosuchgame"),
        ("game import {folder}/absent", "absent"),
        ("game verify {folder}", "{folder}"),
        ("scenario show", "required: scenario"),
        ("scenario check {folder}", "{folder}"),
        ("scenario check {junk}", "junk"),
        ("adjudicate {junk}", "junk"),
        ("adjudicate {folder}/absent", "absent"),
        ("selfplay --games 0", "'0'"),
        ("selfplay --players axis", "TEAM=PLAYER"),
        ("selfplay --players axis=genius", "genius"),
        ("selfplay --players martians=random", "martians"),
        ("serve --port 70000", "70000"),
    ],
)
def test_bad_input_is_named(db, tmp_path, command, cause):
    paths = {"folder": tmp_path, "junk": tmp_path / "junk"}
    paths["junk"].write_bytes(b"\xff\x00 junk")
    with pytest.raises(CommandError, match=re.escape(cause.format(**paths))):
        run(*(word.format(**paths) for word in command.split()))


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("BLINDPLAY_DATA", "{junk}", "BLINDPLAY_DATA"),
        ("BLINDPLAY_URL", "games.example.org", "BLINDPLAY_URL"),
        ("BLINDPLAY_OPEN", "maybe", "BLINDPLAY_OPEN"),
        ("DATABASE_URL", "oracle", "DATABASE_URL"),
        ("DATABASE_URL", "sqlite:///{junk}", "not a database"),
        ("REDIS_URL", "localhost", "REDIS_URL"),
    ],
)
def test_a_bad_environment_is_named_with_no_traceback(tmp_path, variable, value, cause):
    junk = tmp_path / "junk"
    junk.write_text("junk" * 100)
    done = Blindplay(tmp_path, **{variable: value.format(junk=junk)}).run("newgame")
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert junk.read_text() == "junk" * 100


def test_the_migrations_match_the_models(db):
    assert run("makemigrations", "--check", "--dry-run") == "No changes detected\n"


def test_help_lists_every_command():
    printed = subprocess.run(MANAGE, capture_output=True, text=True, check=True).stdout
    commands = Path(blindplay.__file__).parent.glob("management/commands/[a-z]*.py")
    assert set(re.findall(r"^  (\w+)", printed, re.MULTILINE)) == {path.stem for path in commands}


def test_the_version_is_blindplays_and_not_djangos(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["blindplay", "--version"])
    cli.main()
    assert capsys.readouterr().out == f"Blindplay {blindplay.__version__}\n"


@pytest.mark.parametrize("words", ["flush --noinput", "migrate moderator zero", "help flush"])
def test_the_installed_command_has_none_of_djangos(db, monkeypatch, words):
    run("newgame")
    monkeypatch.setattr("sys.argv", ["blindplay", *words.split()])
    with pytest.raises(SystemExit, match=r"There is no command '(flush|migrate)'"):
        cli.main()
    assert Game.objects.exists()
