"""Fights TripleA's battles in the real engine: `python -m tests.odds.long_run [BATTLES [SCENARIO...]]`."""

import math
import sys

from blindplay.strategic.odds import exact, trial
from blindplay.strategic.odds.allowance import Allowance
from tests.odds.fights import RULES, TOLERANCE, TRIPLEA, chances, fight


def gap(some, others):
    return max(abs(one - other) for one, other in zip(some, others, strict=True))


def exceeds(scenario, battles):
    print(f"{scenario}, {battles} battles a row. Gaps: calculator to TripleA, engine to TripleA, engine to calculator.")
    rows = []
    for seed, (attack, defend, theirs) in enumerate(TRIPLEA[scenario]):
        battle = fight(attack, defend, rules=RULES[scenario])
        calculated = chances(exact.calculate(battle, Allowance()))
        fought = chances(trial.sample(battle, battles, math.inf, seed))
        rows.append((gap(calculated, theirs), gap(fought, theirs), gap(fought, calculated)))
        print(*(f"{each:.4f}" for each in rows[-1]), f"{attack} against {defend}", flush=True)
    largest = [max(column) for column in zip(*rows, strict=True)]
    print(*(f"{each:.4f}" for each in largest), "at most")
    return max(largest) > TOLERANCE


def main(battles="20000", *scenarios):
    failed = [scenario for scenario in scenarios or TRIPLEA if exceeds(scenario, int(battles))]
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
