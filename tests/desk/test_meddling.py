import pytest

from tests.desk import meddling


@pytest.mark.parametrize("seed", [0, 1])
def test_a_game_goes_on_whatever_the_moderator_does_and_its_dice_still_check(seed):
    done = meddling.run(seed, rounds=2)
    assert all(done[kind] for kind in ("correct", "release", "commit", "dice"))
