"""What the commands share."""

import json
import sqlite3
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import closing
from io import TextIOWrapper
from typing import Any

import msgspec
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from blindplay import catalog
from blindplay.engine.errors import Refusal

PORT = 8000
DEFAULT_ORIGIN = f"http://127.0.0.1:{PORT}"


class Command(BaseCommand):
    """Turns a refusal or a database failure into a message with no traceback."""

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def execute(self, *args: Any, **options: Any) -> Any:
        if isinstance(sys.stdout, TextIOWrapper):  # a terminal may have no way to show an arrow or an accent
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
        except (Error, sqlite3.Error) as error:
            raise CommandError(f"The database {connection.settings_dict['NAME']} cannot be used: {error}") from error

    def print_json(self, value: object) -> None:
        self.stdout.write(as_json(value))


def as_json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value))  # ASCII, which any terminal passes on whole


def migrate() -> None:
    # Commands that start together must take turns, and SQLite's is the one file lock that works on every system.
    with closing(sqlite3.connect(settings.DATA / "migration.lock", timeout=120)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)


def add_setup_arguments(parser: CommandParser) -> None:
    parser.add_argument("--scenario", default=catalog.SCENARIOS[0], help="a name from `scenario list`, or a file")
    parser.add_argument("--rules", default="", help="settings, such as blind.reactions=live,blind.casualties=ask")


def add_json_argument(parser: CommandParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read
