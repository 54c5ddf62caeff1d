"""How a board that is not one of ours comes to be seen: its drawing and its colours."""

from msgspec import structs

from blindplay.scenarios.cartography import colours, layout
from blindplay.scenarios.cartography.tracing import traced
from blindplay.strategic.scenario import Scenario

__all__ = ["colours", "presentable", "traced"]


def presentable(scenario: Scenario) -> Scenario:
    """With a drawing, and with colours that can be read and told apart. A second call changes nothing."""
    if isinstance(scenario.drawing, str):
        return scenario
    drawing = scenario.drawing or layout.drawing_of(scenario)
    return structs.replace(scenario, drawing=drawing, powers=colours.legible(scenario.powers))
