"""A board with its powers and set-up. `blindplay.scenarios` reads these from files."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from blindplay.strategic.drawing import Drawing

NEUTRAL = "neutral"
"""The team of the powers that nobody plays. It is the enemy of every other."""

LONGEST_NAME = 80
MOST_IPCS = 1_000_000
MOST_SIDES = 100
FARTHEST_MOVE = 30
TALLEST_STACK = 1000

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Ipcs = Annotated[int, Meta(ge=0, le=MOST_IPCS)]
Price = Annotated[int, Meta(ge=1, le=MOST_IPCS)]
Strength = Annotated[int, Meta(ge=0, le=MOST_SIDES)]
Amount = Annotated[int, Meta(ge=0, le=TALLEST_STACK)]
Few = Annotated[int, Meta(ge=1, le=20)]


class Power(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    team: Name
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}(?!\n)$")]
    ipcs: Ipcs = 0
    capital: Name | None = None
    other_capitals: tuple[Name, ...] = ()
    """Its government stands while its team holds any capital of its."""
    led_by: Name | None = None
    """It has no turn, money or player of its own, and moves in the turn of this power."""
    idle: bool = False
    """It never moves, buys or earns. Its units defend."""
    prices: dict[Name, Price] = {}
    """Where they differ from a type's cost."""
    cannot_buy: tuple[Name, ...] = ()
    cannot_enter: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        if self.team == NEUTRAL:
            structs.force_setattr(self, "idle", True)

    @property
    def capitals(self) -> tuple[str, ...]:
        return (self.capital, *self.other_capitals) if self.capital else ()

    @property
    def has_turn(self) -> bool:
        return not (self.led_by or self.idle)


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    """A unit type of the scenario's own. Each field means what it does in `UnitType`."""

    domain: Literal["land", "sea", "air"]
    cost: Price
    attack: Strength = 0
    defence: Strength = 0
    move: Annotated[int, Meta(ge=0, le=FARTHEST_MOVE)] = 0
    traits: tuple[Name, ...] = ()
    plural: Name | None = None
    hits: Annotated[int, Meta(ge=0, le=20)] = 1
    shots: Few = 1
    flak: Annotated[int, Meta(ge=1, le=MOST_SIDES)] = 1
    supports: Few = 1
    size: Amount = 1
    hold: Amount = 0
    deck: Amount = 0
    output: Amount | None = None
    """How many units a factory places in a turn, wherever it stands."""
    limit: Annotated[int, Meta(ge=1, le=TALLEST_STACK)] | None = None


class Canal(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    between: tuple[Name, Name]
    banks: tuple[Name, ...]


class Zone(Struct, frozen=True, forbid_unknown_fields=True):
    borders: tuple[Name, ...]
    kind: Literal["land", "sea", "impassable", "neutral"] = "land"
    value: Ipcs = 0
    owner: Name | None = None
    original_owner: Name | None = None
    """Whom it is liberated for, if not its first owner."""
    city: Name | None = None
    output: Amount | None = None
    """How many units a factory places here in a turn, if not what the edition says."""
    units: dict[Name, dict[Name, Annotated[int, Meta(ge=1, le=TALLEST_STACK)]]] = {}
    """Counts by power and type."""


class Victory(Struct, frozen=True, forbid_unknown_fields=True):
    by: Literal["cities", "income", "capitals"]
    need: Price | None = None
    """With none, all that there are."""
    team: Name | None = None
    """With none, any."""


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    format: int
    name: Name
    edition: Name
    teams: dict[Name, Name]
    """Ids with their names."""
    powers: tuple[Power, ...]
    """In turn order."""
    zones: dict[Name, Zone]
    canals: tuple[Canal, ...] = ()
    drawing: Name | Drawing | None = None
    """The name of a bundled one, or its own."""
    unit_types: dict[Name, Design] = {}
    """In place of the edition's types and technologies."""
    dice: Annotated[int, Meta(ge=2, le=MOST_SIDES)] = 6
    """The sides of the dice that units roll. The blind rules' own tables keep to six."""
    research: bool = True
    victory: tuple[Victory, ...] = ()
    """In place of the edition's ways to win."""
    settings: dict[Name, Name] = {}
    """What a new game has unless it chooses otherwise."""
    unsupported: tuple[Annotated[str, Meta(max_length=1000)], ...] = ()
    """How play differs from the map that it was imported from."""
