"""Cards and armies as CSV (MIN-CRD-1)."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, get_args

from blindplay.engine.errors import Malformed
from blindplay.tactical import nations, sheets
from blindplay.tactical.cards import LONGEST_NAME, MOST_CARDS, Bands, Card, Kind, key
from blindplay.tactical.orders import MOST_OF_A_CARD

COLUMNS = Card.__struct_fields__
HEADINGS = {
    **dict.fromkeys(("card", "unit", "card_name", "unit_name"), "name"),
    **dict.fromkeys(("quantity", "qty"), "count"),
    **dict.fromkeys(("nationality", "country"), "nation"),
    **dict.fromkeys(("vs_soldiers", "vssoldier"), "vs_soldier"),
    **dict.fromkeys(("vs_vehicles", "vsvehicle"), "vs_vehicle"),
    "sub_type": "subtype",
    "ability": "abilities",
}
TOTAL = re.compile(r"(?:(?:grand |sub ?)?totals?|sum):?", re.IGNORECASE)
NOTHING = ("", "-", "\N{EN DASH}", "\N{EM DASH}", "none", "n/a")


class _UnreadableError(Exception):
    """What is wrong with a cell, in words that follow its value."""


def read_cards(data: bytes) -> list[Card]:
    sheet = sheets.Sheet(data, COLUMNS, HEADINGS)
    cards, rows = [], dict[str, int]()
    for number, row in sheet.rows(MOST_CARDS, listed="abilities"):
        if TOTAL.fullmatch(row["name"]) and not row["type"]:
            continue
        if (first := rows.setdefault(key(row["name"]), number)) != number and row["name"]:
            sheet.fault(number, "name", f"{_quoted(row['name'])} is already the name in row {first}")
        card, faults = _card(row)
        for column, what in faults:
            sheet.fault(number, column, f"{_quoted(row[column])} {what}")
        cards += [card] if card else []
    sheet.close()
    if not cards:
        raise Malformed("This file has a header, but no cards.")
    return cards


def read_army(data: bytes) -> dict[str, int]:
    """Rows of one name are added up, and a row of totals is passed over."""
    sheet = sheets.Sheet(data, ("name", "count"), HEADINGS)
    army, spellings = Counter[str](), dict[str, str]()
    for number, row in sheet.rows(MOST_CARDS):
        if TOTAL.fullmatch(row["name"]):
            continue
        name = spellings.setdefault(key(row["name"]), row["name"])
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            sheet.fault(number, "name", f"{_quoted(name)} must be the name of a card")
        try:
            army[name] += _whole(row["count"].removeprefix("x").removesuffix("x"))
            if army[name] > MOST_OF_A_CARD:
                raise _UnreadableError(f"makes more than the limit of {MOST_OF_A_CARD:,} of one card")
        except _UnreadableError as error:
            sheet.fault(number, "count", f"{_quoted(row['count'])} {error}")
    sheet.close()
    return dict(+army)


def write_cards(cards: Iterable[Card]) -> str:
    def row(card: Card) -> list[object]:
        # With spaces, a spreadsheet is less apt to take dice for a date.
        dice = (" / ".join(map(str, bands)) for bands in (card.vs_soldier, card.vs_vehicle))
        values = [""] * 5 if card.type == "obstacle" else [card.front, card.rear, card.speed, *dice]
        start = [card.name, card.nation, card.type, card.subtype, card.year, f"{card.cost:g}"]
        return [*start, *values, ";".join(card.abilities)]

    return sheets.write([COLUMNS, *map(row, cards)])


def write_army(units: Mapping[str, int]) -> str:
    return sheets.write([("name", "count"), *units.items()])


def _card(row: dict[str, str]) -> tuple[Card | None, list[tuple[str, str]]]:
    values, faults = dict[str, Any](), []
    for column, cell in row.items():
        try:
            if not (cell.casefold() in NOTHING and column in _optional(values.get("type"))):
                values[column] = READERS[column](cell)
        except _UnreadableError as error:
            faults.append((column, str(error)))
    # Stand-ins for what cannot be read let the rest of the row be judged.
    stand_ins = {"type": "vehicle", "year": 0, "cost": 0, "rear": values.get("front", 0)}
    card, unjudged = Card(**stand_ins | values), {column for column, _ in faults}
    if "type" in unjudged:
        unjudged |= {*COLUMNS} - {"name", "nation", "year", "cost"}
    if "rear" not in values:
        unjudged.add("rear")
    faults += [(column, what) for column, what in card.faults() if column not in unjudged]
    return None if faults else card, sorted(faults, key=lambda fault: COLUMNS.index(fault[0]))


def _optional(kind: str | None) -> tuple[str, ...]:
    """The columns that a type may leave empty. Of a type that cannot be read, none is held against it."""
    by_type = {"soldier": ("rear",), "vehicle": (), "aircraft": ("rear", "speed")}
    return ("subtype", "abilities", *by_type.get(kind or "", ("front", "rear", "speed", "vs_soldier", "vs_vehicle")))


def _quoted(cell: str) -> str:
    return repr(cell if len(cell) <= LONGEST_NAME else f"{cell[:LONGEST_NAME]}…") if cell else "the empty cell"


def _number(cell: str) -> float:
    """With a decimal point or comma."""
    if re.fullmatch(r"[1-9][0-9]?[.,][0-9]{3}", cell):
        raise _UnreadableError("could be thousands or decimals: write it with fewer digits")
    if not re.fullmatch(r"[+-]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})(?:[eE][+-]?[0-9]{1,2})?", cell):
        raise _UnreadableError("must be a number")
    return float(cell.replace(",", "."))


def _whole(cell: str) -> int:
    if (number := _number(cell.strip())) % 1 or number < 0:
        raise _UnreadableError("must be a whole number, and not negative")
    return int(number)


def _year(cell: str) -> int:
    return _whole(re.sub(r"^1[., ]9", "19", cell))


def _word(choices: Iterable[str]) -> Callable[[str], str]:
    def read(cell: str) -> str:
        if (word := cell.casefold().removesuffix("s")) not in choices:
            raise _UnreadableError(f"must be {' or '.join(choice or 'empty' for choice in choices)}")
        return word

    return read


def _bands(cell: str) -> Bands:
    if re.search(r"[0-9]{4}", cell):
        raise _UnreadableError("looks like a date: format the column as text, and type the dice again, as in 8/5/0")
    try:
        short, medium, long = (0 if band.strip() in NOTHING[1:] else _whole(band) for band in cell.split("/"))
    except (ValueError, _UnreadableError):
        raise _UnreadableError("must be dice as short/medium/long, such as 8/5/0") from None
    return short, medium, long


def _abilities(cell: str) -> tuple[str, ...]:
    written = (re.sub(r" ?[: ] ?(?=[0-9])", ":", each.strip()) for each in re.split("[;,]", cell.casefold()))
    return tuple(re.sub("[ -]", "_", each).replace("anti_air", "antiair") for each in written if each)


READERS: dict[str, Callable[[str], object]] = {
    "name": str,
    "nation": nations.usual,
    "type": _word(get_args(Kind)),
    "subtype": _word(("", "artillery")),
    "year": _year,
    "cost": _number,
    "front": _whole,
    "rear": _whole,
    "speed": _whole,
    "vs_soldier": _bands,
    "vs_vehicle": _bands,
    "abilities": _abilities,
}
