"""What stands on the map: the truth, and the picture that a side has of it."""

from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from blindplay.engine.knowledge import Date
from blindplay.tactical.cards import Card
from blindplay.tactical.hexes import Facing

PhaseName = Literal["Set-up", "Initiative", "Movement", "Flight", "Assault", "Airstrike", "Casualty"]


class Contact(Struct, kw_only=True):
    """All that seeing a unit shows (MIN-FOG-2)."""

    id: str
    """For an enemy, its hex and its place there, such as `H7/1`. That names it in an attack, and does not last."""
    team: str
    card: str
    hex: str = ""
    """Empty off the map."""
    facing: Facing | None = None
    """Only a vehicle has one."""
    disrupted: bool = False
    damaged: bool = False
    hits: int = 0
    """Face-down counters, 3 at most."""
    sheltered: bool = False
    """It is the soldier in its hex's pillbox."""

    @property
    def looks(self) -> tuple[str, str, str, bool, bool, int, bool]:
        """To sort by, since any order that came from true ids would tell units apart."""
        return self.hex, self.card, self.facing or "", self.disrupted, self.damaged, self.hits, self.sheltered

    def shown(self) -> dict[str, Any]:
        """The fields of a contact or a marker, with no id."""
        return {field: getattr(self, field) for field in Contact.__struct_fields__} | {"id": ""}


class Piece(Contact, kw_only=True):
    """A soldier, vehicle or aircraft, as its owner knows it."""

    aboard: str | None = None
    shaken: bool = False
    """Its disruption outlasts the next casualty phase (MIN-AIR-4)."""

    # These last for one player's half of a phase.
    acted: bool = False
    halted: bool = False
    """It saw a new enemy, and its move may go on."""
    spent: int = 0
    used_road: bool = False
    fired: bool = False
    """Defensively."""
    trail: list[str] = []
    """The hexes to back out through, the nearest last."""
    left: str | None = None
    """The transport from which it dismounted."""

    def copy(self) -> Self:
        return replace(self, trail=list(self.trail))

    def refresh(self) -> None:
        self.acted = self.halted = self.used_road = self.fired = False
        self.spent, self.trail, self.left = 0, [], None


class Marker(Contact, kw_only=True):
    """An enemy as it was when last seen. It has no id."""

    date: Date


class Obstacle(Struct, kw_only=True):
    id: str
    """Empty for the enemy's."""
    team: str
    card: str
    kind: str
    """Its card's ability: wire, tank_trap, minefield or pillbox."""
    hex: str = ""
    """Empty until it is deployed."""
    across: str | None = None
    """Wire lies between `hex` and this one."""

    @property
    def place(self) -> str:
        return f"{self.hex}/{self.across}" if self.across else self.hex


class Track(Struct, order=True):
    """An unbroken stretch of an enemy's move that was in sight."""

    path: list[str]
    card: str


class Situation(Struct, kw_only=True):
    """A side's picture. The moderator's has both armies in `units`, and no enemies."""

    phase: PhaseName
    first: str | None
    """This turn's first player, once chosen."""
    acting: str | None
    """Whose half of the phase it is."""
    cards: dict[str, dict[str, Card]]
    """By team and name: the side's own, and those of the enemy that it has seen."""
    units: dict[str, Piece]
    obstacles: list[Obstacle]
    enemies: list[Contact] = []
    markers: list[Marker] = []
    tracks: list[Track] = []
    """Since the enemy's last movement began."""
    visible: list[str] = []
    """The hexes in sight."""
    lost: dict[str, list[str]] = {}
    """By team, the card of each unit known to be destroyed."""

    def to_draft_on(self) -> Self:
        """A copy whose units and obstacles can be moved."""
        units = {unit.id: unit.copy() for unit in self.units.values()}
        return replace(self, units=units, obstacles=[replace(obstacle) for obstacle in self.obstacles])


class Intelligence(Struct):
    """What one side has seen of the other. The true ids in it never leave the referee."""

    visible: list[str] = []
    seen: dict[str, Contact] = {}
    cards: list[str] = []
    obstacles: list[str] = []
    markers: list[Marker] = []
    tracks: list[Track] = []
    kills: list[str] = []


class World(Struct, kw_only=True):
    phase: PhaseName = "Set-up"
    first: str | None = None
    acting: str | None = None
    cards: dict[str, dict[str, Card]]
    units: dict[str, Piece] = {}
    obstacles: list[Obstacle] = []
    intelligence: dict[str, Intelligence]
    lost: dict[str, list[str]]
    numbered: dict[str, int] = {}
    arrivals: list[str] = []
    """The units that have entered a hex in this half, the latest last."""
    garrisons: dict[str, list[str]] = {}
    """By the hex of a pillbox, the soldiers in it, in the order in which they came."""
    met: list[str] = []
    """The enemies that the acting side has seen at any time in this half, which are no news to it."""
    interrupted: bool = False
    """A unit of the batch being carried out has halted."""
