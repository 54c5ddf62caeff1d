"""The draft of a movement phase: who may go where, as far as the team knows."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import ClassVar, NamedTuple

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Line, Option
from blindplay.engine.rules import AnyView
from blindplay.strategic.board import Board, Path
from blindplay.strategic.movement import transports
from blindplay.strategic.movement.bars import BARS, HAS_UNLOADED, Bar
from blindplay.strategic.plan import Plan
from blindplay.strategic.position import Call, Journey, Moves, Voyage
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Mark, Trait, Unit


class Bounds(NamedTuple):
    """The only zones that a power's units may enter."""

    power: str
    zones: Callable[[Rulebook], frozenset[str]]
    rule: str


BOUNDS = Slot[Bounds]("bounds of a power's movement")
CHECKS = Slot[Callable[["MovePlan", Order], None]]("checks of an order just entered")
REVIEWS = Slot[Callable[["MovePlan"], None]]("checks of a whole combat move")
NONCOMBAT_REVIEWS = Slot[Callable[["MovePlan"], None]]("checks of a whole non-combat move")
ABLE = Slot[Callable[["MovePlan", Unit], bool]]("reasons why a spent unit can still take an order")
STOWAGE = Slot[Callable[["MovePlan", Unit, Unit], Bar | None]]("bars to a unit boarding a ship that has room")
TURNAROUNDS = Slot[Callable[["MovePlan", Unit], None]]("ways for a transport to go on once it has unloaded")
LIFTS = Slot[Callable[["MovePlan", Unit, Path], bool]]("ways to be taken along a route by a faster unit")
TARGETS = Slot[Callable[["MovePlan", list[Unit]], Iterable[str]]]("further zones that units might reach")
Proposer = Callable[["MovePlan", list[Unit], list[str]], Iterable[Option]]
PROPOSERS = Slot[Proposer]("proposers of moves")
FAVOURED = Slot[Proposer]("proposers of moves that are likelier than the usual ones")
FORCED = Slot[Callable[["MovePlan"], Iterable[Unit]]]("ships that attack unless ordered away")
WARNINGS = Slot[Callable[["MovePlan"], Iterable[str]]]("warnings about moves")
RISKS = Slot[Callable[["MovePlan", Order], Iterable[str]]]("risks of an order")


class MovePlan(Plan):
    mode: ClassVar[str] = "noncombat"
    rounds: ClassVar[int | None] = None
    """The most that its battles last."""
    launches_late: ClassVar[bool] = False
    """Fighters take off where their carrier stops."""
    lands_at_once: ClassVar[bool] = False
    """Planes come down before any carrier can move again, or be placed."""

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.routes: dict[str, Path] = {}
        self.loads: list[Call] = []
        self.unloads: list[Call] = []
        self.delivered: list[Call] = []
        """Those of `unloads` after which the transport went on."""
        self.marks: dict[str, tuple[str, ...]] = {}
        self.in_sight: dict[str, list[Unit]] = {}
        """The enemy's units by zone, in open play."""
        for enemy in (self.start.enemies or {}).values():
            self.in_sight.setdefault(enemy.zone, []).append(enemy)
        self.hostile_seas = self._hostile_seas()
        if self.combat and self.customs.neutrals_open:
            self.board = rules.board

    def _hostile_seas(self) -> set[str]:
        """Those known for certain. Under fog, a fleet alongside may be one that blocks nothing."""
        if self.start.enemies is not None:
            return {zone for zone, enemies in self.in_sight.items() if zone and any(map(self.blocks, enemies))}
        return set() if self.rules.harmless_ships() else set(self.start.contacts)

    def add(self, order: Order, /) -> Line:
        line = super().add(order)
        for check in self.rules.added(CHECKS):
            check(self, order)
        return line

    def board_for(self, unit: Unit) -> Board:
        board = self.board
        for bounds in self.rules.added(BOUNDS):
            if bounds.power == unit.power:
                board = board.without(frozenset(board.zones) - bounds.zones(self.rules))
        return board

    @property
    def combat(self) -> bool:
        return self.mode == "combat"

    @property
    def naval(self) -> bool:
        """Ships may go into battle in this phase."""
        return self.combat

    def moves(self) -> Moves:
        """The batch as the referee carries it out, in an order that owes nothing to how it was drafted."""
        moves = Moves(self.mode, loads=self.loads, unloads=self.unloads, marks=self.marks)
        fleets: dict[Path, list[str]] = {}
        for unit in self.units.values():
            if unit.id not in self.routes:
                continue
            if self.is_ship(unit):
                fleets.setdefault(self.routes[unit.id], []).append(unit.id)
            else:
                journeys = moves.flights if self.is_plane(unit) else moves.marches
                journeys.append(Journey(unit.id, self.routes[unit.id]))
        moves.voyages = [Voyage(ships, list(route)) for route, ships in sorted(fleets.items())]
        return moves

    def mark(self, unit: Unit, *marks: str) -> None:
        """A mark that holds whatever becomes of the unit's move."""
        unit.mark(*marks)
        self.marks[unit.id] = (*self.marks.get(unit.id, ()), *marks)

    def leg(self, ship: Unit) -> int:
        return len(self.routes.get(ship.id, (ship.zone,))) - 1

    def unloading(self, ship: Unit) -> list[Call]:
        """What a transport puts ashore at the end of its present trip."""
        return [call for call in self.unloads if call.ship == ship.id and call not in self.delivered]

    def coast(self, ship: Unit) -> str | None:
        return next((call.coast for call in self.unloading(ship)), None)

    def stations(self) -> set[str]:
        """The sea zones where a ship would cover a landing."""
        return {self.units[call.ship].zone for call in self.unloads}

    def setting_out(self, unit: Unit) -> Unit:
        """A plane takes off before its carrier sails, whichever was ordered first (CORE-CV-1)."""
        return self.start.units[unit.id] if unit.aboard and self.is_plane(unit) else unit

    def is_spent(self, unit: Unit) -> bool:
        return Mark.DONE in unit.marks

    def range_of(self, unit: Unit) -> int:
        return 0 if self.is_spent(unit) else self.moves_left(self.setting_out(unit))

    def must_land(self, plane: Unit) -> bool:
        """One that has finished its turn on a carrier keeps its place there."""
        return not (plane.aboard and Mark.DONE in plane.marks)

    def ways_home(self, plane: Unit, board: Board) -> list[str]:
        """Where it could still fly to, nearest first."""
        # A plane on its carrier may yet take off where that started, unless they have gone into combat together.
        start = plane if self.combat else self.setting_out(plane)
        left = 0 if Mark.DONE in plane.marks else self.moves_left(start)
        return list(board.distances(start.zone, left))

    def way_to(self, unit: Unit, zone: str, board: Board) -> Path | None:
        """For routing: a path, where the phase has its own idea of the best."""
        return None

    def battle_zones(self) -> set[str]:
        """The sea zones where these orders are known to bring on a battle."""
        if not self.combat:
            return set()
        attackers = (
            unit
            for unit in self.commanded()
            if (Mark.ATTACKING in unit.marks and not (self.customs.attacks_by_order and self.coast(unit)))
            or (unit.id in self.routes and self.is_plane(unit))
            or (unit.id in self.routes and unit.zone in self.hostile_seas and not self.has(unit, Trait.HIDDEN))
        )
        forced = (ship for duty in self.rules.added(FORCED) for ship in duty(self))
        return {unit.zone for unit in (*attackers, *forced)} & {
            *self.start.contacts,
            *filter(self.board.is_sea, self.in_sight),
        }

    def can_act(self, unit: Unit) -> bool:
        if not unit.zone or self.is_spent(unit):
            return transports.is_released(self, unit)
        if self.combat and (Mark.IDLE in unit.marks or not self.kind(unit).hits):
            return self.has(unit, Trait.ROCKETS) and Mark.FIRED not in unit.marks
        return self.range_of(unit) > 0 or self.is_ship(unit) or unit.aboard is not None

    def ready(self) -> list[str]:
        able = self.rules.added(ABLE)
        return [unit.id for unit in self.commanded() if self.can_act(unit) or any(each(self, unit) for each in able)]

    def moves_left_of(self, units: list[str]) -> dict[str, int]:
        return {unit.id: self.range_of(unit) for unit in self.alive(units)}

    def allows(self, unit: Unit, zone: str) -> bool:
        """For routing: whether a phase's own restrictions let the unit pass through a zone."""
        return True

    def risks(self, order: Order, /) -> list[str]:
        return [text for weigh in self.rules.added(RISKS) for text in weigh(self, order)]

    def warnings(self) -> list[str]:
        return [text for warn in self.rules.added(WARNINGS) for text in warn(self)]

    def proposals(self, units: list[Unit], via: list[str]) -> Iterable[Option]:
        options: list[Option] = []
        refusal = None
        for propose in (*self.rules.added(FAVOURED), *self.rules.added(PROPOSERS)):
            try:
                options += list(propose(self, units, via))
            except Illegal as error:
                refusal = refusal or error
        if refusal and not any(self.takes(option.orders) for option in options):
            raise refusal
        return options

    def targets(self, units: list[Unit]) -> Iterable[str]:
        first = self.setting_out(units[0])
        if not first.zone:
            return ()
        # A land unit may cross the sea: on board, as far as a transport sails, and ashore.
        reach = self.range_of(first) + (0 if self.is_plane(first) else 1 if self.is_ship(first) else 4)
        near = (zone for zone in self.board.distances(first.zone, reach) if zone != first.zone)
        return dict.fromkeys([*near, *(zone for further in self.rules.added(TARGETS) for zone in further(self, units))])

    # Moving

    def move(self, unit: Unit, path: Path) -> None:
        start = self.setting_out(unit)
        self.check_path(start, path)
        self.check_free(unit)
        if self.combat and Mark.ATTACKING in unit.marks and not self.coast(unit):
            raise self.refuse(unit, "has been ordered to attack there", "CORE-SEA-2")
        route = self.routes.get(unit.id, path[:1]) + path[1:]
        lifted = any(lift(self, unit, route) for lift in self.rules.added(LIFTS))
        if len(path) - 1 > self.moves_left(start) and not lifted:
            left = self.moves_left(start)
            rule = "CORE-AIR-1" if self.is_plane(unit) else "SUB-1" if self.has(unit, Trait.HIDDEN) else "CORE-MOVE-2"
            raise self.refuse(start, f"can move {left} more, and {path[-1]} is {len(path) - 1} away", rule)
        if self.is_plane(unit):
            self.check_flight(start, path)
            unit.zone, unit.moved, unit.aboard = start.zone, start.moved, None
            unit.base = unit.base or unit.zone
        elif len(path) < 2:
            raise self.refuse(unit, "needs a path of two zones or more", "CONTACT-1")
        elif self.is_ship(unit):
            self.check_voyage(unit, path)
        elif not lifted:
            self.check_march(unit, route)
        self.follow(unit, path)

    def follow(self, unit: Unit, path: Path) -> None:
        """Add a path, already checked, to a unit's route."""
        self.routes[unit.id] = self.routes.get(unit.id, path[:1]) + path[1:]
        self.shift(unit, *path[1:])

    def check_path(self, unit: Unit, path: Path) -> None:
        for zone in path:
            self.check_zone(zone)
        if path[0] != unit.zone:
            raise self.refuse(unit, f"cannot set out from {path[0]}", "CONTACT-1")
        for here, there in pairwise(path):
            if self.board.zones[there].kind == "impassable":
                raise self.refuse(unit, f"cannot enter {there}, which is impassable", "ED-MOVE-2")
            self.check_open(unit, there)
            if there not in self.board.neighbours(here):
                raise self.refuse(unit, f"cannot go from {here} to {there}, which do not touch", "CONTACT-1")

    def check_open(self, unit: Unit, zone: str) -> None:
        if self.is_neutral(zone) and not self.board.is_land(zone):
            raise self.refuse(unit, f"cannot enter {zone}, which is neutral, in this phase", "ED-MOVE-2")
        for bounds in self.rules.added(BOUNDS):
            if bounds.power == unit.power and zone not in bounds.zones(self.rules):
                raise self.refuse(unit, f"cannot enter {zone}, which is out of bounds to {unit.power}", bounds.rule)

    def check_free(self, unit: Unit) -> None:
        """The unit has not used up its turn, and has a part to play in this phase."""
        if not self.kind(unit).move:
            raise self.refuse(unit, "never moves", "CORE-MOVE-5")
        if self.is_spent(unit) or (self.combat and Mark.IDLE in unit.marks):
            raise self.barred(unit)
        if self.combat and not self.kind(unit).hits:
            rule = "TURN-4" if self.has(unit, Trait.PASSENGER) else "CORE-MOVE-5"
            raise self.refuse(unit, "makes no combat move", rule)

    def barred(self, unit: Unit) -> Illegal:
        bar = [bar for bar in self.rules.added(BARS) if bar.mark in unit.marks][-1]
        return self.refuse(unit, bar.why, bar.rule)

    def check_march(self, unit: Unit, route: Path) -> None:
        if unit.aboard and self.has(unit, Trait.PASSENGER):
            raise self.refuse(unit, "goes ashore only on a mission", "TURN-4")
        if unit.aboard:
            raise self.refuse(unit, "is on a ship: unload it instead", "CORE-TRN-2")
        for zone in route[1:]:
            if not self.board.is_land(zone):
                raise self.refuse(unit, f"needs a ship to enter {zone}", "CORE-TRN-1")
        hostile = [zone for zone in route[1:] if self.is_hostile(zone, self.team)]
        if hostile and not self.combat:
            raise self.refuse(unit, f"cannot enter {hostile[0]}, which is hostile, in this phase", "CORE-MOVE-4")
        if neutral := next(filter(self.is_neutral, route[1:-1]), None):
            raise self.refuse(unit, f"must stop in {neutral}, which is neutral", "ED-MOVE-2")
        if self.combat and not hostile and not self.is_neutral(route[-1]):
            raise self.refuse(unit, f"attacks nothing in {route[-1]}: make this move after combat", "CORE-MOVE-1")
        crossed = [zone for zone in route[1:-1] if zone in hostile]
        if len(crossed) > self.has(unit, Trait.BLITZES):
            raise self.refuse(unit, f"must stop in {crossed[-1]}", "CORE-MOVE-2")

    def check_voyage(self, ship: Unit, path: Path) -> None:
        self.check_not_unloaded(ship)
        for here, there in pairwise(path):
            if not self.board.is_sea(there):
                raise self.refuse(ship, f"cannot sail into {there}", "CORE-SEA-1")
            if not self.can_sail(here, there, self.team):
                why = f"cannot pass from {here} to {there}: your side did not hold the canal when the turn began"
                raise self.refuse(ship, why, "CORE-CANAL-1")

    def check_flight(self, plane: Unit, path: Path) -> None:
        end = path[-1]
        if Mark.RAIDING in plane.marks and self.combat:
            raise self.refuse(plane, "already has a raid to fly", "CORE-SBR-1")
        if self.has(plane, Trait.PASSENGER) and (over := [zone for zone in path if self.is_hostile(zone, self.team)]):
            raise self.refuse(plane, f"crosses {over[0]} only on a mission", "TURN-4")
        if self.combat:
            if self.is_friendly(end, self.team) or self.is_neutral(end):
                raise self.refuse(plane, f"attacks nothing in {end}: make this move after combat", "CORE-MOVE-1")
        elif self.board.is_sea(end):
            if not self.has(plane, Trait.CARRIER_BASED):
                raise self.refuse(plane, f"cannot land on a carrier in {end}", "CORE-CV-1")
        elif not self.is_airfield(end, self.team):
            raise self.refuse(plane, f"cannot land in {end}, which was not friendly when the turn began", "CORE-AIR-2")

    # Transports

    def check_not_unloaded(self, ship: Unit) -> None:
        for turn_round in self.rules.added(TURNAROUNDS) if self.coast(ship) else ():
            turn_round(self, ship)
        if self.coast(ship):
            raise self.refuse(ship, HAS_UNLOADED.why, HAS_UNLOADED.rule)

    def stowage_bar(self, unit: Unit, ship: Unit) -> Bar | None:
        return next(filter(None, (bar(self, unit, ship) for bar in self.rules.added(STOWAGE))), None)

    def fits(self, unit: Unit, ship: Unit) -> bool:
        return super().fits(unit, ship) and not self.stowage_bar(unit, ship)

    def can_load_in(self, sea: str) -> bool:
        return sea not in self.hostile_seas or (self.combat and self.customs.loads_under_fire)

    def load(self, unit: Unit, ship: Unit) -> None:
        transports.check_load(self, unit, ship)
        self.loads.append(Call(self.leg(ship), ship.id, unit.id, unit.zone))
        unit.zone, unit.aboard = ship.zone, ship.id
        unit.mark(Mark.LOADED)

    def unload(self, unit: Unit, coast: str) -> None:
        ship = transports.check_unload(self, unit, coast)
        if self.naval and ship.power == unit.power:
            self.mark(ship, Mark.ATTACKING)  # it must clear its zone first (CORE-AMPH-1)
        self.unloads.append(Call(self.leg(ship), ship.id, unit.id, coast))
        unit.zone, unit.aboard = coast, None
        unit.mark(Mark.DONE, Mark.LANDED)

    def check_assaults(self) -> None:
        for call in self.loads:
            if (unit := self.units[call.unit]).aboard:
                text = f"The {self.kind(unit).label} loaded in {call.coast} must be landed on a hostile coast."
                raise Illegal(text, "CORE-TRN-3")
