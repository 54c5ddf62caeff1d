"""What the packs of one game have settled between them: the board, the powers and the unit types."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec

from blindplay.engine.errors import Malformed
from blindplay.engine.packs import Pack, Slot
from blindplay.engine.rules import Rules
from blindplay.strategic import refits
from blindplay.strategic.board import Board
from blindplay.strategic.movement.customs import CUSTOMS, Customs
from blindplay.strategic.scenario import NEUTRAL, Scenario
from blindplay.strategic.units import Change, Technology, Trait, UnitType

T = TypeVar("T")

UNIT_TYPES = Slot[UnitType]("unit types")
TRAIT_CHANGES = Slot[tuple[Trait, Trait]]("traits that bring another")
TECHNOLOGIES = Slot[Technology]("technologies")
DISCOUNTS = Slot[tuple[str, int]]("technologies that take IPCs off the price of every unit, whichever pack brings it")


class Rulebook(Rules):
    def __init__(self, scenario: Scenario, packs: Sequence[Pack], settings: Mapping[str, str]) -> None:
        super().__init__(scenario.teams, packs, settings)
        refitted = self.added(refits.REFITS)
        self.scenario = scenario = refits.set_up(scenario, refitted)
        self.caveats = scenario.unsupported
        if any(power.team == NEUTRAL for power in scenario.powers):
            self.sides[NEUTRAL] = "Neutrals"
        self.board = Board(scenario)
        self.powers = {power.name: power for power in scenario.powers}
        self.team_of = {power.name: power.team for power in scenario.powers}
        self._check_names([*self.added(UNIT_TYPES), *(kind for refit in refitted for kind in refit.types)])
        kinds = refits.unit_types(self.added(UNIT_TYPES), refitted)
        self.types = {kind.name: self._with_added_traits(kind) for kind in kinds}
        self.rank = {name: index for index, name in enumerate(self.powers)}
        self.type_rank = {name: index for index, name in enumerate(self.types)}
        improvements = self.added(refits.IMPROVEMENTS)
        self.technologies = {
            each.name: refits.technology(each, refitted, improvements) for each in self.added(TECHNOLOGIES)
        }
        self.improved = cache(self._improved)
        self.customs = Customs(**{name: value for changes in self.added(CUSTOMS) for name, value in changes.items()})
        self.dice = scenario.dice
        self.capitals = frozenset(zone for power in scenario.powers for zone in power.capitals)
        for name, zone in scenario.zones.items():
            for missing in (each for counts in zone.units.values() for each in counts if each not in self.types):
                raise Malformed(f"{name} has a unit {missing!r}. The unit types are: {', '.join(self.types)}.")

    def powers_of(self, team: str) -> list[str]:
        return [power for power, side in self.team_of.items() if side == team]

    def movers(self, power: str) -> list[str]:
        """The powers that move in a power's turn: itself, and those that it leads."""
        return [power, *(name for name, other in self.powers.items() if other.led_by == power)]

    def harmless_ships(self) -> list[UnitType]:
        """The types that can be seen, but make no zone hostile (ED-SEA-1)."""
        ships = (kind for kind in self.types.values() if kind.domain == "sea" and Trait.HIDDEN not in kind.traits)
        return [kind for kind in ships if not self.customs.blocks_sea(kind)]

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

    def shown_waiting(self, game: Any, team: str, asked: list[str]) -> list[str]:
        """A bystander sees only whose turn it is, or it would learn who is under attack."""
        mover = self.team_of.get(game.world.moving)
        return [mover] if asked and mover and team not in (mover, *asked) else asked

    def _check_names(self, kinds: Sequence[UnitType]) -> None:
        counts = Counter(kind.name for kind in kinds)
        if taken := [name for name in self.scenario.unit_types if counts[name] > 1]:
            raise Malformed(f"These rules bring a unit type that the scenario has already: {', '.join(taken)}.")

    def _with_added_traits(self, kind: UnitType) -> UnitType:
        extra = tuple(new for old, new in self.added(TRAIT_CHANGES) if old in kind.traits)
        return _changed(kind, Change(kind.name, traits=extra))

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
