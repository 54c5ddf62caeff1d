"""How much one request may hold. docs/limits.md sets each figure beside real use."""

from typing import Any

import msgspec

from blindplay.engine.errors import Malformed
from blindplay.engine.rules import MOST_ORDERS

MOST_VALUES = 50_000
MOST_LEVELS = 16
MOST_ITEMS = MOST_ORDERS
MOST_CHARACTERS = 200
MOST_PROSE = 20_000
"""For a body's own `text`: a message, a note, or a turn's orders pasted in."""

TOO_DEEP = f"A request's body is nested at most {MOST_LEVELS} levels deep."


def read_json(body: bytes) -> Any:
    """Holds every part of a body to the limits, so that no type of order has to remember them."""
    # Judged before decoding, since a megabyte of empty lists takes twenty in memory.
    if sum(map(body.count, b",[{")) > MOST_VALUES:
        raise Malformed(f"A request's body holds at most {MOST_VALUES} values.")
    try:
        value = msgspec.json.decode(body)
    except RecursionError:
        raise Malformed(TOO_DEEP) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Malformed(f"The request's body is not JSON: {error}.") from error
    if isinstance(value, dict) and isinstance(prose := value.get("text"), str):
        _check_text(prose, MOST_PROSE)
        _check({**value, "text": ""}, MOST_LEVELS)
    else:
        _check(value, MOST_LEVELS)
    return value


def _check(value: object, levels: int) -> None:
    if isinstance(value, str):
        _check_text(value, MOST_CHARACTERS)
    elif isinstance(value, list | dict):
        if not levels:
            raise Malformed(TOO_DEEP)
        if len(value) > MOST_ITEMS:
            raise Malformed(f"A batch, or any other list, holds at most {MOST_ITEMS} items.")
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(part, levels - 1)


def _check_text(text: str, most: int) -> None:
    if len(text) > most:
        raise Malformed(f"A text holds at most {most} characters.")
    if "\0" in text:  # PostgreSQL cannot store it
        raise Malformed("A text cannot hold the null character.")
