"""What pages show of a board that is not one of ours."""

from collections.abc import Iterable

from django import template

from blindplay.strategic.scenario import Power, Scenario
from moderator.games import all_powers

register = template.Library()
register.filter("powers", all_powers)


@register.inclusion_tag("moderator/accents.html")
def accents(powers: Iterable[Power]) -> dict[str, object]:
    """Gives each team its colour, whatever it is called."""
    return {"powers": [{"team": power.team, "colour": power.colour} for power in powers]}


@register.filter
def sides(scenario: Scenario) -> list[tuple[str, str, str]]:
    """Each team's id, name and powers."""
    return [
        (team, name, ", ".join(power.name for power in scenario.powers if power.team == team))
        for team, name in scenario.teams.items()
    ]


@register.filter
def by_topic(lines: Iterable[str]) -> list[tuple[str, list[str]]]:
    topics: dict[str, list[str]] = {}
    for line in lines:
        topic, _, text = line.partition(": ") if ": " in line[:60] else ("Other", "", line)
        topics.setdefault(topic, []).append(text)
    return list(topics.items())
