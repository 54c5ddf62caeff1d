"""The notation must be able to fail, or the rule tests written in it would prove nothing."""

from pathlib import Path

import pytest

from blindplay.engine.errors import Malformed
from blindplay.notation import adjudicate
from tests.kit import play, twins

EXAMPLE = (Path(__file__).parents[2] / "docs/notation.md").read_text("utf-8").split("```\n")[1]


def test_the_manuals_example_holds_and_is_told_in_words():
    text = play(EXAMPLE).text()
    assert "Sea Zone 8: spotting a sub [3] (hidden)" in text
    assert "allies learned: One or more subs in Sea Zone 8." in text


@pytest.mark.parametrize(
    "line",
    [
        "expect sz8: UK 1 destroyer",
        "expect sz7: Germany 1 sub",
        "expect owner Germany: Japan",
        "expect ipcs Germany: 39",
        "expect technology Germany: rockets",
        "expect winner: axis",
        'expect allies told "two subs"',
        'expect allies not told "subs"',
        "expect allies told nothing",
        "expect axis sees sz8: nothing",
        "expect axis sees sz7",
        "expect allies asked",
        'expect axis asked "Purchase"',
        "dice 1",
        "allies: pass",
        "refused SUB-1 axis: pass",
        "refused CORE-AIR-1 axis: move 1 sub: sz8 > sz7",
    ],
)
def test_a_wrong_line_fails(line):
    assert len(adjudicate(EXAMPLE + line).failures) == 1


def test_too_few_dice_fail():
    [failure] = adjudicate(EXAMPLE.replace("dice 3 5", "dice 3")).failures
    assert "depth charges" in failure


def test_twins_that_differ_are_caught():
    with pytest.raises(AssertionError, match="update"):
        twins("allies", EXAMPLE.replace("dice 3 5", "dice {3 5|4}").split("expect")[0])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("in Western: 1 tank", "Line 1: The zone 'Western' could be any of: Western Canada, Western Europe"),
        ("in sz5: 1 destroyer", "Say whose"),
        ("in sz5: Germany 1 tank", "cannot stand in Sea Zone 5"),
        ("in Germany: tank", "not a number and a unit type"),
        ("dice 1 x", "'x' is not a whole number"),
        ("charge!", "an order begins with a team"),
        ("axis: move 1 tank: Germany > Balkans", "has no 1 of type tank in Germany"),
        ("# only a comment", "empty"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(line, cause):
    with pytest.raises(Malformed, match=cause):
        adjudicate(line)
