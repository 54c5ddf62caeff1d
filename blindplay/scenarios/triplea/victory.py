"""The ways to win."""

from collections.abc import Iterator
from typing import Literal

from blindplay.scenarios.triplea.game import Game
from blindplay.strategic.custom import attainable
from blindplay.strategic.scenario import Scenario, Victory

Measure = Literal["cities", "income"]

SWITCHES: dict[str, tuple[Measure, str, int]] = {
    "Projection of Power": ("cities", "Projection of Power VCs", 13),
    "Honorable Surrender": ("cities", "Honorable Victory VCs", 15),
    "Total Victory": ("cities", "Total Victory VCs", 18),
    "Economic Victory": ("income", "Economic Victory", 200),
}
"""Each with what it counts, the end of the name of each alliance's number, and the number if it has none."""
FIRST_FIVE = {"Russians", "Germans", "British", "Japanese", "Americans"}
"""TripleA lets these win by two capitals, under the oldest rules."""


def read(game: Game, scenario: Scenario, alliances: dict[str, str]) -> tuple[Victory, ...]:
    ways = [way for way in _switched_on(game, alliances) if _is_within_reach(game, scenario, way)]
    if set(game.players) == FIRST_FIVE and not any(map(game.properties.is_on, ("WW2V2", "WW2V3"))):
        ways += [way for way in [Victory("capitals", 2)] if _is_open_to_all(scenario, way)]
    if ways:
        return _merged(ways, list(scenario.teams))
    for way, words in ((Victory("capitals"), "every enemy capital"), (Victory("income"), "all land of any value")):
        if _is_open_to_all(scenario, way):
            game.notes.add("Victory", f"the map has no condition that can be judged here, so a team wins with {words}")
            return (way,)
    game.notes.add("Victory", "the map has no condition that can be judged here, so play until a team resigns")
    return ()


def _switched_on(game: Game, alliances: dict[str, str]) -> Iterator[Victory]:
    """Only a team's lowest number of each measure can matter."""
    for team, alliance in alliances.items():
        needs: dict[Measure, int] = {}
        for switch, (measure, ending, usual) in SWITCHES.items():
            if game.properties.flag(switch):
                need = game.properties.number(f"{alliance} {ending}", usual, low=1)
                needs[measure] = min(need, needs.get(measure, need))
        yield from (Victory(measure, need, team) for measure, need in needs.items())


def _is_within_reach(game: Game, scenario: Scenario, way: Victory) -> bool:
    if attainable(scenario, way, str(way.team)) < (way.need or 1):
        text = f"a goal of more {way.by} than the board has is left out"
        game.notes.add("Victory", text, scenario.teams[str(way.team)])
        return False
    return True


def _is_open_to_all(scenario: Scenario, way: Victory) -> bool:
    return all(attainable(scenario, way, team) >= (way.need or 1) for team in scenario.teams)


def _merged(ways: list[Victory], teams: list[str]) -> tuple[Victory, ...]:
    """A goal that every team has is written once."""
    shared = [way for way in ways if all(Victory(way.by, way.need, team) in ways for team in teams)]
    return tuple(dict.fromkeys(Victory(way.by, way.need) if way in shared else way for way in ways))
