"""Twins that both leak look alike, so this counts what a team gets while the enemy does nothing that it could see."""

import pytest

from blindplay.notation import adjudicate
from tests.kit.eyes import Eyes


@pytest.mark.parametrize(("power", "watcher", "following"), [("Soviet", "axis", "Germany"), ("Japan", "allies", "US")])
def test_a_team_notices_nothing_of_a_quiet_turn_until_it_ends(power, watcher, following):
    """KNOW-1: not the phase, nor that a commit was made."""
    eyes = Eyes(watcher)
    verdict = adjudicate(f"printed set-up\nturn {power}\nskip to {following}", eyes)
    assert verdict.failures == []
    assert len(eyes.seen) == 2
