"""The public facts of a skirmish that never change, and what its hints add to the kernel's, as consoles get them."""

from typing import Literal

from msgspec import Struct

from blindplay.engine.forms import Form
from blindplay.engine.prompts import Option
from blindplay.tactical.board import Hexside
from blindplay.tactical.cards import Card


class HexFacts(Struct):
    """Hexes are flat-topped. With a radius of 1, the centre is at x = 1.5 q, y = √3 (r + q / 2)."""

    q: int
    r: int
    terrain: str


class ChosenSetting(Struct):
    name: str
    label: str
    value: str
    meaning: str


class Briefing(Struct, kw_only=True):
    family: Literal["skirmish"] = "skirmish"
    name: str
    teams: dict[str, str]
    zones: dict[str, HexFacts]
    roads: tuple[Hexside, ...]
    """Each joins the centres of two hexes. Streams and hedges lie between theirs."""
    streams: tuple[Hexside, ...]
    hedges: tuple[Hexside, ...]
    objective: str
    homes: dict[str, list[str]]
    """Where each team deploys."""
    limit: int
    aircraft: bool
    own_cards: bool
    """A side may bring cards of its own."""
    cards: list[Card]
    """The standard ones."""
    abilities: dict[str, str]
    armies: dict[str, dict[str, int]]
    """The ready-made ones that are legal in this game."""
    phases: list[str]
    settings: list[ChosenSetting]
    forms: list[Form]


class Aim(Struct, frozen=True):
    """An attack before its dice are rolled."""

    range: int
    band: Literal["short", "medium", "long"]
    dice: int
    needs: int
    """The lowest face that succeeds."""
    defence: int
    rear: bool
    cover: int | None
    """The lowest face that makes the target's cover roll, if it has one."""


class Chances(Struct, frozen=True):
    """Of the counters that the target will have after this attack, those that it has now included."""

    hit: float
    """That the attack scores a hit, whatever the cover roll."""
    disrupted: float
    damaged: float
    destroyed: float
    """These three exclude one another."""


class Shot(Option, kw_only=True):
    """An offer to attack. Its `zone` is the target's hex."""

    aim: Aim
    chances: Chances
