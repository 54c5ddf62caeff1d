"""One game's zones, powers and unit types, and lists of units, as players write them."""

import re
from typing import NamedTuple

from blindplay.engine.errors import Malformed
from blindplay.strategic.rulebook import Rulebook
from blindplay.typed.spelling import EXACT, PREFIX, Glossary, folded, quoted

SYNONYMS = (
    "infantry inf man men",
    "artillery art arty rtl",
    "tank armour armor arm tnk panzer",
    "aagun aa aaa antiaircraft antiaircraftgun flak",
    "factory ic industrialcomplex complex",
    "fighter ftr fig fgt",
    "bomber bmb bmr bmbr bom",
    "transport trn trans tranny trannies trns tpt tp tt ap",
    "submarine sub ss uboat",
    "destroyer dd des dst",
    "carrier cv ac aircraftcarrier",
    "battleship bb bs",
)
"""A unit type that has one of these names has the rest of its row too."""
NUMERALS = "no one two three four five six seven eight nine ten eleven twelve"
COUNTS = {word: count for count, word in enumerate(NUMERALS.split())} | {"a": 1, "an": 1}
JOINS = (",", "+", "&", "/", ";", "and", "with")
MOST = 1000
LONGEST_TYPE = 3
"""In words."""


def tokens(text: str) -> list[str]:
    """Words, numbers and the signs that join them."""
    return re.findall(r"[^\W\d_]+|\d+|[,+&/;]", re.sub(r"[×*]", " x ", folded(text)))


class Wanted(NamedTuple):
    type: str
    amount: int | None
    """None for all that there are."""


class Names:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        zones = rules.board.zones
        self.zones = Glossary("zone", zones, {zone.city: name for name, zone in zones.items() if zone.city})
        self.powers = Glossary("power", rules.powers)
        self.types = Glossary("unit type", rules.types, _other_names(rules))

    def counts(self, text: str) -> list[tuple[str, int]]:
        """`3 inf, 1 arm` as types and numbers, in the order written."""
        wanted, rest = self.leading_units(tokens(text))
        if rest:
            raise self.not_units(rest)
        if any(count is None for _, count in wanted):
            raise Malformed("Give a number for each type of unit.")
        return [(name, count) for name, count in wanted if count]

    def leading_units(self, words: list[str]) -> tuple[list[Wanted], list[str]]:
        """The units with which some words begin, and the words that follow them."""
        found: list[Wanted] = []
        at = 0
        while True:
            start = at
            while at < len(words) and words[at] in JOINS:
                at += 1
            stack = self._stack(words[at : at + LONGEST_TYPE + 4], opens=at > start or not found)
            if stack is None:
                return found, words[at:]
            found.append(stack[0])
            at += stack[1]

    def not_units(self, words: list[str]) -> Malformed:
        """Why these words do not begin with units."""
        stack = re.split(r" [,+&/;]|(?<=\D) \d", " ".join(words[: LONGEST_TYPE + 2]))[0]
        name = re.sub(r"^\d+ ?(x\b)?", "", stack)
        try:
            self.types.find(name or stack)
        except Malformed as refusal:
            if name:
                return refusal
        return Malformed(f"{quoted(stack)} is not a number and a unit type, such as '2 infantry'.")

    def _stack(self, words: list[str], *, opens: bool) -> tuple[Wanted, int] | None:
        """One type with its number, and how many words they take. `opens` says that nothing else can stand here."""
        first = words[0] if words else ""
        counted = first.isdecimal() or first in COUNTS or first == "all"
        at = counted + (counted and words[1:2] in (["x"], ["the"]))
        for end in range(min(len(words), at + LONGEST_TYPE), at, -1):
            name = words[at:end]
            found = self.types.candidates(" ".join(name), PREFIX if counted or opens else EXACT)
            if len(found) == 1 and all(word.isalpha() for word in name):
                if counted:
                    return Wanted(found[0], None if first == "all" else _count(first)), end
                if words[end : end + 1] == ["x"] and "".join(words[end + 1 : end + 2]).isdecimal():
                    return Wanted(found[0], _count(words[end + 1])), end + 2
                return Wanted(found[0], 1), end
        return None


def _count(word: str) -> int:
    if word in COUNTS:
        return COUNTS[word]
    if len(word) > 6 or int(word) > MOST:
        raise Malformed(f"{quoted(word)} is too many: the most is {MOST}.")
    return int(word)


def _other_names(rules: Rulebook) -> dict[str, str]:
    found = {}
    for name, kind in rules.types.items():
        row = next((row.split() for row in SYNONYMS if "".join(tokens(name)) in row.split()), [])
        found |= dict.fromkeys([*row, *(each + "s" for each in row), kind.counted(2)[2:]], name)
    return found
