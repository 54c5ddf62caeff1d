"""What differs on PostgreSQL: the database can go away, and a backup is a dump."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from tests import servers
from tests.durability.rehearsal import Rehearsal
from tests.durability.test_backup import back_up_and_restore
from tests.servers import Blindplay


@pytest.fixture(scope="module")
def url():
    with servers.postgresql() as url:
        yield url


def ask(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchone()[0]


@contextmanager
def crashed(url):
    data = Path(ask(url, "SHOW data_directory"))
    programs = Path(ask(url, "SELECT setting FROM pg_config WHERE name = 'BINDIR'"))

    def control(*arguments):
        command = [programs / "pg_ctl", "-D", data, "-l", "log", "-m", "immediate", *arguments]
        subprocess.run(command, user=data.stat().st_uid, cwd=data.parent, check=True, capture_output=True)

    control("stop")
    try:
        yield
    finally:
        control("restart")  # unlike `start`, with the options that it had


def test_orders_are_refused_clearly_while_the_database_is_away_and_taken_after(url, tmp_path):
    with Blindplay(tmp_path, DATABASE_URL=url) as server:
        game = Rehearsal(server, "outage")
        game.play(5)
        with crashed(url):
            failed = server.run("backup", tmp_path / "backup")
            status, error = game.step()
        assert (status, error["code"]) == (503, "unavailable")
        assert (failed.returncode, "No backup was made" in failed.stderr) == (1, True)
        assert not (tmp_path / "backup").exists()
        assert any(game.step()[0] == 200 for _ in range(3))  # the pool waits a while between attempts to reconnect
        game.play(5)
        game.compare()


def test_a_dump_is_restored_into_an_empty_database(url, tmp_path):
    folder, data, empty = tmp_path / "backup", tmp_path / "restored", f"{url.rpartition('/')[0]}/restored"

    def restore():
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("CREATE DATABASE restored")
        subprocess.run(["pg_restore", "--no-owner", "--dbname", empty, folder / "blindplay.pgdump"], check=True)
        data.mkdir()
        shutil.copy(folder / "secret-key", data)
        return Blindplay(tmp_path, DATABASE_URL=empty, BLINDPLAY_DATA=str(data))

    with Blindplay(tmp_path, DATABASE_URL=url) as server:
        back_up_and_restore(server, folder, restore)
