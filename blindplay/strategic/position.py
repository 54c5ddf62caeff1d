"""The pieces on the board: as they are (`World`) and as one team knows them (`Picture`)."""

from typing import Literal

from msgspec import Struct, field

from blindplay.strategic.units import Unit


class Treasury(Struct):
    ipcs: int
    technologies: tuple[str, ...] = ()
    developed: str | None = None
    """Won this turn, and in use from its end."""
    tokens: int = 0
    """Research that is paid for and still rolls each turn."""
    chart: int = 1
    """The chart that it last worked on."""


class Position(Struct, kw_only=True):
    moving: str | None = None
    """The power whose turn it is."""
    acting: str | None = None
    """A led power, while it makes its own attacks in its leader's turn. Shown to the moving team alone."""
    owners: dict[str, str]
    taken: dict[str, str] = {}
    """Territories that changed hands this turn, with who held them when it began."""
    treasuries: dict[str, Treasury]
    units: dict[str, Unit]


class Stack(Struct, frozen=True):
    power: str
    type: str
    count: int
    damaged: int = 0
    """The hits that they have taken between them."""


class Shot(Struct, frozen=True):
    """The dice of all of one side's units of a type that need the same number."""

    type: str
    needs: int
    dice: tuple[int, ...]
    hits: int
    real: bool = False
    """Rolled by hand, and typed in by the moderator."""
    each: int = 1
    """How many of the dice each unit rolled, keeping the best."""


class Volley(Struct):
    round: int
    """0 for what comes before the first round."""
    name: str
    team: str
    shots: list[Shot]
    hits: int
    losses: list[Stack] = []
    """Suffered by the other side. `damaged` counts units that were hit and not lost."""


class SideAccount(Struct):
    team: str
    began: list[Stack]
    left: list[Stack]
    withdrawn: list[Stack] = []
    """Those of `left` that have submerged or broken off."""


class Account(Struct):
    """A battle as both sides see it."""

    zone: str
    title: str
    attacker: SideAccount
    defender: SideAccount
    volleys: list[Volley]
    outcome: str | None = None
    rule: str | None = None
    """The one behind the outcome."""


class Fixture(Struct, frozen=True):
    """Something that is not a unit, on the border between two zones or, with none, off the board."""

    type: str
    team: str
    between: tuple[str, str] | None
    text: str
    power: str | None = None
    """Unless it is the whole team's."""


class Picture(Position, kw_only=True):
    """`units` and `treasuries` hold the team's own and no others."""

    phase: str | None = None
    """Shown to the moving team alone."""
    contacts: list[str] = []
    """Sea zones where an own ship lies beside an enemy fleet."""
    factories: list[str] = []
    """Where a factory has ever been seen."""
    enemy_technologies: dict[str, list[str]] = {}
    battle: Account | None = None
    enemies: dict[str, Unit] | None = None
    """The other teams' units, in open play alone."""
    fixtures: list[Fixture] = []


Counting = Literal["all", "land", "sea"]


class Floor(Struct, frozen=True):
    """How few of its units, or of its land units or ships, a side will fight down to before it is asked again."""

    left: int
    counting: Counting


class Side(Struct):
    team: str
    units: list[str]
    doomed: list[str] = []
    """Casualties that have yet to fire back."""
    began: list[Stack] = []
    withdrawn: list[str] = []
    automatic: bool = False
    """Fights by its standing orders: to the end, or to its `halt`."""
    halt: Floor | None = None
    ranked: bool = False
    """`units` is its order of loss."""
    riders: list[str] = []
    """Those of `units` that are cargo: they can take hits, but never fire, and sink with their ship."""
    by_orders: bool = False
    """While it is `automatic`, its standing orders may also end the battle."""
    partial: bool = False
    """It is not all that its team has in the zone, or is only passing, so the enemy cannot count the zone by it."""


class Ending(Struct, frozen=True):
    """A side has ended the battle."""

    by: Literal["attacker", "defender"]
    words: str
    rule: str


class Call(Struct, frozen=True):
    """A land unit boarding or leaving a ship when that has made `leg` moves of its route."""

    leg: int
    ship: str
    unit: str
    coast: str


class Battle(Struct, kw_only=True):
    zone: str
    title: str
    attacker: Side
    defender: Side
    round: int = 0
    volleys: list[Volley] = []
    may_retreat: bool = False
    retreats: list[str] = []
    """The ways back."""
    retreated: list[str] = []
    retreat_to: str | None = None
    abandoned: bool = False
    """The last attackers left by retreating."""
    landed: bool = False
    bombarding: list[str] = []
    gun: str | None = None
    landings: list[Call] = []
    """The troops that came from the sea, each with the ship that it depends on."""
    works: list[str] = []
    """The defender's field works that the battle has shown."""
    strength: dict[str, int] = {}
    """Units that fight at this number in place of their own, with none of their special powers."""
    break_off: dict[str, int] = {}
    """Subs that leave the battle as soon as they can after this round."""
    departures: dict[str, str] = {}
    """Subs that have withdrawn, with the zone that each reaches when the battle ends."""
    last_round: int | None = None
    """It ends after this round, with no question and no retreat."""
    limited_by: str = "CORE-BAT-2"
    """The rule that sets `last_round`."""
    interception: bool = False
    """The moving power defends, against an enemy that has chosen who fights."""
    ending: Ending | None = None
    bound_for: dict[str, str] = {}
    """Ships of either side that retreat as it ends, each with its own zone."""


class Voyage(Struct):
    """Ships on one route."""

    ships: list[str]
    route: list[str]
    leg: int = 0
    stopped: bool = False
    retreat: bool = False
    halted: bool = False
    """It stopped by its own order, and takes on no cargo even where the edition loads under fire."""

    @property
    def zone(self) -> str:
        return self.route[self.leg]

    @property
    def arrived(self) -> bool:
        return self.leg + 1 == len(self.route)


class Journey(Struct, frozen=True):
    unit: str
    path: tuple[str, ...]


class Moves(Struct):
    """The committed moves of one phase, while they are carried out."""

    mode: str = "noncombat"
    """`combat`, `noncombat`, or a pack's own kind of move, which starts no battle."""
    voyages: list[Voyage] = []
    marches: list[Journey] = []
    flights: list[Journey] = []
    marks: dict[str, tuple[str, ...]] = {}
    loads: list[Call] = []
    unloads: list[Call] = []
    reached: dict[str, int] = {}
    """For each ship, the last leg of its route at which it could work cargo."""
    blitzed: list[str] = []
    """Empty land that tanks have crossed. It falls when the commit ends."""
    settled: list[str] = []
    """Zones dealt with ahead of the other battles, where no contact is to be looked for."""
    forced: list[str] = []
    """Ships that are bound to attack where they lie, with no order."""


class Turn(Struct):
    """The referee's notes on the current turn."""

    researched: bool = False
    bought: list[str] = []
    moves: Moves = field(default_factory=Moves)
    rockets: dict[str, str] = {}
    """Targets, with the gun aimed at each."""
    raided: dict[str, int] = {}
    shot_down: list[tuple[str, str]] = []
    """The type and zone of each plane lost to unseen guns."""
    landings: list[Call] = []
    attacks: list[str] = []
    """Zones under attack and not yet dealt with."""
    fought: list[str] = []
    launched: dict[str, list[str]] = {}
    """Ships placed this turn, by sea zone."""
    new_carriers: dict[str, str] = {}
    boarding: dict[str, str] = {}
    """New fighters, with the sea zone where each is to join a carrier."""
    detected: list[str] = []
    """Hidden subs that have been spotted or announced."""
    ambushed: dict[str, list[str]] = {}
    """Subs, with the ships that each has ambushed."""
    contacts: dict[str, list[str]] = {}
    """Those that a team goes on being shown while the mover's ships are under way."""
    subs: dict[str, Unit] = {}
    """Likewise its subs as they were, since they report and follow as fleets come by."""


class World(Position, kw_only=True):
    turn: Turn = field(default_factory=Turn)
    battle: Battle | None = None
    numbered: dict[str, int] = {}
    """The last unit number of each team."""
    factories_seen: dict[str, list[str]] = {}
    technologies_seen: dict[str, dict[str, list[str]]] = {}
