"""Spoils a map's drawing files, and makes odd graphs: `python -m tests.maps.fuzz SECONDS`."""

import re
import sys
import time
from itertools import combinations, count
from random import Random

from blindplay.scenarios import cartography
from tests.maps import isles
from tests.maps.boards import ISLES, assert_sound, board

SCRAPS = ["<", ">", "(", ")", ",", "\n", "\r", "\0", "-", ".", " ", "é", "٣", "(0,0)", "Mere", "9" * 30, "1e9", "<>"]
NUMBERS = [0, 1, -1, 2, 200, 201, 400, 999_999, -999_999]


def spoilt(text, chance):
    for _ in range(chance.randrange(1, 8)):
        at = chance.randrange(len(text) + 1)
        head, tail = text[:at], text[at:]
        match chance.randrange(5):
            case 0:
                text = head + chance.choice(SCRAPS) + tail
            case 1:
                text = head + tail[chance.randrange(30) :]
            case 2:
                text = head + tail[: chance.randrange(120)] * chance.randrange(4) + tail
            case 3:
                text = head + re.sub(r"\d+", str(chance.choice(NUMBERS)), tail, count=chance.randrange(1, 60))
            case 4:
                reach = chance.choice([2, 30, 700])
                scribble = (
                    f"({chance.randrange(reach)},{chance.randrange(reach)})" for _ in range(chance.randrange(40))
                )
                text = head + tail.replace(">", "".join(scribble) + ">", 1)
    return text


def trial(seed):
    chance = Random(seed)
    traced = cartography.traced(ISLES, spoilt(isles.polygons(), chance), spoilt(isles.CENTERS, chance))
    assert bool(traced.drawing) != bool(traced.unsupported)
    assert_sound(cartography.presentable(traced))
    if seed % 8 == 0:
        zones, density = [f"Z{n}" for n in range(chance.choice([1, 2, 3, 9, 45]))], chance.random() ** 3
        borders = [pair for pair in combinations(zones, 2) if chance.random() < density]
        assert_sound(cartography.presentable(board(zones, borders, zones[::3])))


if __name__ == "__main__":
    end, slowest, faults = time.monotonic() + float(sys.argv[1]), 0, 0
    for seed in count():
        start = time.process_time()
        try:
            trial(seed)
        except Exception as error:
            faults += 1
            print(f"Seed {seed}: {error!r}")
        slowest = max(slowest, time.process_time() - start)
        if time.monotonic() > end:
            break
    print(f"{seed + 1} trials, {faults} faults, the slowest {slowest:.2f} s")
    sys.exit(bool(faults))
