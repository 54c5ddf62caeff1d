"""A game file's XML as a tree, read within limits and with no entity ever expanded."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NoReturn
from xml.parsers import expat

from blindplay.engine.errors import Malformed
from blindplay.engine.text import decode
from blindplay.scenarios.sense import UNPRINTABLE

DEEPEST = 32
MOST_ELEMENTS = 300_000
CODE_PAGE = re.compile(
    rb"\s*<\?xml[^>]{0,80}encoding\s*=\s*.((?:windows-|cp)125\d|iso-8859-(?:[2-9]|1\d)|koi8-[ru]|macroman|"
    rb"shift_jis|euc-(?:jp|kr)|gb(?:k|2312|18030)|big5)\W",
    re.I,
)


@dataclass(slots=True)
class Node:
    """Tags and the names of attributes are in small letters, and in today's spelling."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Node"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def __getitem__(self, attribute: str) -> str:
        return tidy(self.attributes.get(attribute, ""))

    def all(self, path: str) -> Iterator["Node"]:
        tag, _, rest = path.partition("/")
        for child in self.children:
            if child.tag == tag:
                yield from child.all(rest) if rest else [child]

    def first(self, path: str) -> "Node":
        return next(self.all(path), Node(path, {}, self.line))


def tidy(text: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", text).split())


@lru_cache(maxsize=256)
def spelling(word: str) -> str:
    return word.lower().replace("attatch", "attach")


class _Builder:
    def __init__(self, name: str) -> None:
        self.name, self.count, self.skipped = name, 0, 0
        self.open = [Node("", {}, 0)]
        self.parser = expat.ParserCreate("utf-8")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = lambda tag: self.open.pop()
        self.parser.CharacterDataHandler = lambda text: self.open[-1].text.append(text)
        self.parser.EntityDeclHandler = self.parser.AttlistDeclHandler = self._declaration

    def feed(self, data: bytes, *, whole: bool) -> None:
        text = decode(data, _code_page(data))
        self.skipped = text[: len(text) - len(text.lstrip())].count("\n")  # XML allows nothing before its first line
        try:
            self.parser.Parse(text.lstrip().encode(errors="replace"), whole)
        except expat.ExpatError as error:
            self._refuse(f"this is not well-formed XML ({expat.ErrorString(error.code)})")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.count += 1
        if self.count > MOST_ELEMENTS:
            self._refuse(f"it has more than the limit of {MOST_ELEMENTS:,} elements")
        if len(self.open) > DEEPEST:
            self._refuse(f"it is nested deeper than the limit of {DEEPEST} levels")
        node = Node(spelling(tag), {spelling(name): value for name, value in attributes.items()}, self._line)
        self.open[-1].children.append(node)
        self.open.append(node)

    def _declaration(self, *details: object) -> None:
        self._refuse("it declares entities or attributes of its own, which are never expanded. Write them out")

    @property
    def _line(self) -> int:
        return self.parser.CurrentLineNumber + self.skipped

    def _refuse(self, why: str) -> NoReturn:
        raise Malformed(f"{self.name}, line {self._line}: {why}.")


def _code_page(data: bytes) -> str:
    """For a file that is not Unicode. Those that declare Latin-1 mean the Windows code page."""
    if declared := CODE_PAGE.match(data[:200]):
        with suppress(LookupError):
            return codecs.lookup(declared[1].decode()).name
    return "cp1252"


def parse(data: bytes, name: str) -> Node:
    builder = _Builder(name)
    builder.feed(data, whole=True)
    return builder.open[0].children[0]


def opening(data: bytes) -> Node | None:
    """As much of the root as the start of a file holds, up to any fault."""
    builder = _Builder("")
    with suppress(Malformed):
        builder.feed(data, whole=False)
    return next(iter(builder.open[0].children), None)
