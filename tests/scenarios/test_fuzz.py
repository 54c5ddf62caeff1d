"""A quick, seeded share of the fuzzing. What it has found is among the cases of the other tests."""

import pytest

from tests.scenarios import fuzz


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_a_damaged_file_is_refused_or_makes_a_game(reader):
    assert {fuzz.trial(reader, seed) for seed in range(30)} == {True, False}
