"""Tables as spreadsheets save them: any usual separator, columns in any order, a title above and blank rows between."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from blindplay.engine import text
from blindplay.engine.errors import Malformed

SEPARATORS = ",;\t|"
MOST_TITLE_ROWS = 50
MOST_FAULTS = 30
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
INVISIBLE = re.compile("[\0\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
END = "\ud800"
"""No decoded text has it, so it can mark where a file ends."""
FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
FORMULA = ("=", "+", "-", "@")


class Sheet:
    """Its rows are numbered as a spreadsheet shows them. Columns that were not asked for are ignored."""

    def __init__(self, data: bytes, columns: Sequence[str], aliases: Mapping[str, str]) -> None:
        if len(data) > text.MOST_BYTES:
            raise Malformed(f"This file is larger than the limit of {text.MOST_BYTES:,} bytes.")
        if data.startswith(WORKBOOKS):
            raise Malformed("This is a workbook. Save the sheet as CSV, and give that file.")
        self._text, self._aliases = text.decode(data), aliases
        self._faults: list[str] = []
        heads = (
            (separator, number, self._headings(cells), written)
            for separator in SEPARATORS
            for number, cells, written in islice(self._rows(separator), MOST_TITLE_ROWS)
        )
        best = max(heads, key=lambda head: len({*columns} & {*head[2]}), default=(",", 1, [], 0))
        self._separator, self._header_row, self._header, self._written = best
        if missing := [column for column in columns if column not in self._header]:
            lack = f"Row {self._header_row}, the header, lacks the column {', '.join(missing)}."
            lack = lack if len(missing) < len(columns) else "This file has no header row."
            raise Malformed(f"{lack} The columns are: {', '.join(columns)}.")
        if twice := [column for column in columns if self._header.count(column) > 1]:
            raise Malformed(f"Row {self._header_row}, the header, has the column {twice[0]} twice.")
        self._columns = columns

    def rows(self, most: int, *, listed: str | None = None) -> Iterator[tuple[int, dict[str, str]]]:
        """If the column `listed` is the last, it takes in the cells that its own separators split off.

        If it is not, they push the rest along, which may show only as a blank cell too many.
        """
        width, count = len(self._header), 0
        advice = f"Put quotes around a value that has {self._separator!r} in it"
        for number, cells, written in self._rows(self._separator):
            if cells[-1].endswith(END):
                column = self._header[len(cells) - 1] if len(cells) <= width else ""
                self.fault(number, column or str(len(cells)), "a quote is left open, and takes in the rest of the file")
                return
            if number <= self._header_row or self._headings(cells) == self._header:
                continue
            if (count := count + 1) > most:
                raise Malformed(f"This file has more than the limit of {most:,} rows.")
            if self._header[-1] == listed:
                cells[width - 1 :] = [";".join(cells[width - 1 :])]
            row = dict(zip(self._header, [*cells, *[""] * width], strict=False))
            if len(cells) > width:
                self.fault(number, str(len(cells)), f"this cell is beyond the header's last column. {advice}")
            elif listed and written > self._written and self._may_be_split(listed, cells):
                self.fault(number, listed, f"this row has more cells than the header. {advice}")
            elif any(row[column] for column in self._columns):
                yield number, {column: row[column] for column in self._columns}

    def _may_be_split(self, column: str, cells: list[str]) -> bool:
        """Into a column that is ignored. In one that is read, the stray value is a fault of its own."""
        at = self._header.index(column)
        filled = len(cells) > at + 1 and all(cells[at : at + 2])
        return filled and self._separator in ",;" and self._header[at + 1] not in self._columns

    def fault(self, row: int, column: str, what: str) -> None:
        self._faults.append(f"Row {row}, column {column}: {what}.")
        if len(self._faults) >= MOST_FAULTS:
            self._faults.append("There may be more.")
            self.close()

    def close(self) -> None:
        """Refuses the file, if it had faults, with all of them."""
        if self._faults:
            raise Malformed("\n".join(self._faults))

    def _rows(self, separator: str) -> Iterator[tuple[int, list[str], int]]:
        """Without blank rows, or the blank cells that end a row, but with the number of cells written.

        A quote that is left open takes in `END`.
        """
        reader = csv.reader(io.StringIO(f"{self._text}\n{END}"), delimiter=separator, skipinitialspace=True)
        try:
            for number, raw in enumerate(reader, start=1):
                cells = [_clean(cell) for cell in raw]
                while cells and not cells[-1]:
                    cells.pop()
                if cells and raw != [END]:
                    yield number, cells, len(raw)
        except csv.Error as error:
            raise Malformed(f"Line {reader.line_num} cannot be read: {error}. Is a quote left open?") from error

    def _headings(self, cells: list[str]) -> list[str]:
        """Beside a column's proper heading, another word for it heads a column of the user's own."""
        names = ["_".join(re.findall(r"[^\W_]+", cell.casefold())) for cell in cells]
        return [name if self._aliases.get(name) in names else self._aliases.get(name, name) for name in names]


def _clean(cell: str) -> str:
    """Spreadsheets mark text with an apostrophe, or as a formula that is one string.

    Full-width characters become plain ones. NFKC would do more, and make 21 of a 2 with a footnote mark.
    """
    cell = " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).translate(FULL_WIDTH).split())
    cell = cell.replace(";'", ";")
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell.removeprefix("'")


def write(rows: Iterable[Sequence[object]]) -> str:
    """With a byte-order mark, by which Excel knows UTF-8. No cell can be taken for a formula."""
    out = io.StringIO()
    cells = ([text.without_inner_formulas(str(cell)) for cell in row] for row in rows)
    csv.writer(out).writerows(
        [f"'{cell}" if cell.startswith((*FORMULA, "'")) else cell for cell in row] for row in cells
    )
    return "\ufeff" + out.getvalue()
