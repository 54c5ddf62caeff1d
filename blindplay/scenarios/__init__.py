"""Scenario files: reading and checking them, and the bundled boards."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from blindplay.engine.text import read_text
from blindplay.scenarios import forces, limits, sense
from blindplay.scenarios.forces import Packs
from blindplay.scenarios.problems import Faulty, Place, Problem, first
from blindplay.scenarios.shape import Fitter
from blindplay.scenarios.syntax import Source
from blindplay.scenarios.writing import write
from blindplay.strategic.scenario import Scenario

__all__ = ["Faulty", "bundled", "check", "parse", "read_text", "write"]

BOARDS = Path(__file__).with_name("boards")


@cache
def bundled(name: str) -> Scenario:
    return msgspec.toml.decode((BOARDS / f"{name}.toml").read_bytes(), type=Scenario)


def parse(text: str, packs: Packs, name: str = "The scenario") -> Scenario:
    """Raises `Faulty` with every problem, in the order of their lines."""
    source = Source(text)
    data, problems = source.read()
    if data is not None:
        unread, fitter = {problem.place for problem in problems}, Fitter()
        scenario = fitter.scenario(data)
        problems += _outside(unread, iter(fitter.problems))
        if not any(map(_defines_names, spoilt := unread | fitter.spoilt)):
            problems = first(problems + _outside(spoilt, _problems(scenario, packs)))
        if not problems:
            return scenario
    placed = [msgspec.structs.replace(each, line=each.line or source.line(each.place)) for each in problems]
    raise Faulty(name, sorted(placed, key=lambda each: each.line or 0))


def check(scenario: Scenario, packs: Packs, name: str = "The scenario") -> None:
    """Holds one that came from no file to the same standard."""
    fitter = Fitter()
    fitter.scenario(msgspec.json.decode(msgspec.json.encode(scenario)))
    if problems := fitter.problems or first(_problems(scenario, packs)):
        raise Faulty(name, problems)


def _problems(scenario: Scenario, packs: Packs) -> Iterator[Problem]:
    if too_large := list(limits.problems(scenario)):
        yield from too_large
    else:
        yield from sense.problems(scenario)
        yield from forces.problems(scenario, packs)


def _defines_names(place: Place) -> bool:
    """Without it, every use of those names would be a problem."""
    return place in (("teams",), ("powers",), ("zones",)) or place[::2] == ("powers", "name")


def _outside(spoilt: set[Place], problems: Iterator[Problem]) -> list[Problem]:
    """Those that are not the mere consequence of another."""
    return [each for each in first(problems) if spoilt.isdisjoint(each.place[:n] for n in range(len(each.place) + 1))]
