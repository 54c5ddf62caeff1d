"""Text files as editors and spreadsheets save them."""

import codecs
from pathlib import Path

from blindplay.engine.errors import Malformed

MOST_BYTES = 2_000_000


def read_bytes(path: str | Path) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise Malformed(f"{path} is larger than the limit of {MOST_BYTES:,} bytes.")
    return data


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16 with or without a mark, or the Windows code page. Every line ends in a line feed."""
    if len(data) > MOST_BYTES:
        raise Malformed(f"This file is larger than the limit of {MOST_BYTES:,} bytes.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        encoding = "utf-16-le" if data[1:2] == b"\0" else "utf-16-be" if data[:1] == b"\0" else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
