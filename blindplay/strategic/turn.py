"""Rounds, turns and phases, from the set-up to victory."""

import copy
from typing import ClassVar

from msgspec import structs

from blindplay.engine.agenda import Halt, Step, Steps
from blindplay.engine.errors import Malformed
from blindplay.engine.packs import Setting, Slot
from blindplay.strategic.goals import CITIES_TO_WIN
from blindplay.strategic.position import Turn
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit

LAPSING = Slot[str]("marks that end with the turn, and not only when their unit's own turn comes")
CORE_LAPSING = (Mark.LOADED, Mark.RETREATED)
"""Allies share transports, and what one did with a ship is no bar to the next."""


class Phase(Step):
    """Every phase is a step and a part of the log, also when it has nothing to do (TURN-1)."""

    title: ClassVar[str]
    automatic: ClassVar[bool] = False
    """It takes no orders, so step mode halts before it."""
    fights: ClassVar[bool] = False
    """Its battles come after all movement, so waiting for their dice shows nothing of the order of moves."""

    repeated: ClassVar[bool] = True
    """If it is a phase of combat, a led power has one of its own."""

    led: str | None = None
    """The led power for which its leader's turn repeats this phase."""

    def opens(self, referee: Referee, /) -> str:
        """A rewind finds a phase by this name, so a turn has each only once."""
        return f"{self.title} ({self.led})" if self.led else self.title

    def halt(self, referee: Referee, /) -> Halt | None:
        return Halt(self.title, referee.team, secret=True) if self.automatic and referee.game.state.stepping else None

    def run(self, referee: Referee, /) -> Steps:
        referee.game.start_phase(self.opens(referee))
        referee.world.acting = self.led
        return self.begin(referee)

    def begin(self, referee: Referee) -> Steps:
        raise NotImplementedError


def phase_title(name: str) -> str:
    """Without the power for which the phase is repeated."""
    return name.partition(" (")[0]


def current_phase(referee: Referee) -> type[Phase] | None:
    phases = (step for step in referee.rules.flows["turn"] if issubclass(step, Phase))
    return next((phase for phase in phases if phase.title == phase_title(referee.game.state.phase)), None)


class SetUp(Step, tag="set_up"):
    def run(self, referee: Referee, /) -> Steps:
        for name, zone in referee.board.zones.items():
            for power, counts in zone.units.items() if zone.kind != "impassable" else ():
                for type_name, count in counts.items():
                    for _ in range(count):
                        referee.create(type_name, power, name)
        for name, units in _by_zone(referee).items():
            if referee.board.is_sea(name):
                _embark(_with_only(referee, units))
        return None


def _by_zone(referee: Referee) -> dict[str, list[Unit]]:
    zones: dict[str, list[Unit]] = {zone: [] for zone in referee.board.zones}
    for unit in referee.units.values():
        zones.get(unit.zone, []).append(unit)
    return zones


def _with_only(referee: Referee, units: list[Unit]) -> Referee:
    """So that the work in one zone does not grow with the board."""
    local = copy.copy(referee)
    local.pieces = structs.replace(referee.pieces, units={unit.id: unit for unit in units})
    return local


def _embark(referee: Referee) -> None:
    referee.board_carriers()
    cargo = filter(referee.is_land_unit, referee.units.values())
    for unit in sorted(cargo, key=lambda each: (referee.has(each, Trait.LIGHT), -referee.kind(each).size)):
        ships = (ship for ship in referee.of(unit.power) if referee.kind(ship).hold and referee.fits(unit, ship))
        unit.aboard = next((ship.id for ship in ships), None)
        if unit.aboard is None:
            raise Malformed(f"The {referee.kind(unit).label} in {unit.zone} finds no room on a transport.")


class EditPosition(Step, tag="edit_position"):
    title: ClassVar[str] = "Set-up"
    setting: ClassVar[Setting] = Setting(
        "start",
        "Starting position",
        {"printed": "The scenario's set-up", "edited": "The moderator edits it first, as for a game under way"},
    )

    def run(self, referee: Referee, /) -> Steps:
        edited = referee.rules.settings[self.setting.name] == "edited"
        return [Halt(self.title, lifted_by="begin")] if edited else None


class ShowSetUp(Step, tag="show_set_up"):
    """The set-up is public, as intelligence of that date (KNOW-1)."""

    def run(self, referee: Referee, /) -> Steps:
        zones = _by_zone(referee)
        for team in referee.rules.teams:
            for zone, units in zones.items():
                enemies = [unit for unit in units if referee.team_of(unit) != team]
                if enemies or referee.is_hostile(zone, team) or referee.board.is_sea(zone):
                    referee.sight_exactly(team, zone, enemies, "set-up")
                if any(referee.has(unit, Trait.FACTORY) for unit in enemies):
                    referee.sight_factory(team, zone)
        return None


class PlayRound(Step, tag="round"):
    number: int = 1
    first: str | None = None
    """The power with which an edited game begins."""

    def run(self, referee: Referee, /) -> Steps:
        powers = [name for name, power in referee.rules.powers.items() if power.has_turn]
        turns = [PlayTurn(self.number, power) for power in powers[powers.index(self.first or powers[0]) :]]
        return [*turns, *referee.game.flow("round_end"), PlayRound(self.number + 1)]


class PlayTurn(Step, tag="turn"):
    round: int
    power: str

    def run(self, referee: Referee, /) -> Steps:
        referee.game.start_turn(self.round, f"round {self.round}, {self.power}")
        world = referee.world
        world.moving, world.turn, world.taken = self.power, Turn(), {}
        movers, lapsed = referee.movers, referee.rules.added(LAPSING)
        for unit in referee.units.values():
            if unit.power in movers:
                unit.refresh()
            elif unit.marks:
                unit.marks = tuple(mark for mark in unit.marks if mark not in lapsed)
        return referee.game.flow("turn")


class CountCities(Step, tag="count_cities"):
    """Victory is checked only at the end of a round (CORE-WIN-1)."""

    def run(self, referee: Referee, /) -> Steps:
        if CITIES_TO_WIN not in referee.rules.settings:
            return None
        need = int(referee.rules.settings[CITIES_TO_WIN])
        for team, name in referee.rules.teams.items():
            if (held := referee.cities(team)) >= need and referee.game.plays(team):
                referee.game.finish([team], f"The {name} won with {held} victory cities.", "CORE-WIN-1")
        return None
