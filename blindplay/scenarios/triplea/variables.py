"""A game file's variables: lists of names, and attachments that repeat for each name of a list."""

import math
import re
from collections.abc import Iterator, Mapping
from itertools import product

from blindplay.engine.errors import Malformed
from blindplay.scenarios.problems import shown
from blindplay.scenarios.triplea.document import Node

MOST_CHARACTERS = 20_000_000
"""That variables may add to a file."""
ITEM = 20
"""What each name, attachment or option that they make counts for, besides its text."""

REPEATED = re.compile(r"@[^@]++@")

Bound = Mapping[str, str]
"""The names that `@variable@` stands for in one repeat."""


def uses_blank(text: str, bound: Bound) -> bool:
    """TripleA leaves such an option out of that repeat."""
    return bool(bound) and any(bound.get(name) == "" for name in REPEATED.findall(text))


class Variables:
    def __init__(self, root: Node) -> None:
        self._left = MOST_CHARACTERS
        self._lists: dict[str, list[str]] = {}
        for variable in root.all("variablelist/variable"):
            names: list[str] = []
            for element in variable.all("element"):
                more = self._lists.get(element["name"], [element["name"]])
                self._spend(sum(map(len, more)) + ITEM * len(more))
                names += more
            self._lists[f"${variable['name']}$"] = names

    def repeats(self, attachment: Node) -> Iterator[Bound]:
        """Lists joined by `:` advance together, and groups joined by `^` give every pairing."""
        if not attachment["foreach"]:
            yield {}
            return
        size = sum(ITEM + len(option["name"]) + len(option["value"]) for option in attachment.children)
        groups = [self._together(attachment, group.split(":")) for group in attachment["foreach"].split("^")]
        size += ITEM + sum(map(len, attachment.attributes.values()))
        self._spend(size * math.prod(map(len, groups)))
        for pairing in product(*groups):
            yield {name: value for group in pairing for name, value in group.items()}

    def _together(self, attachment: Node, names: list[str]) -> list[Bound]:
        for name in names:
            if name not in self._lists:
                raise Malformed(f"Line {attachment.line} repeats for each of {shown(name)}, which is not a variable.")
            if len(self._lists[name]) != len(self._lists[names[0]]):
                raise Malformed(f"Line {attachment.line} repeats for variables of different lengths.")
            self._spend(ITEM * len(self._lists[name]))
        keys = [f"@{name.strip('$')}@" for name in names]
        return [dict(zip(keys, row, strict=True)) for row in zip(*map(self._lists.__getitem__, names), strict=True)]

    def fill(self, text: str, bound: Bound) -> str:
        if bound:
            text = REPEATED.sub(lambda name: self._counted(bound.get(name[0], name[0])), text)
        return re.sub(r"\$[^$]++\$", lambda name: self._counted(":".join(self._lists.get(name[0], [name[0]]))), text)

    def _counted(self, text: str) -> str:
        self._spend(len(text))
        return text

    def _spend(self, characters: int) -> None:
        self._left -= characters
        if self._left < 0:
            raise Malformed(f"Its variables come to more than the limit of {MOST_CHARACTERS:,} characters.")
