"""Scenario files: reading and checking them, and the bundled boards."""

import codecs
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from blindplay.engine.errors import Malformed
from blindplay.strategic.scenario import Scenario

FORMAT = 1
MOST_BYTES = 2_000_000
TEAM_ID = re.compile(r"(?!moderator$)[a-z][a-z0-9]{0,19}")


@cache
def bundled(name: str) -> Scenario:
    return read(Path(__file__).parent / "boards" / f"{name}.toml")


def read_text(path: str | Path) -> str:
    """A text file as editors save it: UTF-8 or UTF-16 with or without a mark, or the Windows code page."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise Malformed(f"{path} is larger than the limit of {MOST_BYTES:,} bytes.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        encoding = "utf-16-le" if data[1:2] == b"\0" else "utf-16-be" if data[:1] == b"\0" else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def read(path: str | Path) -> Scenario:
    try:
        scenario = msgspec.toml.decode(read_text(path), type=Scenario)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Malformed(f"{path} is not a scenario: {error}.") from error
    if problems := list(_problems(scenario)):
        raise Malformed("\n".join([f"{path} has faults:", *problems]))
    return scenario


def _problems(scenario: Scenario) -> Iterator[str]:
    zones, powers = scenario.zones, [power.name for power in scenario.powers]
    if scenario.format != FORMAT:
        yield f"It is in format {scenario.format}, and this Blindplay reads format {FORMAT}."
    if len(scenario.teams) < 2:
        yield "It needs two teams or more."
    for team in scenario.teams:
        if not TEAM_ID.fullmatch(team):
            yield f"The team id {team!r} must be up to 20 small letters and digits, and not 'moderator'."
        if team not in (power.team for power in scenario.powers):
            yield f"The team {team} has no power."
    for power in scenario.powers:
        if powers.count(power.name) > 1:
            yield f"The power {power.name} is listed twice."
        if power.team not in scenario.teams:
            yield f"{power.name} is on the team {power.team!r}, which is not among the teams."
        if power.capital is not None and (power.capital not in zones or zones[power.capital].kind != "land"):
            yield f"The capital of {power.name}, {power.capital!r}, is not a territory."
        if power.led_by is not None:
            if not any(
                each.name == power.led_by and each.team == power.team and not each.led_by for each in scenario.powers
            ):
                yield f"{power.name} is led by {power.led_by!r}, which is not an ally with a turn of its own."
            if power.capital or power.ipcs:
                yield f"{power.name} is led by another power, and so can have no capital or IPCs."
    for name, zone in zones.items():
        if not name:
            yield "A zone has no name."
        if zone.kind != "impassable" and (zone.kind == "land") != (zone.owner is not None):
            yield f"{name} must have an owner if it is land, and none if it is sea or neutral."
        for power_name in (zone.owner, zone.original_owner, *zone.units):
            if power_name is not None and power_name not in powers:
                yield f"{name} names {power_name!r}, which is not a power."
        for other in zone.borders:
            if other not in zones or other == name:
                yield f"{name} borders {other!r}, which is not another zone."
            elif name not in zones[other].borders:
                yield f"{name} borders {other}, but {other} does not border {name}."
    for canal in scenario.canals:
        for names, kind in ((canal.between, "sea"), (canal.banks, "land")):
            for name in names:
                if name not in zones or zones[name].kind != kind:
                    yield f"The {canal.name} names {name!r}, which is not a {kind} zone."
