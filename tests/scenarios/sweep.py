"""Import every TripleA game in a folder, and let the computer play each: `python -m tests.scenarios.sweep FOLDER`."""

import argparse
import sys
from pathlib import Path

from blindplay import catalog, scenarios
from blindplay.bots import selfplay
from blindplay.engine.errors import Malformed
from blindplay.scenarios import triplea


def imported(path, game=None):
    """As a user has it: written to a file and read again."""
    with triplea.at(path) as files:
        return catalog.parse(scenarios.write(triplea.convert(files, catalog.packs, game)))


def sweep(path, options):
    try:
        scenario = imported(path)
        setup = catalog.setup(scenario, catalog.read_switches(options.rules))
    except Malformed as refusal:
        print(f"{path.name}: refused. {refusal}", flush=True)
        return 0
    tally = selfplay.run(setup, dict.fromkeys(scenario.teams, options.player), 1, options.rounds, options.seed)
    sizes = f"{len(scenario.zones)} zones, {len(scenario.teams)} teams, {len(scenario.unsupported)} differences"
    print(f"{path.name}: {sizes}, {tally.orders} orders in {tally.seconds} s", *tally.failures, sep="\n", flush=True)
    return tally.errors


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="game files, or folders of them")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", default="")
    parser.add_argument("--player", default="random")
    chosen = parser.parse_args()
    games = [game for path in chosen.paths for game in (sorted(path.rglob("*.xml")) if path.is_dir() else [path])]
    errors = sum(sweep(game, chosen) for game in games)
    print(f"{len(games)} games, {errors} errors")
    sys.exit(errors > 0)
