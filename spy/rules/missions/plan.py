"""The draft of Spying Movement, and the missions that it sends out."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from blindplay.engine.errors import Illegal
from blindplay.engine.knowledge import Record
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Option
from blindplay.engine.rules import AnyView
from blindplay.strategic.board import Path
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Mark, Trait, Unit
from spy.rules import tables

MISSION_PROPOSERS = Slot[Callable[["SpyingPlan", list[Unit], list[str]], Iterable[Option]]]("proposers of missions")
SUGGESTERS = Slot[Callable[["SpyingPlan"], Option | None]]("suggesters of missions")


class Findings(Struct, frozen=True):
    """What a mission brings home if it survives."""

    source: str
    zones: tuple[str, ...]
    purchase: str | None = None


class Passage(Struct, frozen=True):
    """A spy's time on one ship, between two legs of that ship's route."""

    ship: str
    type: str
    boards: int
    lands: int


class Errand(Struct, frozen=True):
    spy: str
    path: tuple[str, ...]
    passages: tuple[Passage, ...]
    findings: Findings


class Sortie(Struct, frozen=True):
    planes: tuple[str, ...]
    path: tuple[str, ...]
    findings: Findings


class Missions(Record, tag="blind.missions"):
    """Ordered in phase 3, rolled for in phase 4, reported in phase 5."""

    searches: list[str] = []
    errands: list[Errand] = []
    sorties: list[Sortie] = []
    looks: list[str] = []
    findings: list[Findings] = []
    left_out: dict[str, str | None] = {}


class SpyingPlan(MovePlan):
    stage = "spying"
    title = "Spying Movement"
    mode = "spying"

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.searches: list[str] = []
        self.errands: list[Errand] = []
        self.sorties: list[Sortie] = []
        self.looks: dict[str, str] = {}
        """Each target, with the territory that looks into it."""
        self.busy: list[str] = []
        self.fees = 0

    def send(self, unit: Unit) -> None:
        """A unit has one mission a turn."""
        if not unit.zone:
            raise self.refuse(unit, "has yet to be placed", "CORE-BUY-1")
        if unit.id in self.busy:
            raise self.refuse(unit, "already has a mission this turn", "TURN-2")
        self.busy.append(unit.id)

    def buyers(self) -> list[str]:
        """The enemy powers that make purchases."""
        return [name for name, power in self.rules.powers.items() if power.team != self.team and power.has_turn]

    def check_purchase(self, power: str | None) -> None:
        if power is not None and power not in self.buyers():
            raise Illegal(f"A Purchase report must be on an enemy power that buys, and {power!r} is none.", "SPY-4")

    def move(self, unit: Unit, path: Path) -> None:
        if not self.is_ship(unit):
            raise self.refuse(unit, "moves in this phase only on a mission", "TURN-2")
        super().move(unit, path)

    def can_act(self, unit: Unit) -> bool:
        if not unit.zone or unit.id in self.busy or Mark.DONE in unit.marks:
            return False
        if self.is_land_unit(unit) and not self.has(unit, Trait.PASSENGER):
            border = any(self.is_hostile(zone, self.team) for zone in self.board.lands(unit.zone))
            return self.is_combatant(unit) and border
        return True

    def flying_range(self, plane: Unit) -> int:
        return self.kind(plane).move + (0 if self.has(plane, Trait.PASSENGER) else tables.SCOUT_EXTRA_RANGE)

    def moves_left_of(self, units: list[str]) -> dict[str, int]:
        """Troops on the ground only look, so they have no number."""
        return {
            unit.id: self.flying_range(unit) if self.is_plane(unit) else self.range_of(unit)
            for unit in self.alive(units)
            if not self.is_land_unit(unit) or self.has(unit, Trait.PASSENGER)
        }

    def review(self) -> None:
        last_call = {passage.ship: passage.lands for errand in self.errands for passage in errand.passages}
        for ship in self.alive(self.routes):
            if self.is_surface_ship(ship) and last_call.get(ship.id) != self.leg(ship):
                raise self.refuse(ship, "sails in this phase only to ferry or fetch a spy", "SPY-6")
        for sortie in self.sorties:
            end = sortie.path[-1]
            if self.board.is_sea(end) and not self._has_deck_for(sortie, end):
                plane = self.start.units[sortie.planes[0]]
                raise self.refuse(plane, f"would find no carrier to land on in {end}", "PLANE-1")

    def _has_deck_for(self, sortie: Sortie, zone: str) -> bool:
        here = self.at(zone)
        fighters = sum(map(self.needs_deck, here)) if self.needs_deck(self.units[sortie.planes[0]]) else 1
        return sum(self.kind(ship).deck for ship in here) >= fighters

    def proposals(self, units: list[Unit], via: list[str]) -> Iterable[Option]:
        sailing = super().proposals(units, via) if all(self.has(unit, Trait.HIDDEN) for unit in units) else ()
        missions = (option for propose in self.rules.added(MISSION_PROPOSERS) for option in propose(self, units, via))
        return [*missions, *sailing]

    def targets(self, units: list[Unit]) -> Iterable[str]:
        first = units[0]
        if first.zone and self.is_land_unit(first) and not self.has(first, Trait.PASSENGER):
            return self.board.lands(first.zone)
        return super().targets(units)

    def warnings(self) -> list[str]:
        idle = [unit for unit in self.alive(self.ready()) if self.has(unit, Trait.PASSENGER)]
        return [f"No mission yet: {self.named(idle)}."] * bool(idle) + super().warnings()

    def suggestion(self) -> Option | None:
        return next((option for suggest in self.rules.added(SUGGESTERS) if (option := suggest(self))), None)
