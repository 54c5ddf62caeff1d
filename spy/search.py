"""Searching letters. It is done here, not in SQL, so that every database finds the same ones."""

import re
import unicodedata

from spy.letters import Letter

UNSPOKEN = re.compile("[.'\u2019\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
"""Dots, apostrophes, accents and the invisible characters that come with pasted text."""
TERM = re.compile(r'["\u201c][^"\u201d]*["\u201d]|\b(?:round|zone)\s+\d+\b|\S+')
SEA_ZONE = re.compile(r"\bsz\s*(?=\d)")


class Search:
    """Every term must begin a word of the letter, and a number must be a whole one. Quoted words are one term."""

    def __init__(self, text: str) -> None:
        terms = (_words(term) for term in TERM.findall(SEA_ZONE.sub("zone ", _folded(text))))
        self.terms = [f" {term} " if term[-1].isdigit() else f" {term}" for term in terms if term]

    def finds(self, letter: Letter) -> bool:
        notice = letter.notice
        shown = [notice.date.label, letter.kind, notice.zone, notice.text, notice.rule, *letter.remarks]
        words = " | ".join(_words(_folded(part)) for part in shown if part)
        return all(term in f" {words} " for term in self.terms)


def _folded(text: str) -> str:
    return UNSPOKEN.sub("", unicodedata.normalize("NFKD", text).casefold())


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text))
