"""A line that buys things: units, dice or whatever else a question lists."""

import re

import msgspec

from blindplay.engine.errors import Malformed
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Item
from blindplay.typed.names import COUNTS, Names, counted, tokens
from blindplay.typed.remarks import BRACKETS, check_remark, check_signs
from blindplay.typed.spelling import EXACT, Glossary

MONEY = r"(?:ipcs?|pus?)\b"
SUMS = re.compile(
    rf"(?i)\bsav(?:e|es|ed|ing)\b[: ]*(?:\$?\d+ ?(?:{MONEY})?|(?:the )?rest)(?= ?(?:[,.)]|and\b|$))"
    rf"|\((?:[\d =+x\u00d7$@]|{MONEY}|each|left|total)*\)|(?:[=$@]|\bfor\b) ?\$?\d+( ?{MONEY})?"
    rf"|\b\d+ ?{MONEY}( left)?|→ \d+ ?(?=,|$)"
)
"""The player's own arithmetic."""
DICE = re.compile(r"(?i)\((\d+) (?:die|dice|rolls?)\)")
FILLERS = "buy buys bought purchase purchases build builds research researches roll rolls die dice for on at : →"


def purchase(names: Names, items: list[Item], text: str) -> list[Order]:
    text, sums = SUMS.subn(" ", DICE.sub(r" x \1 ", text))
    for remark in BRACKETS.findall(text):
        check_remark(names, remark)
    check_signs(text := BRACKETS.sub(" ", text))
    words = [word for word in tokens(text) if word not in FILLERS.split()]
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
    wanted, orders = counted(words, things), []
    if sums and sum(word.isdecimal() or word in COUNTS for word in words) < max(len(wanted), bool(power)):
        raise Malformed(
            "That number could be a price or a count. Put the count first, as in '3 inf' or '2 dice rockets'."
        )
    for name, count in wanted:
        if name not in on_offer:
            raise Malformed(f"No {name} can be bought now.")
        orders.append({**msgspec.to_builtins(on_offer[name].order), "count": count})
    return names.rules.read_orders(orders)


def _power(names: Names, words: list[str]) -> tuple[str | None, list[str]]:
    for end in (3, 2, 1):
        if all(map(str.isalpha, words[:end])) and (found := names.powers.candidates(" ".join(words[:end]), EXACT)):
            return found[0], words[end:]
    return None, words
