"""Why a unit that is done or idle takes no more orders, so that a refusal can name the right rule."""

from typing import NamedTuple

from blindplay.engine.packs import Slot
from blindplay.strategic.units import Mark


class Bar(NamedTuple):
    mark: str
    why: str
    rule: str


BARS = Slot[Bar]("reasons why a unit takes no order")
"""Of those that fit a unit, the last is given."""

HAS_UNLOADED = Bar(Mark.UNLOADED, "has unloaded, which ends its turn", "CORE-TRN-1")
KEPT_ABOARD = Bar(Mark.KEPT_ABOARD, "was kept aboard in a landing, and stays there this turn", "CORE-TRN-1")
CORE_BARS = (
    Bar(Mark.IDLE, "takes no part in combat this turn", "CORE-MOVE-1"),
    Bar(Mark.DONE, "has moved or fought in the combat phases", "CORE-MOVE-2"),
    HAS_UNLOADED,
    Bar(Mark.RETREATED, "has retreated, which ends its turn", "CORE-TRN-3"),
    KEPT_ABOARD._replace(rule="REV-LHTR-8"),
    Bar(Mark.LANDED, "has been unloaded, which is its whole move", "CORE-TRN-2"),
    Bar(Mark.CAPTURED, "was captured this turn", "CORE-MOVE-5"),
    Bar(Mark.FIRED, "fires a rocket this turn", "ED-ROCKET-2"),
)
