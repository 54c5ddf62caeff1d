"""Which nations may fight in one army (MIN-ARM-3 to MIN-ARM-5)."""

import re
from collections.abc import Iterable

from blindplay.tactical.cards import Card

ANY = "any"
GROUPS = (
    ("Germany", "Hungary", "Romania", "Slovakia", "Italy"),
    ("US", "UK", "Australia", "Canada", "South Africa", "Free Polish", "Free French"),
    ("France", "Belgium", "UK"),
    ("Nationalist China", "US", "UK"),
    ("Greece", "UK"),
)
FREE = {"Poland": (1939, "Free Polish"), "France": (1940, "Free French")}
"""The last year of each home army, and what its cards are after that."""

SPELLINGS = {
    ANY: "all, generic",
    "Germany": "German, Deutschland, GER",
    "Hungary": "Hungarian",
    "Romania": "Rumania, Roumania, Romanian, Rumanian",
    "Slovakia": "Slovak, Slovakian, Slovak Republic",
    "Italy": "Italian, Italia",
    "US": "USA, United States, United States of America, America, American",
    "UK": "United Kingdom, Great Britain, Britain, British, GB, England",
    "Australia": "Australian",
    "Canada": "Canadian",
    "South Africa": "South African, Union of South Africa",
    "Free Polish": "Free Poland, Free Poles",
    "Free French": "Free France",
    "France": "French",
    "Belgium": "Belgian",
    "Nationalist China": "China, Chinese, Nationalist Chinese, Republic of China, KMT",
    "Greece": "Greek",
    "USSR": "Soviet Union, Soviet, Soviets, Russia, Russian, Soviet Russia",
    "Japan": "Japanese, Imperial Japan",
    "Poland": "Polish",
}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold().removeprefix("the "))


_USUAL = {_letters(each): name for name, others in SPELLINGS.items() for each in (name, *others.split(", "))}


def usual(name: str) -> str:
    """Our spelling of a nation that we know."""
    return _USUAL.get(_letters(name), name)


def of(card: Card) -> str:
    nation = usual(card.nation)
    last_year, free = FREE.get(nation, (card.year, nation))
    return free if card.year > last_year else nation


def _groups(nation: str) -> set[frozenset[str]]:
    """Every nation is also a group by itself, and free units fit wherever their home nation does."""
    names = {nation, *(home for home, (_, free) in FREE.items() if free == nation)}
    listed = {frozenset(group) for group in GROUPS if names & {*group}}
    return listed | {frozenset([_letters(name)]) for name in names}


def may_combine(nations: Iterable[str]) -> bool:
    groups = [_groups(nation) for nation in nations if nation != ANY]
    return not groups or bool(set.intersection(*groups))
