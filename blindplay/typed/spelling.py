"""Finding the name that was meant, whatever its letter case, accents and punctuation, and however cut short."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from blindplay.engine.errors import Malformed

LONGEST = 80
"""No name is longer, which bounds the cost of looking for one."""
MOST_LISTED = 8


def folded(text: str) -> str:
    """In lower case, without accents or invisible characters."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return repr(text if len(text) <= LONGEST else text[:LONGEST] + "…")


class Spelling(NamedTuple):
    """Numbers are kept apart, since they may stand anywhere and are never cut short."""

    words: tuple[str, ...]
    letters: str
    numbers: tuple[int, ...]


@lru_cache(maxsize=4096)
def _spelling(name: str) -> Spelling:
    text = re.sub(r"\bs\.? ?s\.? ?r\b|\bthe\b|['\u2019]", "", folded(name))
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<![^\W\d])sz(?![^\W\d])", " sea zone ", text))
    return Spelling(tuple(words), "".join(words), tuple(map(int, re.findall(r"\d+", text))))


def _begin(letters: str, words: tuple[str, ...]) -> bool:
    """Whether the letters are the beginnings of these words, one after another: `wrus`."""
    if not letters or not words:
        return not letters
    return any(words[0].startswith(letters[:n]) and _begin(letters[n:], words[1:]) for n in range(1, len(letters) + 1))


def _contracts(letters: str, name: Spelling) -> bool:
    """Every initial, with one letter more from the last word: `fic` for French Indochina."""
    initials = "".join(word[0] for word in name.words)
    return len(initials) > 1 and letters[:-1] == initials and letters[-1] in name.words[-1][1:]


def _as_on_maps(name: Spelling) -> tuple[str, ...]:
    """Its words as a label would shorten them: `NW Europe`, `Wake Sea`."""
    return tuple(re.sub(r"\bislands?\b|(?<=north|south)(?=east|west)", " ", " ".join(name.words)).split())


WAYS: tuple[Callable[[str, Spelling], bool], ...] = (
    lambda letters, name: letters == name.letters,
    lambda letters, name: len(letters) > 1 and letters == "".join(word[0] for word in name.words),
    lambda letters, name: name.letters.startswith(letters),
    lambda letters, name: _begin(letters, name.words),
    lambda letters, name: any(_begin(letters, name.words[n:]) for n in range(1, len(name.words))),
    lambda letters, name: len(letters) > 3 and letters.endswith("s") and letters[:-1] in name.words,
    _contracts,
    lambda letters, name: _begin(letters, _as_on_maps(name)),
)
"""Ways in which typed letters can stand for a name, the surest first."""
EXACT, INITIALS, PREFIX, ANY = 1, 2, 3, len(WAYS)
"""How many of those ways to try."""


class Glossary:
    """The names of one sort of thing. `aliases` gives other names for them, which must be typed in full."""

    def __init__(self, what: str, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self.what = what
        self._names = {name: _spelling(name) for name in names}
        self._aliases = {_spelling(alias).letters: name for alias, name in (aliases or {}).items()}
        self._by_initial: dict[str, dict[str, Spelling]] = {"": self._names}
        """Every way of typing a name begins as one of its words does."""
        for name, each in self._names.items():
            for word in each.words:
                self._by_initial.setdefault(word[0], {})[name] = each

    def candidates(self, text: str, ways: int = ANY) -> list[str]:
        if text in self._names:
            return [text]
        if len(text) > LONGEST:
            return []
        _, letters, numbers = _spelling(text)
        if not letters and not numbers:
            return []
        alike = self._by_initial.get(letters[:1], {})
        names = {name: each for name, each in alike.items() if not numbers or each.numbers == numbers}
        if not numbers and letters in self._aliases and all(each.letters != letters for each in names.values()):
            return [self._aliases[letters]]
        shapes = {each.words: each for each in names.values()}  # sea zones differ only in number
        fitting = ({words for words, each in shapes.items() if fits(letters, each)} for fits in WAYS[:ways])
        found = next(filter(None, fitting), set())
        named = [name for name, each in names.items() if each.words in found]
        ashore = [name for name in named if not name.endswith(" Sea Zone")]
        return ashore if (len(named), len(ashore)) == (2, 1) else named  # a land, and the sea named after it

    def find(self, text: str) -> str:
        found = self.candidates(text.strip())
        if len(found) == 1:
            return found[0]
        if found:
            more = f" and {len(found) - MOST_LISTED} more" if len(found) > MOST_LISTED else ""
            raise Malformed(f"The {self.what} {quoted(text)} could be any of: {', '.join(found[:MOST_LISTED])}{more}.")
        near = self._nearest(text[:LONGEST])
        raise Malformed(f"There is no {self.what} {quoted(text)}." + (f" Did you mean {near}?" if near else ""))

    def _nearest(self, text: str) -> str | None:
        plain = {name: each for name, each in self._names.items() if not each.numbers}
        known = {word: name for name, each in plain.items() for word in each.words} | self._aliases
        known |= {each.letters: name for name, each in plain.items()}
        near = difflib.get_close_matches(_spelling(text).letters, known, n=1, cutoff=0.72)
        return known[near[0]] if near else None


def match(text: str, names: Iterable[str], what: str) -> str:
    return Glossary(what, names).find(text)
