"""Times the calculator on common battles and on the worst known: `python -m tests.odds.speed`."""

import statistics
import time
from contextlib import suppress

from blindplay.engine.errors import Malformed
from blindplay.strategic.odds.methods import odds
from tests.odds.fights import ANNIVERSARY, CLASSIC, REVISED, fight

BATTLES = {
    "20 a side, land": ("11 inf, 3 art, 4 tank, 1 fighter, 1 bomber", "16 inf, 2 tank, 2 fighter, 1 aa gun"),
    "20 a side, sea": (
        "4 transport, 5 sub, 4 fighter, 3 destroyer, 2 carrier, 2 battleship",
        "4 transport, 5 sub, 4 fighter, 3 destroyer, 2 carrier, 2 battleship",
    ),
    "20 a side, most planes under AA fire": ("6 inf, 7 fighter, 7 bomber", "20 inf, 1 aa gun"),
    "20 a side, planes lost before subs": ("10 fighter, 10 sub",) * 2,
    "20 a side, and a destroyer kept last": ("10 fighter, 9 sub, 1 destroyer",) * 2,
    "20 a side, and battleships": ("9 fighter, 3 battleship, 7 sub, 1 destroyer",) * 2,
    "20 a side, one sub behind battleships": ("10 fighter, 9 battleship, 1 sub",) * 2,
    "100 a side, land": ("60 inf, 10 art, 20 tank, 8 fighter, 2 bomber", "85 inf, 8 tank, 6 fighter, 1 aa gun"),
    "100 a side, refused": ("50 fighter, 50 sub",) * 2,
    "Anniversary, 20 a side, a landing": (
        "8 inf, 3 art, 3 tank, 2 fighter, 1 bomber, 2 cruiser, 1 battleship",
        "16 inf, 2 tank, 2 fighter, 1 aa gun",
        ANNIVERSARY,
    ),
    "Anniversary, 20 a side, sea": (
        *("4 sub, 3 destroyer, 4 fighter, 2 cruiser, 2 carrier, 2 battleship, 3 transport",) * 2,
        ANNIVERSARY,
    ),
    "Anniversary, 20 a side, subs and planes": (*("9 sub, 1 destroyer, 10 fighter",) * 2, ANNIVERSARY),
    "Anniversary, 20 a side, destroyer last": (*("7 sub, 7 fighter, 5 cruiser, 1 destroyer",) * 2, ANNIVERSARY),
    "Classic, 20 a side, sea": (*("5 transport, 6 sub, 4 fighter, 2 carrier, 3 battleship",) * 2, CLASSIC),
    "Classic, 20 a side, planes lost first": (*("8 fighter, 5 transport, 7 sub",) * 2, CLASSIC),
}
RUNS = 9


def milliseconds(attack, defend, rules=REVISED):
    start = time.process_time()
    with suppress(Malformed):
        odds(fight(attack, defend, rules=rules))
    return (time.process_time() - start) * 1000


if __name__ == "__main__":
    for name, sides in BATTLES.items():
        times = [milliseconds(*sides) for _ in range(RUNS)]
        print(f"{name:<42}{statistics.median(times):7.1f} ms of processor time, at most {max(times):.1f}")
