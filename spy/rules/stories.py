"""What the blind rules hide as it happens, and log as stories for the reveal. No team is told any of it."""

from collections.abc import Iterable

from blindplay.engine.stories import Topic
from blindplay.strategic.chronicle import worth
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Unit, tally

OVER_A_SUB = Topic("over_a_sub", "Over a sub")
LEFT_OUT = Topic("left_out", "Left out of the report")
FALSE_REPORT = Topic("false_report", "A false report")
SPY_THROUGH = Topic("spy_through", "A spy gets through")
SPY_LOST = Topic("spy_lost", "A spy is lost")
PURCHASE = Topic("purchase", "Secret purchase")


def stake(referee: Referee, units: Iterable[Unit]) -> int:
    return worth(referee.rules, tally(units))
