"""One game's zones, powers and unit types, and lists of units, as players write them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from blindplay.engine.errors import Malformed
from blindplay.strategic.rulebook import Rulebook
from blindplay.typed.spelling import ANY, EXACT, PREFIX, Glossary, folded, quoted

SYNONYMS = (
    "infantry inf man men paratrooper para",
    "artillery art arty rtl",
    "tank armour armor arm tnk panzer",
    "aagun aa aaa antiaircraft antiaircraftgun flak",
    "factory ic industrialcomplex complex",
    "fighter ftr fig fgt",
    "bomber bmb bmr bmbr bom",
    "transport trn trans tranny trannies trns tpt tp tt ap",
    "submarine sub ss uboat",
    "destroyer dd des dst",
    "cruiser ca cru crs cl",
    "carrier cv ac aircraftcarrier",
    "battleship bb bs",
    "landmine minefield landminefield",
)
"""A unit type that has one of these names has the rest of its row too."""
PEOPLES = (
    "sovietunion russia russian russians soviet soviets ussr",
    "germany german germans",
    "unitedkingdom uk britain british",
    "japan japanese",
    "italy italian italians",
    "china chinese",
    "unitedstates us usa america american americans",
)
"""The same for powers."""
NUMERALS = "no one two three four five six seven eight nine ten eleven twelve"
COUNTS = {word: count for count, word in enumerate(NUMERALS.split())} | {"a": 1, "an": 1}
JOINS = (",", "+", "&", "/", ";", "and", "with")
MOST = 1000
LONGEST_TYPE = 3
"""In words."""


def tokens(text: str) -> list[str]:
    """Words, numbers and the signs that join them."""
    return re.findall(r"[^\W\d_]+|\d+|[,+&/;:→←]", re.sub(r"[\u00d7*]", " x ", folded(text)))


class Wanted(NamedTuple):
    type: str
    amount: int | None
    """None for all that there are."""


class Names:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        zones = rules.board.zones
        self.zones = Glossary("zone", zones, {zone.city: name for name, zone in zones.items() if zone.city})
        self.powers = Glossary("power", rules.powers, _synonyms(rules.powers, PEOPLES))
        self.nicknames = _synonyms(rules.types, SYNONYMS)
        self.nicknames |= {word + "s": name for word, name in self.nicknames.items()}
        self.nicknames |= {kind.counted(2)[2:]: name for name, kind in rules.types.items()}
        self.types = Glossary("unit type", rules.types, self.nicknames)

    def counts(self, text: str) -> list[tuple[str, int]]:
        """`3 inf, 1 arm` as types and numbers, in the order written."""
        return counted(tokens(text), self.types)


def counted(words: list[str], things: Glossary) -> list[tuple[str, int]]:
    """A list of things with their numbers, and nothing else."""
    wanted, rest = leading(words, things, loosely=True)
    if rest:
        raise unreadable(rest, things)
    if any(amount is None for _, amount in wanted):
        raise Malformed(f"Give a number for each {things.what}.")
    return [(name, amount) for name, amount in wanted if amount]


def leading(words: list[str], things: Glossary, *, loosely: bool = False) -> tuple[list[Wanted], list[str]]:
    """The list with which some words begin, and the words that follow it."""
    found: list[Wanted] = []
    at = 0
    while True:
        start = at
        while at < len(words) and words[at] in JOINS:
            at += 1
        stack = _stack(words[at : at + LONGEST_TYPE + 4], things, loosely=loosely)
        bare = stack and stack[1] == 1 and found and at == start  # as in `2 inf Trans-Jordan`
        if stack is None or (bare and not loosely):
            return found, words[at:]
        found.append(stack[0])
        at += stack[1]


def unreadable(words: list[str], things: Glossary) -> Malformed:
    """Why these words do not begin a list."""
    stack = re.split(r" [,+&/;:→]|(?<=\D) \d", " ".join(words[: LONGEST_TYPE + 2]))[0]
    if name := re.sub(r"^\d+ ?(x\b)?", "", stack):
        try:
            things.find(name)
        except Malformed as refusal:
            return refusal
    return Malformed(f"{quoted(stack)} is not a number followed by a {things.what}.")


def _stack(words: list[str], things: Glossary, *, loosely: bool) -> tuple[Wanted, int] | None:
    """One thing with its number, and how many words they take. Where a zone might stand, names are read strictly."""
    first = words[0] if words else ""
    numbered = first.isdecimal() or first in COUNTS or first == "all"
    at = numbered + (numbered and words[1:2] in (["x"], ["the"]))
    if words[at : at + 1] == ["in"] and not loosely:  # `sub sz 8 in ...` has no infantry
        return None
    for end in range(min(len(words), at + LONGEST_TYPE), at, -1):
        name = words[at:end]
        found = things.candidates(" ".join(name), ANY if loosely else PREFIX if numbered else EXACT)
        if len(found) == 1 and all(map(str.isalpha, name)) and (len(name) == 1 or len(name[-1]) > 1):
            if numbered:
                return Wanted(found[0], None if first == "all" else _count(first)), end
            if words[end : end + 1] == ["x"] and "".join(words[end + 1 : end + 2]).isdecimal():
                return Wanted(found[0], _count(words[end + 1])), end + 2
            return Wanted(found[0], None if _is_plural(" ".join(name), things) else 1), end
    return None


def _is_plural(name: str, things: Glossary) -> bool:
    """`tanks`, but neither `ss` nor `rockets`, which have no singular."""
    singulars = (re.sub(*ending, name) for ending in (("s$", ""), ("ies$", "y"), ("^men$", "man")))
    return any(each != name and things.candidates(each, EXACT) for each in singulars)


def _count(word: str) -> int:
    if word in COUNTS:
        return COUNTS[word]
    if len(word) > 6 or int(word) > MOST:
        raise Malformed(f"{quoted(word)} is too many: the most is {MOST}.")
    return int(word)


def _synonyms(names: Iterable[str], rows: Iterable[str]) -> dict[str, str]:
    by_word = {word: row.split() for row in rows for word in row.split()}
    return {word: name for name in names for word in by_word.get("".join(tokens(name)), ())}
