"""Names as people type them: any letter case, `sz5`, initials, or just enough of the beginning."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from blindplay.engine.errors import Malformed
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import RESERVE

STACK = re.compile(r"(?P<power>\D+?)?\s*(?P<count>\d{1,3})\s*(?P<type>[^\[#]+?)(#(?P<nth>\d+))?\s*(\[(?P<cargo>.*)\])?")


def match(text: str, names: Iterable[str], what: str) -> str:
    names, wanted = list(names), " ".join(text.casefold().split())
    for fits in (
        lambda name: name == wanted,
        lambda name: " " in name and "".join(word[0] for word in name.split()) == wanted and what == "power",
        lambda name: name.startswith(wanted),
    ):
        found = [name for name in names if wanted and fits(name.casefold())]
        if len(found) == 1:
            return found[0]
        if found:
            raise Malformed(f"The {what} {text.strip()!r} could be any of: {', '.join(found)}.")
    raise Malformed(f"There is no {what} {text.strip()!r}.")


def split(text: str, separator: str) -> list[str]:
    """Separators within brackets do not count."""
    return [
        part.strip() for part in re.findall(rf"(?:[^{separator}\[(]|\[[^\]]*\]?|\([^)]*\)?)+", text) if part.strip()
    ]


def number(text: str) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,6}\s*", text):
        raise Malformed(f"{text.strip()!r} is not a whole number.")
    return int(text)


@dataclass(frozen=True)
class Some:
    """Some units of one type."""

    count: int
    type: str
    power: str | None
    nth: int
    """Skip this many that would also do."""
    cargo: list["Some"]


class Names:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules

    def zone(self, text: str) -> str:
        if text.strip().casefold() == "reserve":
            return RESERVE
        return match(re.sub(r"(?i)^\s*sz\s*", "Sea Zone ", text), self.rules.board.zones, "zone")

    def path(self, text: str) -> list[str]:
        return [self.zone(zone) for zone in re.split(r"-?>|→", text)] if text.strip() else []

    def power(self, text: str) -> str:
        return match(text, self.rules.powers, "power")

    def team(self, text: str) -> str:
        return match(text, self.rules.teams, "team")

    def type(self, text: str) -> str:
        plurals = {kind.counted(2)[2:].casefold(): name for name, kind in self.rules.types.items()}
        wanted = text.strip().casefold()
        return plurals.get(wanted) or match("sub" if wanted == "subs" else text, self.rules.types, "unit type")

    def units(self, text: str, power: str | None = None) -> list[Some]:
        """`Germany 1 transport [2 infantry], 1 destroyer, Japan 1 sub`: a power holds until the next is named."""
        found = []
        for part in split(text, ",") if text.strip().casefold() != "nothing" else ():
            stack = STACK.fullmatch(part)
            if not stack:
                raise Malformed(f"{part!r} is not a number and a unit type, such as '2 infantry'.")
            power = self.power(stack["power"]) if stack["power"] else power
            cargo = self.units(stack["cargo"], power) if stack["cargo"] else []
            found.append(Some(int(stack["count"]), self.type(stack["type"]), power, int(stack["nth"] or 1) - 1, cargo))
        return found
