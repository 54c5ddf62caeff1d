import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connection

from blindplay.management import base, files


class Command(base.Command):
    help = "Copy the database and the secret key to a new folder. The server may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", help="it must not exist yet")
        base.add_json_argument(parser)

    def handle(self, *args: Any, folder: str, **options: Any) -> None:
        # No migration: a backup made before an upgrade must open in the old version.
        with files.new(folder) as made:
            made.mkdir()
            if connection.vendor == "sqlite":
                _copy_sqlite(made / "blindplay.sqlite3")
            else:
                _dump_postgresql(made / "blindplay.pgdump")
            (made / "secret-key").write_text(settings.SECRET_KEY, encoding="utf-8")
            names = sorted(path.name for path in made.iterdir())
        if options["json"]:
            self.print_json({"folder": folder, "files": names})
        else:
            self.stdout.write(f"{folder} holds {' and '.join(names)}. Keep it private: it opens every game.")


def _copy_sqlite(target: Path) -> None:
    source = Path(connection.settings_dict["NAME"])
    if not source.is_file():
        raise CommandError(f"There is no database at {source}. Is BLINDPLAY_DATA the server's?")
    try:
        with closing(sqlite3.connect(source, timeout=60)) as live, closing(sqlite3.connect(target)) as copy:
            live.backup(copy)  # in one step, so it is one moment's snapshot, and writers do not wait
            [verdict] = copy.execute("PRAGMA quick_check").fetchone()
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {source}: {error}.") from error
    if verdict != "ok":
        raise CommandError(f"The database {source} is damaged, so no backup was made: {verdict}")


def _dump_postgresql(target: Path) -> None:
    program = shutil.which("pg_dump")
    if not program:
        raise CommandError("Backing up PostgreSQL needs pg_dump on the PATH. On Debian it is in postgresql-client.")
    # Django's arguments for psql suit pg_dump too, and keep the password off the command line.
    [_, *address], variables = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    command = [program, "--format=custom", "--no-password", f"--file={target}", *address]
    done = subprocess.run(command, env=os.environ | (variables or {}), capture_output=True, text=True)
    if done.returncode:
        raise CommandError(f"No backup was made. {done.stderr.strip()}")
