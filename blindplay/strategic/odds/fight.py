"""A battle that might be fought, and its odds."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from blindplay.engine.errors import Malformed
from blindplay.strategic.battle.casualties import defenceless_last
from blindplay.strategic.battle.fire import best_gun
from blindplay.strategic.battle.tactics import bombarders
from blindplay.strategic.position import Position, Stack, Treasury
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit

MOST_UNITS = 100


class Odds(Struct, frozen=True, omit_defaults=True):
    """From the attacker's side, if nobody retreats or submerges."""

    win: float
    """Only attackers are left."""
    loss: float
    """Only defenders are left."""
    draw: float
    """Nobody is left, or neither side can hit the other."""
    takes: float
    """A win with a land unit left to take the territory."""
    attacker_loses: float
    """IPCs on average, cargo aside."""
    defender_loses: float
    sampled: int | None = None
    """The number of battles fought to find these, if they are not exact."""


class Fight(Table):
    """Two forces, each in its order of loss. Ships that attack beside land units are there to bombard."""

    def __init__(
        self,
        rules: Rulebook,
        attack: Sequence[Stack],
        defend: Sequence[Stack],
        technologies: Mapping[str, Sequence[str]],
    ) -> None:
        treasuries = {power: Treasury(0, tuple(technologies.get(power, ()))) for power in rules.powers}
        super().__init__(rules, Position(owners={}, treasuries=treasuries, units={}))
        attacking, defending = self._muster(attack), self._muster(defend)
        self.at_sea = not any(map(self.is_land_unit, attacking + defending)) and any(
            map(self.is_ship, attacking + defending)
        )
        self.bombarding = [] if self.at_sea else list(filter(self.is_ship, attacking))
        self.attackers = [unit for unit in attacking if unit not in self.bombarding]
        self.defenders = list(filter(self.is_combatant, defending))
        guns = [unit for unit in defending if self.has(unit, Trait.ANTI_AIR)]
        self.gun = best_gun(self, guns) if guns else None
        self._check(defending)
        self.bombarding = bombarders(self, self.bombarding, sum(map(self.is_land_unit, self.attackers)))

    def cost(self, units: Iterable[Unit]) -> int:
        return sum(self.kind(unit).cost for unit in units)

    def _muster(self, stacks: Sequence[Stack]) -> list[Unit]:
        check_size(stack.count for stack in stacks)
        units = pieces(stacks, len(self.units))
        self.units.update((unit.id, unit) for unit in units)
        return defenceless_last(self, units)

    def _check(self, defending: list[Unit]) -> None:
        if not self.attackers and not self.bombarding:
            raise Malformed("There are no odds without an attacker.")
        for unit in self.attackers:
            if not self.is_combatant(unit):
                raise Malformed(f"The {self.kind(unit).label} cannot attack.", "CORE-BAT-5")
        if not self.at_sea and any(map(self.is_ship, defending)):
            raise Malformed("Land units and ships do not fight each other: cargo takes no part.", "CORE-TRN-2")
        for ship in self.bombarding:
            if not self.has(ship, Trait.BOMBARDS):
                raise Malformed(f"The {self.kind(ship).label} cannot bombard, or fight on land.", "ED-AMPH-1")
        if self.bombarding and not any(map(self.is_land_unit, self.attackers)):
            raise Malformed("Ships bombard only when land units come ashore.", "CORE-AMPH-3")


def check_size(counts: Iterable[int]) -> None:
    if (total := sum(counts)) > MOST_UNITS:
        raise Malformed(f"Odds are given for at most {MOST_UNITS} units a side, and not for {total}.")


def pieces(stacks: Iterable[Stack], first: int = 0) -> list[Unit]:
    """Made-up units, which stand nowhere."""
    each = ((stack, int(nth < stack.damaged)) for stack in stacks for nth in range(stack.count))
    return [Unit(str(n), stack.type, stack.power, "", damage=damage) for n, (stack, damage) in enumerate(each, first)]
