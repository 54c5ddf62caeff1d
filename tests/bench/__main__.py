"""The benchmark: `scripts/bench`. docs/speed.md says how each figure is taken."""

import os
import sys
import time
from argparse import ArgumentParser
from importlib import import_module

import django

from tests.bench import recording, rows

MEASURES = ["turns", "engine", "ageing", "scale", "crowd", "disk", "map", "computer"]
"""Modules of this package, in the table's order. Each has `measure(recording, quick) -> list[Row]`."""
ROUNDS, QUICK_ROUNDS = 30, 2


def main() -> None:
    parser = ArgumentParser("scripts/bench", description="Measure Blindplay on loopback, and print a table.")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)}; by default all")
    parser.add_argument("--quick", action="store_true", help="a few samples of a short game, to see that it works")
    options = parser.parse_args()
    if unknown := [name for name in options.measures if name not in MEASURES]:
        parser.error(f"There is no measure {unknown[0]!r}. The measures are: {', '.join(MEASURES)}.")
    _set_up_django()
    recorded, found = recording.record(QUICK_ROUNDS if options.quick else ROUNDS), []
    for name in options.measures or MEASURES:
        started = time.monotonic()
        found += import_module(f"tests.bench.{name}").measure(recorded, options.quick)
        print(f"Measured {name} in {time.monotonic() - started:.0f} s.", file=sys.stderr)
    print(f"\n{rows.hardware()}\n\n{rows.table(found)}")


def _set_up_django() -> None:
    """On SQLite, in a temporary folder."""
    for name in ("BLINDPLAY_TEST_POSTGRESQL", "BLINDPLAY_TEST_REDIS"):
        os.environ.pop(name, None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


if __name__ == "__main__":
    main()
