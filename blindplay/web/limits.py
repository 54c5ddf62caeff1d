"""How much one request may hold. docs/limits.md sets each figure beside real use."""

from typing import Any

import msgspec

from blindplay.engine.errors import Malformed
from blindplay.engine.rules import MOST_ORDERS

MOST_VALUES = 50_000
MOST_LEVELS = 16
MOST_ITEMS = MOST_ORDERS
MOST_CHARACTERS = 200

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
    _check(value, MOST_LEVELS)
    return value


def _check(value: object, levels: int) -> None:
    if isinstance(value, str):
        if len(value) > MOST_CHARACTERS:
            raise Malformed(f"A text holds at most {MOST_CHARACTERS} characters.")
        if "\0" in value:  # PostgreSQL cannot store it
            raise Malformed("A text cannot hold the null character.")
    elif isinstance(value, list | dict):
        if not levels:
            raise Malformed(TOO_DEEP)
        if len(value) > MOST_ITEMS:
            raise Malformed(f"A batch, or any other list, holds at most {MOST_ITEMS} items.")
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(part, levels - 1)
