"""The single changes of which a moderator's correction is made."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from blindplay.engine.errors import Illegal, check_name
from blindplay.engine.interventions import Name
from blindplay.engine.packs import Slot
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.units import RESERVE, Trait, Unit

MOST_DAMAGE = Slot[Callable[[Table, Unit], int]]("the damage that a unit can carry, other than hits in battle")


class Fitting(NamedTuple):
    """How to put a type of fixture in place for a power, or take it away."""

    type: str
    on_border: bool
    set: Callable[[Referee, "Fitted"], None]


LASTING_RESEARCH = Slot[bool]("rules by which research is kept as tokens")
FITTINGS = Slot[Fitting]("fixtures that the moderator may correct")

MOST_UNITS = 2000


class Change(Struct, tag_field="set", forbid_unknown_fields=True, frozen=True):
    def make(self, referee: Referee) -> None:
        raise NotImplementedError


class Units(Change, frozen=True, tag="units"):
    """How many of a type a power has in a zone; the empty zone holds what is bought and not yet placed."""

    zone: Name
    power: Name
    type: Name
    count: Annotated[int, Meta(ge=0, le=200)]

    def make(self, referee: Referee) -> None:
        check_name(self.zone, [RESERVE, *referee.board.zones], "zone")
        check_name(self.power, referee.rules.powers, "power")
        check_name(self.type, referee.rules.types, "unit type")
        there = [unit for unit in referee.at(self.zone) if (unit.power, unit.type) == (self.power, self.type)]
        if self.count > len(there) and len(referee.units) + self.count - len(there) > MOST_UNITS:
            raise Illegal(f"A correction may leave at most {MOST_UNITS:,} units in the game.")
        laden = {unit.aboard for unit in referee.units.values()}
        for unit in sorted(there, key=lambda unit: unit.id not in laden)[self.count :]:
            del referee.units[unit.id]
        for _ in range(self.count - len(there)):
            referee.create(self.type, self.power, self.zone)


class Damage(Change, frozen=True, tag="damage"):
    unit: Name
    damage: Annotated[int, Meta(ge=0, le=200)]

    def make(self, referee: Referee) -> None:
        check_name(self.unit, referee.units, "unit")
        unit = referee.units[self.unit]
        kind = referee.kind(unit)
        most = max(kind.shelter, kind.hits - 1, *(each(referee, unit) for each in referee.rules.added(MOST_DAMAGE)))
        if self.damage > most:
            raise Illegal(f"The {referee.kind(unit).label} in {unit.zone} can carry {most} damage at most.")
        unit.damage = self.damage


class Owner(Change, frozen=True, tag="owner"):
    """The factory, guns and crates of an enemy go with the territory, and so do its works."""

    zone: Name
    power: Name

    def make(self, referee: Referee) -> None:
        check_name(self.zone, [*referee.world.owners, *referee.board.neutrals], "territory")
        check_name(self.power, referee.rules.powers, "power")
        former, referee.world.owners[self.zone] = referee.world.owners.get(self.zone), self.power
        referee.survey()
        referee.world.taken.pop(self.zone, None)
        for unit in referee.at(self.zone):
            spoils = not {Trait.ANTI_AIR, Trait.FIELD_WORK, Trait.INERT}.isdisjoint(referee.kind(unit).traits)
            seized = spoils and not unit.aboard and referee.is_hostile(self.zone, referee.team_of(unit))
            if seized or (referee.has(unit, Trait.FACTORY) and former != self.power):
                referee.seize(unit, self.power)


class Money(Change, frozen=True, tag="ipcs"):
    power: Name
    ipcs: Annotated[int, Meta(ge=0, le=9999)]

    def make(self, referee: Referee) -> None:
        check_name(self.power, referee.rules.powers, "power")
        referee.collect(self.power, self.ipcs - referee.world.treasuries[self.power].ipcs, "a correction")


class Technologies(Change, frozen=True, tag="technologies"):
    power: Name
    technologies: Annotated[tuple[Name, ...], Meta(max_length=100)]

    def make(self, referee: Referee) -> None:
        check_name(self.power, referee.rules.powers, "power")
        for name in self.technologies:
            check_name(name, referee.rules.technologies, "technology")
        treasury = referee.world.treasuries[self.power]
        treasury.technologies = tuple(dict.fromkeys(self.technologies))
        if treasury.developed in self.technologies:
            treasury.developed = None


class Tokens(Change, frozen=True, tag="tokens"):
    """Research that is paid for and still rolls."""

    power: Name
    tokens: Annotated[int, Meta(ge=0, le=99)]

    def make(self, referee: Referee) -> None:
        check_name(self.power, referee.rules.powers, "power")
        if not referee.rules.added(LASTING_RESEARCH):
            raise Illegal("This game has no research tokens.")
        referee.world.treasuries[self.power].tokens = self.tokens


class Fitted(Change, frozen=True, tag="fixture"):
    """Whether a power has something that is no unit, such as an agent, or its team a minefield `between` two zones."""

    type: Name
    power: Name
    present: bool
    between: tuple[Name, Name] | None = None

    def make(self, referee: Referee) -> None:
        fittings = {fitting.type: fitting for fitting in referee.rules.added(FITTINGS)}
        check_name(self.type, fittings, "fixture")
        check_name(self.power, referee.rules.powers, "power")
        if fittings[self.type].on_border != bool(self.between):
            raise Illegal(f"A {self.type} lies {'off the board' if self.between else 'between two zones'}.")
        fittings[self.type].set(referee, self)


AnyChange = Units | Damage | Owner | Money | Technologies | Tokens | Fitted
