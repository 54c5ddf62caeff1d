"""How large a scenario may be."""

from collections.abc import Iterator

from blindplay.scenarios.problems import Problem
from blindplay.strategic.scenario import Scenario

MOST_BYTES = 8_000_000
MOST = {"zones": 2000, "borders": 10_000, "teams": 32, "powers": 64, "unit types": 300, "units": 10_000, "canals": 500}
MOST |= {"units in one sea zone": 200, "ways to win": 100, "unsupported notes": 300}


def exceeded(what: str, count: int) -> str | None:
    return f"It has {count:,} {what}, and the limit is {MOST[what]:,}." if count > MOST[what] else None


def problems(scenario: Scenario) -> Iterator[Problem]:
    zones = scenario.zones.values()
    counts = (
        ("zones", "zones", len(zones)),
        ("zones", "borders", sum(len(zone.borders) for zone in zones) // 2),
        ("zones", "units", sum(sum(stacks.values()) for zone in zones for stacks in zone.units.values())),
        ("teams", "teams", len(scenario.teams)),
        ("powers", "powers", len(scenario.powers)),
        ("unit_types", "unit types", len(scenario.unit_types)),
        ("canals", "canals", len(scenario.canals)),
        ("victory", "ways to win", len(scenario.victory)),
        ("unsupported", "unsupported notes", len(scenario.unsupported)),
    )
    for field, what, count in counts:
        if text := exceeded(what, count):
            yield Problem((field,), text, "Take some out.")
    for name, zone in scenario.zones.items():
        afloat = sum(sum(stacks.values()) for stacks in zone.units.values()) if zone.kind == "sea" else 0
        if text := exceeded("units in one sea zone", afloat):
            yield Problem(("zones", name, "units"), text, "Take some out.")
