"""Loads carried overland and by air. Nothing hidden can meet a non-combat move there, so the draft is what happens."""

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Unit

FREIGHT = "freight"
"""The trait of crates."""


class Restow(Step, tag="fw.restow"):
    unit: str
    zone: str
    carrier: str | None = None

    def run(self, referee: Referee, /) -> Steps:
        unit = referee.units[self.unit]
        unit.zone, unit.aboard = self.zone, self.carrier
        return None


def pick_up(plan: MovePlan, unit: Unit, carrier: Unit) -> None:
    unit.aboard = carrier.id
    plan.steps.append(Restow(unit.id, unit.zone, carrier.id))


def put_down(plan: MovePlan, unit: Unit, zone: str) -> None:
    """It has made its move for the turn."""
    unit.zone, unit.aboard = zone, None
    plan.mark(unit, Mark.DONE, Mark.LANDED)
    plan.steps.append(Restow(unit.id, zone))
