"""What the packs of one game have settled between them: the board, the powers and the unit types."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeVar

import msgspec

from blindplay.engine.errors import Malformed
from blindplay.engine.packs import Pack, Slot
from blindplay.engine.rules import Rules
from blindplay.strategic.board import Board
from blindplay.strategic.scenario import NEUTRAL, Scenario
from blindplay.strategic.units import Change, Technology, Trait, UnitType

T = TypeVar("T")

UNIT_TYPES = Slot[UnitType]("unit types")
TRAIT_CHANGES = Slot[tuple[Trait, Trait]]("traits that bring another")
TECHNOLOGIES = Slot[Technology]("technologies")
IMPROVEMENTS = Slot[tuple[str, Change]]("what a technology, if the edition has it, does for another pack's unit type")
DISCOUNTS = Slot[tuple[str, int]]("technologies that take IPCs off the price of every unit, whichever pack brings it")


class Rulebook(Rules):
    def __init__(self, scenario: Scenario, packs: Sequence[Pack], settings: Mapping[str, str]) -> None:
        super().__init__(scenario.teams, packs, settings)
        self.scenario = scenario
        self.sides = self.teams | {NEUTRAL: "Neutrals" for power in scenario.powers if power.team == NEUTRAL}
        self.board = Board(scenario)
        self.powers = {power.name: power for power in scenario.powers}
        self.team_of = {power.name: power.team for power in scenario.powers}
        self.types = {kind.name: self._with_added_traits(kind) for kind in self.added(UNIT_TYPES)}
        self.technologies = {each.name: self._with_improvements(each) for each in self.added(TECHNOLOGIES)}
        self.improved = cache(self._improved)
        self.dice = scenario.dice
        self.capitals = frozenset(zone for power in scenario.powers for zone in power.capitals)
        for name, zone in scenario.zones.items():
            for counts in zone.units.values():
                for type_name in counts:
                    self._check_set_up(name, type_name)
                if self.board.is_sea(name):
                    self._check_cargo(name, counts)

    def powers_of(self, team: str) -> list[str]:
        return [power for power, side in self.team_of.items() if side == team]

    def movers(self, power: str) -> list[str]:
        """The powers that move in a power's turn: itself, and those that it leads."""
        return [power, *(name for name, other in self.powers.items() if other.led_by == power)]

    def for_sale(self, power: str) -> list[str]:
        barred = set(self.powers[power].cannot_buy)
        return [name for name in self.types if name not in barred]

    def priced(self, power: str, type_name: str, technologies: tuple[str, ...]) -> UnitType:
        """As this power buys it. A technology takes as much off its own price as off the usual one."""
        kind, usual = self.improved(type_name, technologies), self.types[type_name].cost
        markup = self.powers[power].prices.get(type_name, usual) - usual
        return msgspec.structs.replace(kind, cost=max(1, kind.cost + markup))

    def latest(self, slot: Slot[T], default: T) -> T:
        """For a slot that holds one rule, which each pack's replaces."""
        return [default, *self.added(slot)][-1]

    def enemies_of(self, team: str) -> list[str]:
        return [other for other in self.teams if other != team]

    def _check_set_up(self, zone: str, type_name: str) -> None:
        if type_name not in self.types:
            raise Malformed(f"{zone} has a unit {type_name!r}. The unit types are: {', '.join(self.types)}.")
        kind = self.types[type_name]
        afloat = Trait.CARRIER_BASED in kind.traits if kind.domain == "air" else kind.move > 0
        if not (afloat if self.board.is_sea(zone) else kind.domain != "sea" and self.board.is_land(zone)):
            raise Malformed(f"A unit of type {type_name} cannot start in {zone}.")

    def _check_cargo(self, zone: str, counts: Mapping[str, int]) -> None:
        cargo = sum(count for name, count in counts.items() if self.types[name].domain == "land")
        if cargo > sum(self.types[name].hold * count for name, count in counts.items()):
            raise Malformed(f"Land units cannot start in {zone} without transports of their power to carry them.")

    def _with_added_traits(self, kind: UnitType) -> UnitType:
        extra = tuple(new for old, new in self.added(TRAIT_CHANGES) if old in kind.traits)
        return _changed(kind, Change(kind.name, traits=extra))

    def _with_improvements(self, technology: Technology) -> Technology:
        more = (change for name, change in self.added(IMPROVEMENTS) if name == technology.name)
        return msgspec.structs.replace(technology, changes=(*technology.changes, *more))

    def _improved(self, type_name: str, technologies: tuple[str, ...]) -> UnitType:
        kind = self.types[type_name]
        for name in technologies:
            for change in self.technologies[name].changes:
                if change.type == type_name:
                    kind = _changed(kind, change)
        discount = sum(ipcs for name, ipcs in self.added(DISCOUNTS) if name in technologies)
        return msgspec.structs.replace(kind, cost=max(1, kind.cost - discount))


def _changed(kind: UnitType, change: Change) -> UnitType:
    return msgspec.structs.replace(kind, traits=kind.traits + change.traits, **change.stats)
