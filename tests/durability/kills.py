"""Kills a server at random moments under play: `python -m tests.durability.kills [--kills N] [--postgresql]`."""

import argparse
import os
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from http.client import HTTPException
from itertools import count, cycle
from random import Random

import django

from tests import servers

SETTINGS = ["", "blind.reactions=live,blind.casualties=ask"]
LONGEST_LIFE_SECONDS = 0.6
MOST_COMMITS_A_LIFE = 40


def run(server, kills, seed, tables=3):
    """Fails at the first commit that is lost, repeated or changed. Otherwise it counts what happened."""
    from tests.durability.rehearsal import Rehearsal  # only once Django is set up

    chance, tally = Random(seed), Counter()
    fresh = (Rehearsal(server, f"{seed} {n}", switches) for n, switches in zip(count(), cycle(SETTINGS)))
    games = [next(fresh) for _ in range(tables)]
    for _ in range(kills):
        for index, game in enumerate(games):
            game.prepare(MOST_COMMITS_A_LIFE)
            if not game.ahead:
                _close(game, tally)
                games[index] = next(fresh)
                games[index].prepare(MOST_COMMITS_A_LIFE)
        with ThreadPoolExecutor(tables) as pool:
            playing = [pool.submit(_play_until_cut_off, game) for game in games]
            time.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
            server.stop()
        cut_off = [future.result() for future in playing]
        tally.update({"kills": 1, "kills with a commit unanswered": any(cut_off)})
        server.start()
        for game, unanswered in zip(games, cut_off, strict=True):
            _resume(game, unanswered, tally)
    for game in games:
        _close(game, tally)
    return tally


def _play_until_cut_off(game):
    try:
        game.play(game.ahead)
    except (OSError, HTTPException, ValueError):  # the last is an answer whose body was cut short
        return True
    return False


def _resume(game, unanswered, tally):
    acknowledged, saved = len(game.receipts), game.saved()
    assert acknowledged <= saved <= acknowledged + unanswered, f"{acknowledged} were acknowledged, {saved} saved"
    if acknowledged:
        assert game.send(acknowledged - 1) == (200, game.receipts[-1])
    if unanswered:
        tally["unanswered commits, " + ("saved" if saved > acknowledged else "not saved")] += 1
        game.play(1)


def _close(game, tally):
    tally.update({"games": 1, "commits": len(game.receipts), "dice": game.compare()})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgresql", action="store_true", help="start one, in place of SQLite")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.postgresql() if options.postgresql else nullcontext("") as url,
        servers.Blindplay(folder, DATABASE_URL=url, BLINDPLAY_RATE="1000000") as server,
    ):
        tally = run(server, options.kills, options.seed)
    for name, number in tally.items():
        print(f"{number:>7} {name}")
    print("No commit was lost, repeated or changed.")


if __name__ == "__main__":
    main()
