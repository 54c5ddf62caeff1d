"""What the blind rules cannot keep secret among three teams or more."""

from blindplay.engine.packs import Need, Pack
from blindplay.strategic.open_play import FOG
from blindplay.strategic.scenario import Scenario

TWO_TEAMS = Need("two teams to be live: with more, one would learn from the wait that another's subs were met", ())
NO_LIVE_WINDOWS = Pack("blind.crowds", when={"blind.reactions": "live", FOG.name: "on"}, needs=[TWO_TEAMS])
"""It can never be in force, so choosing its settings is refused."""


def packs(scenario: Scenario) -> list[Pack]:
    return [NO_LIVE_WINDOWS] if len(scenario.teams) > 2 else []
