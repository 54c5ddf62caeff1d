"""Placing new units (CORE-PLACE, ED-PLACE)."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Line, Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.economy.siting import IN_PLACE, OFF_BOARD, WAITS, places
from blindplay.strategic.plan import Command, Ids, Name, Plan, ids
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.turn import Phase
from blindplay.strategic.units import RESERVE, Mark, Trait, Unit

UNLIMITED = sys.maxsize
KEPT = "kept for a later turn"


class Muster(NamedTuple):
    """Where the units of a led power go, since it can use no factory."""

    sites: Callable[[Table, str], list[str]]
    where: str
    rule: str


class Way(NamedTuple):
    """How the console offers to place the units with a trait, if not by `Place`."""

    trait: str
    targets: Callable[["PlacementPlan"], Iterable[str]]
    proposals: Callable[["PlacementPlan", list[Unit], list[str]], Iterable[Option]]


WAYS = Slot[Way]("other ways of placing")
OUTPUT = Slot[Callable[[Table, Unit], int]]("how many units a factory places, if not its territory's value")
CHECKS = Slot[Callable[["PlacementPlan", Unit, str], None]]("further limits on where a unit is placed")
MUSTER = Slot[Muster]("where a led power places its units")
FATE = Slot[str]("what becomes of units that are not placed, in words")


def _value(table: Table, factory: Unit) -> int:
    return table.board.zones[factory.zone].value


def factories(table: Table, power: str) -> dict[str, int]:
    """The factories that a power can use this turn, with the number of units that each may place."""
    output = table.rules.latest(OUTPUT, _value)
    room: dict[str, int] = {}
    for unit in table.of(power):
        if table.has(unit, Trait.FACTORY) and Mark.NEW not in unit.marks and table.has_held(unit.zone, power):
            room[unit.zone] = max(output(table, unit), room.get(unit.zone, 0))  # a scenario may start with two
    return room


class PlacementPlan(Plan):
    stage = "placement"
    title = "Place New Units"

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.room = factories(self, self.power)
        self.made: dict[str, tuple[str, ...]] = dict.fromkeys(self.room, ())
        """The types that each factory has placed so far."""
        self.musters = {
            power: (muster, muster.sites(self, power))
            for muster in rules.added(MUSTER)
            for power in self.powers
            if rules.powers[power].led_by
        }

    def ready(self) -> list[str]:
        return [unit.id for unit in self.commanded() if unit.zone == RESERVE]

    def place(self, unit: Unit, zone: str, factory: str | None) -> None:
        if unit.zone != RESERVE:
            raise self.refuse(unit, "is already on the board", "CORE-PLACE-1")
        at_sea = self.board.is_sea(zone)
        if self.has(unit, OFF_BOARD) or (self.is_ship(unit) != at_sea and not (at_sea and self.needs_deck(unit))):
            raise self.refuse(unit, f"cannot be placed in {zone}", "CORE-PLACE-1")
        for check in self.rules.added(CHECKS):
            check(self, unit, zone)
        if unit.power in self.musters:
            self._check_muster(unit, zone)
            factory = zone
        elif self.has(unit, Trait.FACTORY):
            self._check_site(unit, zone)
            factory = zone
        elif self.has(unit, IN_PLACE):
            self._check_ground(unit, zone)
            factory = zone
        else:
            factory = self.supply(unit, zone, factory)
        if at_sea and self.needs_deck(unit) and self._free_decks(zone, own_only=True) < 1:
            raise self.refuse(unit, f"finds no room on a carrier of {unit.power} in {zone}", "ED-PLACE-3")
        unit.zone = zone
        unit.mark(Mark.NEW)
        self.steps.append(PutOnBoard(unit.id, zone, factory))

    def supply(self, unit: Unit, zone: str, named: str | None) -> str:
        """Use up a place at the factory named, or else at the one with most room, and say which."""
        beside = [each for each in self._factories_for(zone) if named in (None, each)]
        if not beside:
            raise self.refuse(
                unit, f"cannot be placed in {zone}, which has no factory that you can use", "CORE-PLACE-1"
            )
        factory = max(beside, key=self.room.__getitem__)
        made = (*self.made[factory], unit.type)
        needed = places(self.rules, made) - places(self.rules, made[:-1])
        if self.room[factory] < needed:
            why = f"cannot be placed: the factory in {factory} makes {factories(self, self.power)[factory]} this turn"
            raise self.refuse(unit, why, "ED-PLACE-1")
        self.room[factory] -= needed
        self.made[factory] = made
        return factory

    def _factories_for(self, zone: str) -> list[str]:
        sites = self.board.lands(zone) if self.board.is_sea(zone) else [zone]
        return [site for site in sites if site in self.room]

    def _check_muster(self, unit: Unit, zone: str) -> None:
        muster, sites = self.musters[unit.power]
        if zone not in sites:
            raise self.refuse(unit, f"cannot go in {zone}: {unit.power} needs {muster.where}", muster.rule)

    def _check_site(self, unit: Unit, zone: str) -> None:
        if not self.has_held(zone, unit.power) or self.board.zones[zone].value < 1:
            why = f"cannot go in {zone}: it needs land of value 1 or more, held since the turn began"
            raise self.refuse(unit, why, "CORE-PLACE-2")
        if any(self.has(other, Trait.FACTORY) for other in self.at(zone)):
            raise self.refuse(unit, f"cannot go in {zone}, which already has one", "CORE-PLACE-2")

    def _check_ground(self, unit: Unit, zone: str) -> None:
        if not self.has_held(zone, unit.power):
            why = f"cannot go in {zone}: it needs land that {unit.power} has held since the turn began"
            raise self.refuse(unit, why, "CORE-PLACE-1")

    def _free_decks(self, zone: str, *, own_only: bool = False) -> int:
        """Less than none while fighters are waiting there for a carrier."""
        here = self.at(zone)
        decks = sum(self.deck_room(ship) for ship in here if ship.power in self.powers or not own_only)
        return decks - sum(self.needs_deck(plane) and not plane.aboard for plane in here)

    def _waiting(self) -> dict[str, int]:
        zones = {unit.zone for unit in self.commanded() if self.needs_deck(unit) and self.board.is_sea(unit.zone)}
        return {zone: short for zone in sorted(zones) if (short := -self._free_decks(zone)) > 0}

    def _rescue(self) -> tuple[list["Place"], "PlacementPlan"]:
        """Carriers for the fighters that wait for them, as far as the factories allow."""
        plan, orders = self.fork(), []
        for carrier in (unit for unit in self.alive(self.ready()) if self.kind(unit).deck):
            waiting = plan._waiting()
            for zone in sorted(waiting, key=lambda each: -waiting[each]):
                if offers := plan.hints([carrier.id], [zone]).offers:
                    orders += offers[0].orders
                    plan = plan.after(offers[0].orders)
                    break
        return orders, plan

    def review(self) -> None:
        if waiting := self._waiting():
            _, best = type(self)(self.rules, self.view)._rescue()
            if sum(waiting.values()) > sum(best._waiting().values()):
                raise Illegal(f"A fighter in {next(iter(waiting))} is waiting for a new carrier.", "CORE-AIR-4")

    def suggestion(self) -> Option | None:
        orders, plan = self._rescue()
        for unit in plan.alive(plan.ready()):
            sites = [zone for zone in plan.targets([unit]) if plan.board.is_sea(zone) == plan.is_ship(unit)]
            offers = [offer for zone in sites for offer in plan.hints([unit.id], [zone]).offers]
            if len(offers) == 1 and not self._way([unit]):
                orders += offers[0].orders
                plan = plan.after(offers[0].orders)
        merged: dict[tuple[str, str | None], tuple[str, ...]] = {}
        for order in orders:
            merged[order.zone, order.factory] = merged.get((order.zone, order.factory), ()) + order.units
        places = [Place(units, zone, factory) for (zone, factory), units in merged.items()]
        return Option("Place the units that have only one place to go", places) if places else None

    def warnings(self) -> list[str]:
        left: dict[str, list[Unit]] = {}
        for unit in self.alive(self.ready()):
            left.setdefault(KEPT if self.has(unit, WAITS) else self.rules.latest(FATE, KEPT), []).append(unit)
        return [f"Not placed, and {fate}: {self.named(units)} (ED-PLACE-4)." for fate, units in left.items()]

    def _way(self, units: list[Unit]) -> Way | None:
        return next((way for way in self.rules.added(WAYS) if self.has(units[0], way.trait)), None)

    def targets(self, units: list[Unit]) -> Iterable[str]:
        if way := self._way(units):
            return way.targets(self)
        if any(u.power in self.musters or self.has(u, Trait.FACTORY) or self.has(u, IN_PLACE) for u in units):
            return [zone for zone, owner in self.picture.owners.items() if owner == units[0].power]
        return dict.fromkeys(zone for site in self.room for zone in (site, *self.board.seas(site)))

    def proposals(self, units: list[Unit], via: list[str]) -> Iterator[Option]:
        if not via:
            return
        if way := self._way(units):
            yield from way.proposals(self, units, via)
            return
        zone = via[-1]
        carriers_first = ids(sorted(units, key=self.is_plane))
        sites = self._factories_for(zone)
        if len(sites) < 2 or max(self.room[site] for site in sites) >= len(self.ready()):  # then no choice can matter
            yield Option(f"Place in {zone}", [Place(carriers_first, zone)], zone)
        else:
            yield from (Option(f"Launch from {site}", [Place(carriers_first, zone, site)], zone) for site in sites)


class Place(Command, frozen=True, tag="place"):
    """`factory` says where ships come from, if the sea zone lies beside more than one."""

    stages = ("placement", "bid_placement")
    units: Ids
    zone: Name
    factory: Name | None = None

    def enter(self, plan: PlacementPlan) -> Line:
        plan.check_zone(self.zone)
        units = plan.take(self.units)
        for unit in units:
            plan.place(unit, self.zone, self.factory)
        return Line(f"Place {plan.named(units)} in {self.zone}", [self.zone])


class PutOnBoard(Step, tag="put_on_board"):
    unit: str
    zone: str
    factory: str

    def run(self, referee: Referee, /) -> Steps:
        unit = referee.units[self.unit]
        unit.mark(Mark.NEW)
        unit.zone = self.zone
        if referee.is_ship(unit):
            referee.turn.launched.setdefault(self.zone, []).append(unit.id)
            if referee.kind(unit).deck:
                referee.turn.new_carriers[unit.id] = self.zone
        elif referee.board.is_sea(self.zone):  # it joins its carrier once that is known to be afloat (YARD-2)
            unit.zone = self.factory
            referee.turn.boarding[unit.id] = self.zone
        return None


class PlaceNewUnits(Phase, tag="place_new_units"):
    title = PlacementPlan.title

    def begin(self, referee: Referee) -> Steps:
        # Asked even with nothing to place: a turn that ended sooner would show that nothing was bought.
        return [ChoosePlacement(referee.team)]


class ChoosePlacement(Question, tag="choose_placement"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        plan = self.draft(rules, view)
        room = ", ".join(f"{site} {'unlimited' if n == UNLIMITED else n}" for site, n in plan.room.items())
        text = f"Room at your factories: {room}." if room else "You have no factory to use this turn."
        for power, (muster, _) in plan.musters.items():
            text += f" {power} places in {muster.where} ({muster.rule})."
        return Prompt(shape="place", title=plan.title, text=text, power=plan.power)

    def draft(self, rules: Rulebook, view: AnyView) -> PlacementPlan:
        return PlacementPlan(rules, view)

    def resolve(self, referee: Referee, plan: PlacementPlan, /) -> Steps:
        return referee.commit([*plan.steps, *referee.game.flow("launch")])
