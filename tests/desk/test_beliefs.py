"""Where a team's belief is wrong."""

import pytest

from blindplay.strategic.beliefs import Mistake, mistakes
from tests.desk.kit import Desk, units

CASE = "turn Germany, Purchase Units\nin Karelia: 4 infantry, 1 tank\naxis: pass"
KARELIA = "Karelia S.S.R."


def wrong(desk, team="axis"):
    game = desk.game
    return mistakes(game.rules, game.rules.truth(game), game.view(team))


def report(desk, source="spy", **counts):
    desk.do("report", team="axis", zone=KARELIA, source=source, units=counts)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"infantry": 3, "tank": 1}, None),
        ({"infantry": 5}, Mistake("unknown", "Unknown: 1 tank.")),
        ({"infantry": 4, "tank": 1, "fighter": 3}, Mistake("phantom", "Not there: 3-5 fighters.")),
        ({"infantry": 1, "tank": 1}, Mistake("miscounted", "Miscounted: 4 infantry, not 1-2.")),
        ({"infantry": 1}, Mistake("unknown", "Unknown: 1 tank. Miscounted: 4 infantry, not 1-2.")),
    ],
)
def test_a_report_is_held_against_the_truth(counts, expected):
    """REPORT-1"""
    desk = Desk(CASE)
    report(desk, **counts)
    assert wrong(desk).get(KARELIA) == expected
    assert KARELIA not in wrong(desk, "allies")


def test_a_type_left_out_of_an_unreliable_report_is_known_from_the_one_before():
    """REPORT-4"""
    desk = Desk(CASE)
    report(desk, infantry=1, tank=1, fighter=1)
    report(desk, "border look", infantry=4)
    assert KARELIA not in wrong(desk)


def test_nobody_is_wrong_about_the_set_up_until_it_changes():
    """KNOW-1"""
    desk = Desk("printed set-up\nturn Soviet Union, Purchase Units\nallies: pass")
    assert wrong(desk) == wrong(desk, "allies") == {}
    desk.correct(units("Sea Zone 3", "United Kingdom", "submarine", 1), units("", "United States", "tank", 1))
    assert wrong(desk) == {"Sea Zone 3": Mistake("unknown", "Unknown: 1 submarine.")}


def test_both_sides_know_who_is_in_a_battle():
    desk = Desk(CASE.replace("Purchase Units", "Spying Movement\nin Norway: 2 infantry"))
    desk.do("modes", stepping=False, real_dice=True)
    desk.order("axis", "move 2 infantry: Norway > Karelia")
    assert desk.game.world.battle
    assert KARELIA not in wrong(desk) | wrong(desk, "allies")
