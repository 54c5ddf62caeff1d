"""That the benchmark still runs. What it finds is not judged here."""

import subprocess
import sys

import pytest

from tests.bench.rows import percentile, ratio
from tests.servers import ROOT


def bench(*arguments):
    return subprocess.run([sys.executable, "-m", "tests.bench", *arguments], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("measures", "rows"),
    [
        (["crowd", "disk"], ["| no error | none, in 9 commits | met |", "| a 2-round game on disk |"]),
        pytest.param(
            ["turns", "engine", "ageing", "scale"],
            ["| a draft edit", "x the bare stack |", "| engine alone", "| the same commit in round 2", "ten times"],
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_quick_run_prints_its_rows(measures, rows):
    done = bench("--quick", *measures)
    assert done.returncode == 0, done.stderr
    assert [row for row in rows if row not in done.stdout] == []


def test_an_unknown_measure_is_named():
    assert "There is no measure 'speed'. The measures are: turns," in bench("speed").stderr


def test_a_target_is_met_up_to_its_limit():
    assert [ratio("", seconds, 2, 1.5).met for seconds in (2.9, 3, 3.1)] == [True, True, False]
    assert [percentile(range(1, 201), share) for share in (50, 99, 100)] == [100, 198, 200]
