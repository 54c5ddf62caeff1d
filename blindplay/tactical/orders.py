"""All that a side can say in a skirmish. Hexes are named by column and row, as `H7`."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from blindplay.engine.errors import Illegal
from blindplay.engine.forms import Field, Form
from blindplay.engine.orders import Order, StandingOrder
from blindplay.engine.rules import AnyView
from blindplay.tactical.cards import MOST_CARDS, Card, Name
from blindplay.tactical.hexes import Facing

MOST_OF_A_CARD = 1000


class Muster(Order, frozen=True, tag="skirmish.army"):
    """The army, as counts by the name of the card. The side's own `cards` replace standard ones of the same name."""

    units: Annotated[dict[Name, Annotated[int, Meta(ge=0, le=MOST_OF_A_CARD)]], Meta(max_length=MOST_CARDS)]
    cards: Annotated[tuple[Card, ...], Meta(max_length=MOST_CARDS)] = ()


class Deploy(Order, frozen=True, tag="skirmish.deploy"):
    """Set up a unit or an obstacle. A later order for the same one takes this one's place."""

    unit: Name
    hex: Name
    facing: Facing | None = None
    """A vehicle's, by default towards the enemy; or the side of the hex on which wire lies."""
    aboard: Name | None = None
    """A transport already deployed in that hex."""


class TakeInitiative(Order, frozen=True, tag="skirmish.initiative"):
    first: bool


class Advance(Order, frozen=True, tag="skirmish.move"):
    """Move through these hexes, the first being next to the unit. With none, a vehicle turns on the spot."""

    unit: Name
    path: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    facing: Facing | None = None
    """A vehicle's at the end; by default, the way it travels."""
    halt: bool = True
    """On sighting a new enemy."""


class Mount(Order, frozen=True, tag="skirmish.board"):
    unit: Name
    transport: Name


class Dismount(Order, frozen=True, tag="skirmish.dismount"):
    unit: Name


class Shoot(Order, frozen=True, tag="skirmish.attack"):
    unit: Name
    target: Name
    """The id of one of the view's `enemies`."""


class Sortie(Order, frozen=True, tag="skirmish.fly"):
    """Place an aircraft."""

    unit: Name
    hex: Name


class Done(Order, frozen=True, tag="skirmish.done"):
    """End the side's half of the phase after these orders, unless a unit halts. An empty batch does the same."""


TARGETS = {
    "any": "At any enemy",
    "none": "Hold fire",
    "soldier": "Only at soldiers",
    "vehicle": "Only at vehicles",
    "aircraft": "Only at aircraft",
}
HEXES = {"best": "Where the shot is best", "left": "In the hex being left", "entered": "In the hex being entered"}


class DefensiveFire(StandingOrder, frozen=True, tag="skirmish.defensive_fire"):
    """For one unit, or for all that have no order of their own."""

    unit: Name | None = None
    at: Literal["any", "none", "soldier", "vehicle", "aircraft"] = "any"
    hex: Literal["best", "left", "entered"] = "best"

    @property
    def scope(self) -> tuple[str | None, ...]:
        return (self.kind, self.unit)

    def check(self, rules: Any, view: AnyView) -> None:
        if self.zone is not None:
            raise Illegal("Defensive fire is ordered for a unit or for all, and not for a hex.", "MIN-FOG-7")
        if self.unit is not None and self.unit not in view.position.units and not self.clear:
            raise Illegal(f"You have no unit {self.unit!r}.", "MIN-FOG-7")

    def describe(self) -> str:
        terms = "withdrawn" if self.clear else f"{TARGETS[self.at]}; {HEXES[self.hex]}".lower()
        return f"Defensive fire of {self.unit or 'all units'}: {terms}"

    @classmethod
    def form(cls, rules: Any) -> Form:
        fields = [
            Field("unit", "Unit", "unit"),
            Field("at", "Fire", "choice", "any", TARGETS),
            Field("hex", "Where", "choice", "best", HEXES),
        ]
        text = "A unit may fire once a phase at an enemy that moves beside it. Play never stops to ask."
        return Form("skirmish.defensive_fire", "Defensive fire", text, fields)
