"""The `blindplay` command, and `manage.py`, which has Django's own commands too."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

from blindplay import __version__

COMMANDS = (
    *("serve", "newgame", "invite", "hostlink", "game", "backup"),
    *("scenario", "army", "selfplay", "adjudicate", "odds"),
)


def main(with_djangos: bool = False) -> None:
    """A host needs none of Django's commands, and one of them, `flush`, deletes every game."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "blindplay.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    match sys.argv[1:]:
        case [] | ["help" | "-h" | "--help"]:
            print(_usage())
        case ["version" | "--version"]:
            print(f"Blindplay {__version__}")
        case ["help", name, *_] | [name, *_] if name in COMMANDS or with_djangos:
            _execute()
        case ["help", name, *_] | [name, *_]:
            sys.exit(f"There is no command {name!r}.\n\n{_usage()}")


def _execute() -> None:
    try:
        execute_from_command_line()
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as under `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


def _usage() -> str:
    lines = [f"  {name:<12}{load_command_class('blindplay', name).help}" for name in COMMANDS]
    return "\n".join(["Usage: blindplay COMMAND [--help], or blindplay --version", "", *lines])
