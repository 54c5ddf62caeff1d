"""Backing up a server under play, and restoring it."""

import json
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from tests.durability.rehearsal import Rehearsal
from tests.servers import Blindplay
from tests.web.live import sit


def back_up_and_restore(server, folder, restore):
    """`restore` makes a server from the backup. It must be the old one as it stood at some moment of the backup."""
    game = Rehearsal(server, "backup")
    game.play(3)
    axis = game.table.axis
    cookie = {"Cookie": sit(server, axis.post("invitations", device=True)["invitation"])}
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(server.run, "backup", folder, "--json")
        while not backup.done():
            game.prepare(1)
            game.play(game.ahead)
    assert backup.result().returncode == 0, backup.result().stderr
    assert json.loads(backup.result().stdout)["files"] == sorted(path.name for path in folder.iterdir())
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    server.stop()

    restored = restore()
    restored.port = server.port
    with restored:
        assert restored.host_link == server.host_link
        assert restored.call("GET", axis.root + "view", headers=cookie)[0] == 200
        assert 3 <= game.saved() <= len(game.receipts)
        del game.receipts[game.saved() :]
        game.compare()
        game.play(3)
        game.compare()


@pytest.mark.slow
def test_a_backup_of_sqlite_is_a_data_folder(tmp_path):
    folder = tmp_path / "backup"
    with Blindplay(tmp_path, DATABASE_URL="") as server:
        back_up_and_restore(server, folder, lambda: Blindplay(tmp_path, DATABASE_URL="", BLINDPLAY_DATA=str(folder)))


@pytest.mark.parametrize(
    ("database", "folder", "cause"),
    [
        ("sound", "junk", "exists already"),
        ("sound", "absent/backup", "No such file"),
        ("absent", "backup", "no database"),
        ("junk", "backup", "not a database"),
    ],
)
def test_a_backup_that_fails_says_why_and_leaves_nothing(tmp_path, monkeypatch, database, folder, cause):
    sqlite3.connect(tmp_path / "sound").close()
    (tmp_path / "junk").write_text("junk" * 100)
    monkeypatch.setattr(connection, "vendor", "sqlite")
    monkeypatch.setitem(connection.settings_dict, "NAME", tmp_path / database)
    with pytest.raises(CommandError, match=cause):
        call_command("backup", str(tmp_path / folder))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"sound": "", "junk": "junk" * 100}
