"""All that the service knows of the families of games. No other module here asks which one a game is of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from blindplay import reference
from blindplay.engine.rules import Rules
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.scenario import Power


@dataclass(frozen=True)
class Family:
    name: str
    """Also that of the script which it brings to the dashboard, the inbox, the rules, the reveal and the screen."""
    console: str
    """The template."""
    is_blind_rule: Callable[[str], bool]
    """By its id: one for the short sheet."""
    pages: tuple[str, ...] = ()
    """A team's further pages."""
    styles: tuple[str, ...] = ()
    """What its map needs, beyond the shared styles."""
    powers: Callable[[Any], Sequence[Power]] = lambda facts: ()
    """Those that a team can share out among its seats."""
    drawing: Callable[[Any], str | None] = lambda facts: None
    """The static file that its map is drawn from."""
    open_phases: bool = False
    """Both teams are told the phase, and which of them is acting in it."""
    has_computer: bool = False
    """The computer can play a team."""


STRATEGIC = Family(
    "strategic",
    "teams/console.html",
    is_blind_rule=lambda id: any(id == entry.id for chapter in reference.written("blind") for entry in chapter.entries),
    pages=("pieces",),
    powers=lambda facts: facts.powers,
    drawing=lambda facts: f"drawings/{facts.drawing}.json" if isinstance(facts.drawing, str) else None,
    has_computer=True,
)
SKIRMISH = Family(
    "skirmish",
    "teams/skirmish.html",
    is_blind_rule=lambda id: id.startswith("MIN-FOG-"),
    styles=("blindplay/hexes/hexes.css",),
    open_phases=True,
)

BY_NAME = {family.name: family for family in (STRATEGIC, SKIRMISH)}
STYLES = [style for family in BY_NAME.values() for style in family.styles]
"""For a page that is served before its game is known."""


def of(rules: Rules) -> Family:
    return STRATEGIC if isinstance(rules, Rulebook) else SKIRMISH
