"""Whether a scenario's sides, board and ways to win make sense."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

import msgspec

from blindplay.scenarios.problems import Place, Problem, choose, listed, nearest
from blindplay.strategic import custom
from blindplay.strategic.drawing import Drawing
from blindplay.strategic.scenario import NEUTRAL, Power, Scenario, Zone

FORMAT = 1
DRAWINGS = Path(__file__).with_name("drawings")
TEAM_ID = re.compile(r"[a-z][a-z0-9]{0,19}")
NO_TEAM_IDS = ("moderator", NEUTRAL, "all", "truth")
"""They mean something else in an address or a message."""
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

Problems = Iterator[Problem]


def problems(scenario: Scenario) -> Problems:
    if scenario.format != FORMAT:
        text = f"It is in format {scenario.format}, and this Blindplay reads format {FORMAT}."
        yield Problem(("format",), text, f"Write format = {FORMAT}, or use a newer Blindplay.")
    yield from _names(scenario)
    yield from _teams(scenario)
    for index, power in enumerate(scenario.powers):
        yield from _power(scenario, power, ("powers", index))
    for name, zone in scenario.zones.items():
        yield from _ownership(scenario, name, zone)
    yield from _borders(scenario)
    yield from _canals(scenario)
    yield from _victory(scenario)
    yield from _drawing(scenario)


def unknown(place: Place, name: str | None, names: Collection[str], what: str) -> Problems:
    if name is not None and name not in names:
        yield Problem(place, f"{name!r} is not {what}.", choose(name, names))


def _of_kind(scenario: Scenario, place: Place, name: str, kind: str) -> Problems:
    if name not in scenario.zones or scenario.zones[name].kind != kind:
        fitting = [each for each, zone in scenario.zones.items() if zone.kind == kind]
        yield from unknown(place, name, fitting, f"a {kind} zone")


def _names(scenario: Scenario) -> Problems:
    names: list[tuple[Place, str | None]] = [(("name",), scenario.name)]
    names += [(("teams", team), name) for team, name in scenario.teams.items()]
    names += [(("powers", index, "name"), power.name) for index, power in enumerate(scenario.powers)]
    names += [(("canals", index, "name"), canal.name) for index, canal in enumerate(scenario.canals)]
    names += [(("zones", name), text) for name, zone in scenario.zones.items() for text in (name, zone.city)]
    names += [
        (("unit_types", name), text) for name, kind in scenario.unit_types.items() for text in (name, kind.plural)
    ]
    for place, name in names:
        if name and (UNPRINTABLE.search(name) or name != name.strip()):
            text = f"The name {name!r} has a character that cannot be printed, or a space at one end."
            yield Problem(place, text, "Take that out.")


def _teams(scenario: Scenario) -> Problems:
    if len(scenario.teams) < 2:
        yield Problem(("teams",), "A game needs two teams or more.", "Add another, with a power of its own.")
    playing = {power.team for power in scenario.powers if power.has_turn}
    mistyped = {nearest(team, scenario.teams) for team in playing.difference(scenario.teams)}
    for team in scenario.teams:
        if team in NO_TEAM_IDS:
            yield Problem(("teams", team), f"The id {team!r} is kept for another use.", "Choose another.")
        elif not TEAM_ID.fullmatch(team):
            yield Problem(("teams", team), f"{team!r} cannot be an id.", "Use up to 20 small letters and digits.")
        if team not in playing | mistyped and scenario.powers:
            text = f"The team {team} has no power that takes a turn."
            yield Problem(("teams", team), text, f'Give a power team = "{team}", or take the team out.')
    if not scenario.powers:
        yield Problem(("powers",), "There is no power.", "Add one for each team, under [[powers]].")


def _power(scenario: Scenario, power: Power, place: Place) -> Problems:
    name = power.name
    if next(each for each in scenario.powers if each.name == name) is not power:
        yield Problem((*place, "name"), f"The power {name} is listed twice.", "Rename this one, or take it out.")
    yield from unknown((*place, "team"), power.team, [*scenario.teams, NEUTRAL], "a team")
    if power.capital:
        yield from _of_kind(scenario, (*place, "capital"), power.capital, "land")
    elif power.other_capitals:
        yield Problem((*place, "other_capitals"), f"{name} has no first capital.", "Make one of these its capital.")
    for capital in power.other_capitals:
        yield from _of_kind(scenario, (*place, "other_capitals"), capital, "land")
    for zone in power.cannot_enter:
        yield from unknown((*place, "cannot_enter"), zone, scenario.zones, "a zone")
    if power.led_by:
        leaders = [each.name for each in scenario.powers if each.team == power.team and each.has_turn]
        yield from unknown((*place, "led_by"), power.led_by, leaders, "an ally with a turn of its own")
        if power.capital or power.ipcs or power.idle:
            text = f"{name} is led by another power, and so can have no capital or IPCs, and cannot be idle."
            yield Problem((*place, "led_by"), text, "Take those out.")


def _ownership(scenario: Scenario, name: str, zone: Zone) -> Problems:
    place, powers = ("zones", name), [power.name for power in scenario.powers]
    if zone.kind == "land" and zone.owner is None:
        yield Problem((*place, "owner"), f"{name} is land, and has no owner.", 'Add an owner, or kind = "sea".')
    if zone.kind in ("sea", "neutral") and zone.owner is not None:
        text = f"{name} is {zone.kind}, and so can have no owner."
        yield Problem((*place, "owner"), text, "Take out its owner or its kind.")
    if zone.kind == "sea" and (zone.city or zone.value):
        text = f"{name} is sea, which nobody can hold, and so can have no value or city."
        yield Problem((*place, "city" if zone.city else "value"), text, "Take it out.")
    yield from unknown((*place, "owner"), zone.owner, powers, "a power")
    yield from unknown((*place, "original_owner"), zone.original_owner, powers, "a power")
    for power in zone.units:
        yield from unknown((*place, "units", power), power, powers, "a power")


def _borders(scenario: Scenario) -> Problems:
    borders = {name: set(zone.borders) for name, zone in scenario.zones.items()}
    strays = {name: [each for each in zone.borders if each not in borders][:3] for name, zone in scenario.zones.items()}
    for name, zone in scenario.zones.items():
        place = ("zones", name, "borders")
        if name in borders[name] or len(borders[name]) < len(zone.borders):
            yield Problem(place, f"{name} borders itself, or another zone twice.", "List each neighbour once.")
        for other in zone.borders:
            if other not in borders:
                yield from unknown(place, other, borders, "a zone")
            elif name not in borders[other] and not nearest(name, strays[other]):  # a misspelling is told once
                text = f"{name} borders {other}, but {other} does not border {name}."
                yield Problem(
                    ("zones", other, "borders"), text, f'Add "{name}" here, or take {other} from its borders.'
                )


def _canals(scenario: Scenario) -> Problems:
    for index, canal in enumerate(scenario.canals):
        place = ("canals", index, "between")
        for name in canal.between:
            yield from _of_kind(scenario, place, name, "sea")
        for name in canal.banks:
            if name not in scenario.zones or scenario.zones[name].kind != "neutral":
                yield from _of_kind(scenario, ("canals", index, "banks"), name, "land")
        if canal.between and all(name in scenario.zones for name in canal.between):
            here, there = canal.between
            if there not in scenario.zones[here].borders:
                yield Problem(place, f"{here} does not border {there}.", "List each among the other's borders.")


def _victory(scenario: Scenario) -> Problems:
    for index, way in enumerate(scenario.victory):
        yield from unknown(("victory", index, "team"), way.team, scenario.teams, "a team")
        if any((way.by, way.team) == (earlier.by, earlier.team) for earlier in scenario.victory[:index]):
            text = f"The same teams can already win by {way.by}."
            yield Problem(("victory", index), text, "Keep the one with the lower need.")
            continue
        for team in scenario.teams:
            most = custom.attainable(scenario, way, team)
            if way.team in (None, team) and most < (way.need or 1):
                text = f"The {scenario.teams[team]} can never win by {way.by}: there are only {most} to be had."
                yield Problem(("victory", index, "need"), text, "Lower the need, or add more to the board.")
                break


def _drawing(scenario: Scenario) -> Problems:
    drawing, bundled = scenario.drawing, {path.stem: path for path in sorted(DRAWINGS.glob("*.json"))}
    if isinstance(drawing, Drawing):
        for name in drawing.zones:
            yield from unknown(("drawing", "zones", name), name, scenario.zones, "a zone")
        for index, link in enumerate(drawing.links):
            for name in link.between:
                yield from unknown(("drawing", "links", index), name, scenario.zones, "a zone")
    elif drawing in bundled:
        drawing = msgspec.json.decode(bundled[drawing].read_bytes(), type=Drawing)
    else:
        yield from unknown(("drawing",), drawing, bundled, "a bundled drawing")
        return
    if missing := [name for name in scenario.zones if name not in drawing.zones]:
        text = f"The drawing has no shape for {listed(missing)}."
        yield Problem(("drawing",), text, "Take the drawing out, and one will be laid out from the borders.")
