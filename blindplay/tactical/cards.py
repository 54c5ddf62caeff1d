"""A card: what one kind of unit costs and can do (MIN-CRD-1, MIN-CRD-3)."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

Name = Annotated[str, Meta(max_length=200)]
Kind = Literal["soldier", "vehicle", "aircraft", "obstacle"]
Bands = tuple[int, int, int]
"""Dice at short, medium and long range."""

MOST_CARDS = 2000
LONGEST_NAME = 60


class Ability(NamedTuple):
    meaning: str
    types: tuple[Kind, ...] = ("soldier", "vehicle", "aircraft")
    most: int = 0
    """The highest N, if it is written `name:N`."""


ABILITIES = {
    "commander": Ability("Adds N to initiative while not disrupted.", most=10),
    "antiair": Ability("Attacks aircraft with no penalty, and fires defensively at those placed within 1 hex."),
    "crack_shot": Ability("+1 on each attack die, but not against aircraft."),
    "relocate": Ability("Has speed N in the assault phase.", ("soldier", "vehicle"), most=6),
    "close_assault": Ability("Rolls N dice against a vehicle in its own hex, ignoring cover.", most=20),
    "no_turret": Ability("Attacks vehicles only to its front.", ("vehicle",)),
    "transport": Ability("Carries one soldier, but no artillery.", ("vehicle",)),
    "gun_transport": Ability("Carries one soldier, artillery too.", ("vehicle",)),
    "wire": Ability("A soldier must roll 4+ to cross this hexside.", ("obstacle",)),
    "tank_trap": Ability("A vehicle must roll 4+ to enter.", ("obstacle",)),
    "minefield": Ability("A unit that stops here or leaves is disrupted on 1-3.", ("obstacle",)),
    "pillbox": Ability("One soldier here has cover, at +1.", ("obstacle",)),
}


class Card(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Its fields are the columns of a card file. An obstacle's defence, speed and dice are 0."""

    name: Name
    nation: Name = "any"
    type: Kind
    subtype: Literal["", "artillery"] = ""
    year: int
    cost: float
    front: int = 0
    rear: int = 0
    speed: int = 0
    vs_soldier: Bands = (0, 0, 0)
    vs_vehicle: Bands = (0, 0, 0)
    abilities: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()

    def has(self, ability: str) -> bool:
        return ability in self.abilities

    def level(self, ability: str) -> int:
        """The N of `ability:N`, or 0."""
        return next((int(each.partition(":")[2]) for each in self.abilities if each.startswith(f"{ability}:")), 0)

    @property
    def is_ground(self) -> bool:
        return self.type in ("soldier", "vehicle")

    def can_carry(self, other: "Card") -> bool:
        """MIN-TRN-1."""
        return other.type == "soldier" and (self.has("gun_transport") or (self.has("transport") and not other.subtype))

    def faults(self) -> Iterator[tuple[str, str]]:
        """Each column whose value is out of bounds, with what it must be."""
        for column, text in (("name", self.name), ("nation", self.nation)):
            if not (text.strip() and len(text) <= LONGEST_NAME and text.isprintable()):
                yield column, f"must be 1 to {LONGEST_NAME} printable characters"
        if not 1936 <= self.year <= 1945:
            yield "year", "must be from 1936 to 1945"
        if not 0.5 <= self.cost <= 100 or self.cost % 0.5:
            yield "cost", "must be from 0.5 to 100, in halves"
        for column, values, least, most in (
            ("front", [self.front], 1, 10),
            ("rear", [self.rear], 1, 10),
            ("speed", [self.speed], 0, 6),
            ("vs_soldier", self.vs_soldier, 0, 20),
            ("vs_vehicle", self.vs_vehicle, 0, 20),
        ):
            if self.type == "obstacle" and any(values):
                yield column, "must be empty for an obstacle"
            elif self.type != "obstacle" and not all(least <= value <= most for value in values):
                yield column, f"must be from {least} to {most}"
        yield from (("abilities", fault) for fault in self._faults_of_abilities())

    def _faults_of_abilities(self) -> Iterator[str]:
        names = [each.partition(":")[0] for each in self.abilities]
        for name, written in zip(names, self.abilities, strict=True):
            ability, level = ABILITIES.get(name), re.fullmatch(r"\w+:([1-9][0-9]?)", written)
            if ability is None:
                yield f"has the unknown ability {name!r}; the abilities are {', '.join(ABILITIES)}"
            elif self.type not in ability.types:
                yield f"has {name}, which is only for the type {' or '.join(ability.types)}"
            elif ability.most and not (level and int(level[1]) <= ability.most):
                yield f"must give {name} a number from 1 to {ability.most}, as in {name}:2"
            elif not ability.most and written != name:
                yield f"must not give {name} a number"
        if len(set(names)) < len(names):
            yield "has an ability twice"
        if self.type == "obstacle" and len(names) != 1:
            yield "must be one of wire, tank_trap, minefield and pillbox for an obstacle"


def key(name: str) -> str:
    """Names of cards match whatever their case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
