"""Letters as files: plain text, forum BBCode and CSV."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from blindplay.engine.text import without_inner_formulas
from spy.letters import Letter

Cells = tuple[str | int | None, ...]

COLUMNS = ("Number", "Round", "Turn", "Kind", "Zone", "Source", "Unit", "At least", "At most", "Text", "Rule")
NO_TAGS = str.maketrans("[]", "\N{FULLWIDTH LEFT SQUARE BRACKET}\N{FULLWIDTH RIGHT SQUARE BRACKET}")
"""Forums agree on no way to escape a bracket."""


def plain_text(title: str, letters: Sequence[Letter]) -> str:
    lines = [title]
    for turn, told in _turns(letters):
        lines += ["", turn, "-" * len(turn)]
        for letter in told:
            lines += [f"* {_said(letter)}", *(f"  {line}" for line in [*letter.remarks, *letter.dice])]
    return "\n".join([*lines, ""])


def bbcode(title: str, letters: Sequence[Letter]) -> str:
    lines = [f"[b]{title.translate(NO_TAGS)}[/b]"]
    for turn, told in _turns(letters):
        lines += ["", f"[u]{turn.translate(NO_TAGS)}[/u]", "[list]"]
        for letter in told:
            lines.append(f"[*]{_said(letter).translate(NO_TAGS)}")
            lines += [f"[i]{line.translate(NO_TAGS)}[/i]" for line in [*letter.remarks, *letter.dice]]
        lines.append("[/list]")
    return "\n".join([*lines, ""])


def spreadsheet(title: str, letters: Sequence[Letter]) -> str:
    """A row for each type of unit seen, with its band as two numbers: Excel would take "3-5" for a date."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for letter in letters:
        notice, sighting = letter.notice, letter.notice.sighting
        about = (notice.number, notice.date.round, notice.date.label, letter.kind, notice.zone)
        source = sighting.source if sighting else None
        units: list[Cells] = [(seen.type, seen.low, seen.high) for seen in sighting.units] if sighting else []
        text = " ".join([notice.text, *letter.remarks])
        for unit in units or [(None, None, None)]:
            writer.writerow(map(_cell, (*about, source, *unit, text, notice.rule)))
    return "\N{BYTE ORDER MARK}" + file.getvalue()  # or Excel would not read it as UTF-8


class Format(NamedTuple):
    write: Callable[[str, Sequence[Letter]], str]
    media_type: str
    suffix: str


FORMATS = {
    "text": Format(plain_text, "text/plain", "txt"),
    "bbcode": Format(bbcode, "text/plain", "bbcode.txt"),
    "csv": Format(spreadsheet, "text/csv", "csv"),
}


def _turns(letters: Sequence[Letter]) -> Iterator[tuple[str, Iterator[Letter]]]:
    for label, told in groupby(letters, lambda letter: letter.notice.date.label):
        yield label[:1].upper() + label[1:], told


def _said(letter: Letter) -> str:
    notice = letter.notice
    return f"{notice.text} ({notice.rule})" if notice.rule else notice.text


def _cell(value: str | int | None) -> str | int | None:
    """Text that does not start with a letter could be taken for a formula, a number or a date."""
    if not (isinstance(value, str) and value):
        return value
    return without_inner_formulas(value if value[0].isalpha() else f"'{value}")
