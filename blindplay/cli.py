"""The `blindplay` command, which is also `manage.py`."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

COMMANDS = (
    *("serve", "newgame", "invite", "hostlink", "game", "backup"),
    *("scenario", "army", "selfplay", "adjudicate", "odds"),
)


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "blindplay.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if sys.argv[1:] in ([], ["help"], ["-h"], ["--help"]):
        print(_usage())
        return
    try:
        execute_from_command_line()
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as under `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)


def _usage() -> str:
    """Django's own list would bury these among thirty that a host never needs."""
    lines = [f"  {name:<12}{load_command_class('blindplay', name).help}" for name in COMMANDS]
    return "\n".join(["Usage: blindplay COMMAND [--help]", "", *lines])
