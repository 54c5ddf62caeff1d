"""What is wrong with a scenario: where, and what to do about it."""

import json
import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from itertools import islice

from msgspec import Struct

from blindplay.engine.errors import Malformed
from blindplay.strategic.scenario import LONGEST_NAME

Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

MOST_PROBLEMS = 100
"""Each may cost a search for the name that was meant."""
MOST_LISTED = 12


class Problem(Struct, frozen=True):
    place: Place
    text: str
    suggestion: str
    line: int | None = None

    def __str__(self) -> str:
        where = ", ".join(filter(None, [f"line {self.line}" * bool(self.line), dotted(self.place)]))
        return f"{where or 'the file'}: {self.text} {self.suggestion}"


class Faulty(Malformed):
    def __init__(self, name: str, problems: list[Problem]) -> None:
        count = "1 problem" if len(problems) == 1 else f"{len(problems)} problems"
        more = " or more" * (len(problems) >= MOST_PROBLEMS)
        super().__init__("\n".join([f"{name} has {count}{more}:", *map(str, problems)]))
        self.problems = problems


def first(problems: Iterable[Problem]) -> list[Problem]:
    return list(islice(problems, MOST_PROBLEMS))


def key(name: str) -> str:
    """As TOML writes it."""
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else json.dumps(name, ensure_ascii=False)


def dotted(place: Place) -> str:
    """Lists count from 1, as their authors do."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{key(part[:LONGEST_NAME])}" for part in place)
    return "".join(parts).removeprefix(".")


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= LONGEST_NAME else text[:LONGEST_NAME] + "…"


def nearest(name: str, names: Iterable[str]) -> str | None:
    by_spelling = {each.casefold(): each for each in names}
    found = get_close_matches(name[:LONGEST_NAME].casefold(), by_spelling, 1, 0.65)
    return by_spelling[found[0]] if found else None


def choose(name: str, names: Collection[str]) -> str:
    """A suggestion for a name that should have been one of these."""
    if meant := nearest(name, names):
        return f"Did you mean {meant!r}?"
    return f"Use one of: {listed(names)}." if names else "There is none to choose from: add one, or take this out."


def listed(names: Iterable[str], most: int = MOST_LISTED) -> str:
    names = list(names)
    return (
        ", ".join(names) if len(names) <= most else f"{', '.join(names[: most - 1])} and {len(names) - most + 1} more"
    )
