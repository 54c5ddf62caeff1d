"""A line that buys things: units, dice or whatever else a question lists."""

import re

import msgspec

from blindplay.engine.errors import Malformed
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Item
from blindplay.typed.names import Names, counted, tokens
from blindplay.typed.spelling import EXACT, Glossary

SUMS = re.compile(
    r"(?i)\([^()]*\)|(?:[=$@]|\bfor\b) ?\$?\d+( ?(ipcs?|pus?)\b)?|\b\d+ ?(ipcs?|pus?)\b( left)?"
    r"|→ \d+ ?(?=,|$)|\bsav(e|ing)\b.*"
)
"""The player's own arithmetic."""
FILLERS = "buy buys bought purchase purchases build builds research researches roll rolls die dice for on at : →"


def purchase(names: Names, items: list[Item], text: str) -> list[Order]:
    words = [word for word in tokens(SUMS.sub(" ", text)) if word not in FILLERS.split()]
    power, words = _power(names, words)
    powers = list(dict.fromkeys(item.power for item in items if item.power))
    if power is None and len(powers) > 1:
        raise Malformed(f"Begin the line with the power that buys: {', '.join(powers)}.")
    if power and powers and power not in powers:
        raise Malformed(f"{power} is not buying now.")
    on_offer = {item.type or item.label: item for item in items if power is None or item.power in (None, power)}
    if powers:
        things = Glossary("unit type", [*names.rules.types, *on_offer], names.nicknames)
    else:
        things = Glossary("item", on_offer)
    orders = []
    for name, count in counted(words, things):
        if name not in on_offer:
            raise Malformed(f"No {name} can be bought now.")
        orders.append({**msgspec.to_builtins(on_offer[name].order), "count": count})
    return names.rules.read_orders(orders)


def _power(names: Names, words: list[str]) -> tuple[str | None, list[str]]:
    for end in (3, 2, 1):
        if all(map(str.isalpha, words[:end])) and (found := names.powers.candidates(" ".join(words[:end]), EXACT)):
            return found[0], words[end:]
    return None, words
