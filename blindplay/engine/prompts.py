"""The few shapes in which a question is put to a console, and the help that it gets with a draft."""

from typing import Any, Literal

from msgspec import Struct


class Option(Struct):
    """A ready-made answer, or part of one."""

    label: str
    orders: list[Any]
    zone: str | None = None


class Item(Struct):
    """Something to be had in a quantity: `order` with its `count` filled in."""

    label: str
    order: Any
    cost: int | float
    most: int
    type: str | None = None
    power: str | None = None
    note: str = ""


class Pick(Struct):
    """Own units to choose from. The choice fills every empty `units` of the option taken."""

    units: list[str]
    """A unit that can be chosen twice is listed twice."""
    chosen: list[str]
    count: int | None = None


class Prompt(Struct, kw_only=True):
    shape: Literal["choose", "quantities", "pick", "route", "place"]
    title: str
    text: str = ""
    power: str | None = None
    """Whose decision it is within the team; none means anybody's."""
    zone: str | None = None
    options: list[Option] = []
    """The first is the default."""
    items: list[Item] = []
    budget: int | None = None
    pick: Pick | None = None
    closed: list[str] = []
    """Zones to show as out of bounds."""


class Line(Struct):
    """One drafted order in words, with the arrow to draw for it."""

    text: str
    path: list[str] = []
    risks: list[str] = []
    """What the team knows could go wrong. Only a preview has them."""


class Preview(Struct):
    lines: list[Line]
    position: Any
    """The team's own picture as it would stand if nothing hidden interfered, or null if unchanged."""
    ready: list[str]
    """Units that could still be given an order."""
    moves: dict[str, int]
    """How far each of those could still move in this phase."""
    warnings: list[str]
    problem: str | None
    """Why the draft cannot be committed as it stands."""
    suggestion: Option | None
    """Orders that would complete it."""


class Hints(Struct):
    offers: list[Option] = []
    reachable: list[str] = []
    refusal: str | None = None
    """Why there is no offer."""
