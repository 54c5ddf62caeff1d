"""What a game file means to TripleA, where that is not what it seems to say."""

import pytest

from tests.scenarios.kit import isles, setting

INCOME = '<step name="gullsEndTurn" delegate="end" player="Gulls"/>'
FIRST = '<step name="gullsBuy"'


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ((INCOME, ""), "collect their income like any other (Gulls)"),
        ((INCOME, INCOME * 2), "once a round, at the end of its turn (Gulls)"),
        ((INCOME, "", FIRST, INCOME + FIRST), "once a round, at the end of its turn (Gulls)"),
        ((INCOME, INCOME.replace("/>", ' maxRunCount="1"/>')), "only a few times come every round (Gulls)"),
        ((".Purchase", ".NoPUPurchase", *setting("Production Per Valued Territory Restricted")), "gets free units"),
    ],
)
def test_a_turn_that_pays_differently_is_listed(changes, said):
    [note] = isles(*changes).unsupported
    assert said in note


def test_a_phase_with_a_run_count_of_nought_is_always_played():
    assert isles(FIRST, FIRST + ' maxRunCount="0"') == isles()
