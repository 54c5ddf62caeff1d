"""A line that buys things: units, dice or whatever else a question lists."""

import re
from typing import Any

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
CHART = re.compile(r"(?i)\bchart ?(\d+)")
REPAIR = re.compile(r"(?i)[,+&]? ?(?:\b\d+ )?\b(?:repair|upgrade)s?\b[^,+&]*")
DICE = re.compile(r"(?i)\((\d+) (?:die|dice|rolls?)\)")
FILLERS = "buy buys bought purchase purchases build builds research researches roll rolls die dice for on at : →"


def purchase(names: Names, items: list[Item], text: str) -> list[Order]:
    text, sums = SUMS.subn(" ", DICE.sub(r" x \1 ", text))
    for remark in BRACKETS.findall(text):
        check_remark(names, remark)
    check_signs(text := BRACKETS.sub(" ", text))
    offered = [msgspec.to_builtins(item.order) for item in items]
    if offered and all("chart" in order for order in offered):
        return names.rules.read_orders([_research(offered[0]["kind"], text, sums)])
    repairs = [_repair(names, items, clause) for clause in REPAIR.findall(text)]
    return names.rules.read_orders(repairs + _goods(names, items, REPAIR.sub(" ", text), sums))


def _research(kind: str, text: str, sums: int) -> dict[str, Any]:
    """Dice or tokens that name no technology: `2 dice`, `3 tokens for chart 2`."""
    chart, words = CHART.search(text), _words(CHART.sub(" ", text), "a x token tokens")
    if len(words) > 1 or not all(map(str.isdecimal, words)) or not (words or (chart and not sums)):
        raise Malformed("Say how many, as in '2 dice' or '2 tokens for chart 1'.")
    return {"kind": kind, "count": int(words[0]) if words else 0, "chart": chart and int(chart[1])}


def _repair(names: Names, items: list[Item], clause: str) -> dict[str, Any]:
    """`repair 3 Germany`, `repair the pillbox in Norway` or `upgrade Norway`; with no number, all that can be."""
    verb = "upgrade" if "upgrade" in clause.casefold() else "repair"
    words = _words(clause, "repair repairs upgrade upgrades damage point points in of the to a , + &")
    counts, named = [int(word) for word in words if word.isdecimal()], set(words) & {*names.rules.types, "factory"}
    place = " ".join(word for word in words if word.isalpha() and word not in named)
    sites = [(item, order) for item in items if (order := msgspec.to_builtins(item.order))["kind"].startswith(verb)]
    zones = {order["zone"] for _, order in sites}
    if len(counts) > 1 or not (place or len(zones) == 1):
        raise Malformed(f"Say how much to {verb} and where, as in '{verb} 1 Germany'.")
    zone = names.zones.find(place) if place else zones.pop()
    there = [(item, order) for item, order in sites if order["zone"] == zone]
    if named and verb == "repair":  # only a factory's item does not name its type
        there = [site for site in there if named == (set(tokens(site[0].label)) & {*names.rules.types} or {"factory"})]
    if not there:
        raise Malformed(f"There is nothing {'of that kind ' * bool(named)}to {verb} in {zone}.")
    if there[1:]:
        raise Malformed(f"Say which to {verb} in {zone}, as in '{verb} the factory in {zone}'.")
    [(item, order)] = there
    return {**order, "count": counts[0] if counts else item.most}


def _words(text: str, fillers: str = "") -> list[str]:
    return [word for word in tokens(text) if word not in f"{FILLERS} {fillers}".split()]


def _goods(names: Names, items: list[Item], text: str, sums: int) -> list[dict[str, Any]]:
    words = _words(text)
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
    return orders


def _power(names: Names, words: list[str]) -> tuple[str | None, list[str]]:
    for end in (3, 2, 1):
        if all(map(str.isalpha, words[:end])) and (found := names.powers.candidates(" ".join(words[:end]), EXACT)):
            return found[0], words[end:]
    return None, words
