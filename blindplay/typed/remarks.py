"""What may be passed over in a line. Whatever could change an order must be understood, or else refused."""

import re

from blindplay.engine.errors import Malformed
from blindplay.typed.names import COUNTS, Names, tokens
from blindplay.typed.spelling import ANY, EXACT, INITIALS, PREFIX, folded, quoted

BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
CAVEATS = re.compile(
    r"\b(?:all|both|each|half|rest|twice|back|returns?|except|but|only|not|never|don|without|minus|less|leav(?:e|es|ing)"
    r"|keep\w*|stay\w*|if|unless|or|maybe|instead|cancel\w*|ignore|skip|undo|scratch|later|next)\b"
)
SIGNS = ",+&/;:→←.!'\u2019-()[]\u00d7"
"""Those that are read, and those that mean nothing."""


def check_signs(text: str) -> None:
    if stray := next((each for each in folded(text) if not (each.isalnum() or each in f" {SIGNS}")), None):
        raise Malformed(f"The sign {quoted(stray)} is not understood here. A comment goes after '#'.")


def check_remark(names: Names, remark: str) -> None:
    counts = any(word.isdecimal() or word in COUNTS.keys() - {"a", "an"} for word in tokens(remark))
    if counts or CAVEATS.search(folded(remark)) or has_unit(names, remark) or has_zone(names, remark):
        raise unclear(remark)


def unclear(remark: str) -> Malformed:
    return Malformed(
        f"{quoted(remark.lstrip('→ '))} may change the order. Work it in, or put it after '#' as a comment."
    )


def has_unit(names: Names, text: str) -> bool:
    return any(names.types.candidates(word, EXACT) for word in tokens(text))


def has_zone(names: Names, text: str) -> bool:
    """The shorter a word, the better it must fit."""
    words = [word for word in tokens(text) if word.isalpha() and not names.types.candidates(word, EXACT)]
    ways = {1: EXACT, 2: INITIALS, 3: PREFIX}
    return "sz" in words or any(names.zones.candidates(word, ways.get(len(word), ANY)) for word in words)
