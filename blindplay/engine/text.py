"""Text files as editors save them."""

import codecs
import re
from pathlib import Path

from blindplay.engine.errors import Malformed

MOST_BYTES = 2_000_000
END_OF_FILE = "\x1a"
"""Old Windows tools end a file with it."""
INNER_FORMULA = re.compile(r"""(?<=[;\t])(?=[\s"]*[-=+@'])""")


def read_bytes(path: str | Path, most: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > most:
        raise Malformed(f"{path} is larger than the limit of {most:,} bytes.")
    return data


def read_text(path: str | Path, most: int = MOST_BYTES) -> str:
    return decode(read_bytes(path, most))


def decode(data: bytes, code_page: str = "cp1252") -> str:
    """UTF-8 or UTF-16 with or without a mark, or else the code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        encoding = "utf-16-le" if data[1:2] == b"\0" else "utf-16-be" if data[:1] == b"\0" else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode(code_page, errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ").removesuffix(END_OF_FILE)


def without_inner_formulas(cell: str) -> str:
    """A spreadsheet that expects semicolons or tabs splits a CSV cell at them, so what follows is marked as text."""
    return INNER_FORMULA.sub("'", cell)
