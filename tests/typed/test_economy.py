"""Typing research that names no technology, and repairs."""

import pytest

from tests.typed.reading import drafted, typed

TOKENS, DICE = "scenario anniversary-1941\nturn Germany", "scenario classic\nturn Germany"
DAMAGED = "scenario anniversary-1941\nturn Germany, Purchase Units\nin Germany: 1 factory\ndamage Germany: 5"
THREE = "Germany repairs 3 damage in Germany"


@pytest.mark.parametrize(
    ("case", "text", "lines"),
    [
        (TOKENS, "2 tokens for chart 2", ["Buy 2 tokens, and work on chart 2"]),
        (TOKENS, "Chart 2: 1 token (5 IPCs)", ["Buy 1 token, and work on chart 2"]),
        (TOKENS, "research 3", ["Buy 3 tokens, and work on chart 1"]),
        (DICE, "2 research dice", ["Buy 2 research dice"]),
        (DAMAGED, "repair 3 Germany", [THREE]),
        (DAMAGED, "Repair Germany 3", [THREE]),
        (DAMAGED, "repair 3", [THREE]),
        (DAMAGED, "repair germany", ["Germany repairs 5 damage in Germany"]),
        (
            DAMAGED,
            "2 inf, repair 3 damage in Germany, 1 tank",
            [THREE, "Germany buys 2 infantry", "Germany buys 1 tank"],
        ),
        (DAMAGED, "3 repairs, 1 tank", [THREE, "Germany buys 1 tank"]),
    ],
)
def test_it_reads_as_meant(case, text, lines):
    assert drafted(case, text) == lines


@pytest.mark.parametrize(
    ("case", "text", "cause"),
    [
        (DICE, "2 rockets", "Say how many"),
        (TOKENS, "1 token for chart 3", "Chart 3 has no technology"),
        (DAMAGED, "repair 2 Poland", "nothing to repair in Poland"),
        (DAMAGED, "repair 2 Germany 3 tanks", "Say how much"),
        (DAMAGED, "repair 6", "only 5 damage"),
        (DAMAGED, "3 inf, 1 arm Germany -> Poland", "for a later phase. This one is Purchase Units."),
        (DICE, "attack Karelia with 3 inf from Finland", "for a later phase. This one is Develop Weapons."),
        (DAMAGED, "3 inf, 2 zeppelins", "no unit type 'zeppelins'"),
    ],
)
def test_what_cannot_be_read_says_why(case, text, cause):
    reading, _ = typed(case, text)
    assert reading.entries == []
    assert cause in reading.problems[0].message


WORKS = f"rules fw.pillbox, fw.fortress, fw.land_mines\n{DAMAGED}\nin Norway: 1 pillbox\ndamage Norway: 2 pillbox"
BOTH = f"{WORKS}\nin Germany: 1 pillbox\ndamage Germany: 1 pillbox"


@pytest.mark.parametrize(
    ("case", "text", "order"),
    [
        (WORKS, "repair Norway", ("repair_works", "Norway", 2)),
        (WORKS, "upgrade Norway", ("upgrade", "Norway", 1)),
        (WORKS, "Upgrade the pillbox in Norway to a fortress", ("upgrade", "Norway", 1)),
        (BOTH, "repair the pillbox in Germany", ("repair_works", "Germany", 1)),
        (BOTH, "repair 2 factory Germany", ("repair", "Germany", 2)),
    ],
)
def test_a_repair_is_told_from_an_upgrade_and_a_work_from_a_factory(case, text, order):
    [[found]] = typed(case, text)[0].entries
    assert (found.kind, found.zone, found.count) == order


@pytest.mark.parametrize(
    ("text", "cause"), [("repair Germany", "Say which"), ("repair the factory in Norway", "nothing of that kind")]
)
def test_a_repair_that_could_mean_another_piece_is_not_guessed(text, cause):
    [problem] = typed(BOTH, text)[0].problems
    assert cause in problem.message


def test_a_minefield_is_a_land_mine():
    assert drafted(WORKS, "1 minefield") == drafted(WORKS, "1 land mine")
