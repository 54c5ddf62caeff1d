"""The notation's paths and lists of units, which can name owners, cargo and the second of two like units."""

import re
from dataclasses import dataclass

from blindplay.engine.errors import Malformed
from blindplay.strategic.units import RESERVE
from blindplay.typed import names
from blindplay.typed.spelling import match

STACK = re.compile(r"(?P<power>\D+?)?\s*(?P<count>\d{1,3})\s*(?P<type>[^\[#]+?)(#(?P<nth>\d+))?\s*(\[(?P<cargo>.*)\])?")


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


class Names(names.Names):
    def zone(self, text: str) -> str:
        if text.strip().casefold() == "reserve":
            return RESERVE
        return self.zones.find(text)

    def path(self, text: str) -> list[str]:
        return [self.zone(zone) for zone in re.split(r"-?>|→", text)] if text.strip() else []

    def power(self, text: str) -> str:
        return self.powers.find(text)

    def team(self, text: str) -> str:
        return match(text, self.rules.teams, "team")

    def type(self, text: str) -> str:
        return self.types.find(text)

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
