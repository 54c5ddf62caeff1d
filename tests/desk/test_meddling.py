import pytest

from tests.desk import meddling


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(["revised", "revised", "classic", "anniversary-1941"])))
@pytest.mark.slow
def test_a_game_goes_on_whatever_the_moderator_does_and_its_dice_still_check(seed, scenario):
    done = meddling.run(seed, 2, scenario)
    assert all(done[kind] for kind in ("correct", "release", "commit", "dice"))
