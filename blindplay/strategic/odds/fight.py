"""A battle that might be fought, and its odds."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from msgspec import Struct

from blindplay.engine.errors import Malformed
from blindplay.engine.orders import StandingOrder
from blindplay.strategic.battle.casualties import is_last_resort
from blindplay.strategic.battle.fire import best_gun
from blindplay.strategic.battle.tactics import Role, bombarders
from blindplay.strategic.battle.works import holds_out
from blindplay.strategic.position import Call, Position, Stack, Treasury
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Mark, Trait, Unit

MOST_UNITS = 100


class Odds(Struct, frozen=True, omit_defaults=True):
    """From the attacker's side, if nobody retreats or submerges."""

    win: float
    """Only attackers are left."""
    loss: float
    """Only defenders are left."""
    draw: float
    """Nobody is left, neither side can hit the other, or the rounds are up."""
    takes: float
    """A win with a land unit left to take the territory."""
    attacker_loses: float
    """IPCs on average, cargo aside."""
    defender_loses: float
    sampled: int | None = None
    """The number of battles fought to find these, if they are not exact."""


class Laden(Stack, frozen=True):
    """Ships whose cargo is known. If there are two, it is lost with either."""

    cargo: tuple[str, ...] = ()


class Fight(Table):
    """Two forces, each in its order of loss. Ships that attack beside land units bombard, or have brought them."""

    def __init__(
        self,
        rules: Rulebook,
        attack: Sequence[Stack],
        defend: Sequence[Stack],
        technologies: Mapping[str, Sequence[str]],
        *,
        rounds: int | None = None,
        standing: Mapping[str, Sequence[StandingOrder]] | None = None,
    ) -> None:
        treasuries = {power: Treasury(0, tuple(technologies.get(power, ()))) for power in rules.powers}
        super().__init__(rules, Position(owners={}, treasuries=treasuries, units={}))
        self.rounds = rounds
        """The most that it lasts."""
        self.standing = standing or {}
        """The standing orders that are known to bear on it, by team."""
        self._laden: list[tuple[list[Unit], Laden]] = []
        attacking, defending = self._muster(attack, "attacker"), self._muster(defend, "defender")
        self.at_sea = not any(map(self.is_land_unit, attacking + defending)) and any(
            map(self.is_ship, attacking + defending)
        )
        self.offshore = [] if self.at_sea else list(filter(self.is_ship, attacking))
        self.attackers = [unit for unit in attacking if unit not in self.offshore]
        self.defenders = [unit for unit in defending if self.is_combatant(unit) or holds_out(self, unit)]
        self.bombarding = [ship for ship in self.offshore if not (self.kind(ship).hold and guards_coasts(rules))]
        guns = [unit for unit in defending if self.has(unit, Trait.ANTI_AIR)]
        self.gun = best_gun(self, guns) if guns else None
        self._check(defending)
        self.landings: list[Call] = []
        if self.at_sea:
            self._stow()
        else:
            self._land([ship for ship in self.offshore if ship not in self.bombarding])
        landed = len(self.landings) or sum(map(self.is_land_unit, self.attackers))
        self.bombarding = bombarders(self, self.bombarding, landed)

    def cost(self, units: Iterable[Unit]) -> int:
        return sum(self.kind(unit).cost for unit in units)

    def _muster(self, stacks: Sequence[Stack], role: Role) -> list[Unit]:
        check_size(stack.count for stack in stacks)
        units = []
        for stack in stacks:
            made = pieces([stack], len(self.units))
            self.units.update((unit.id, unit) for unit in made)
            self._laden += [(made, stack)] if isinstance(stack, Laden) else []
            units += made
        return sorted(units, key=lambda unit: is_last_resort(self, unit, role))

    def _stow(self) -> None:
        for [ship, *_], laden in self._laden:
            for unit in pieces((Stack(ship.power, name, 1) for name in laden.cargo), len(self.units)):
                self.units[unit.id], unit.aboard = unit, ship.id

    def _land(self, transports: list[Unit]) -> None:
        """A transport whose cargo is not given has brought the first land units that fit."""
        troops = list(filter(self.is_land_unit, self.attackers))
        for [ship, *consorts], laden in self._laden:
            for name in laden.cargo:
                if unit := next((each for each in troops if each.type == name and not each.aboard), None):
                    unit.aboard, unit.consort = ship.id, consorts[0].id if consorts else None
        known = [ship for ships, _ in self._laden for ship in ships]
        for ship, unit in product((ship for ship in transports if ship not in known), troops):
            if not unit.aboard and self.fits(unit, ship):
                unit.aboard = ship.id
        for unit in troops:
            if unit.aboard:
                self.landings.append(Call(0, unit.aboard, unit.id, ""))
                unit.aboard = None
                unit.mark(Mark.LANDED)

    def _check(self, defending: list[Unit]) -> None:
        if not self.attackers and not self.offshore:
            raise Malformed("There are no odds without an attacker.")
        for unit in self.attackers:
            if not self.is_combatant(unit):
                raise Malformed(f"The {self.kind(unit).label} cannot attack.", "CORE-BAT-5")
        if not self.at_sea and any(map(self.is_ship, defending)):
            raise Malformed("Land units and ships do not fight each other: cargo takes no part.", "CORE-TRN-2")
        for ship in self.bombarding:
            if not self.has(ship, Trait.BOMBARDS):
                raise Malformed(f"The {self.kind(ship).label} cannot bombard, or fight on land.", "ED-AMPH-1")
        if self.offshore and not any(map(self.is_land_unit, self.attackers)):
            raise Malformed("Ships bombard only when land units come ashore.", "CORE-AMPH-3")
        works = [unit for unit in defending if self.has(unit, Trait.FIELD_WORK)]
        for rivals in ([u for u in works if u.type == each.type or self._both_shelter(u, each)] for each in works):
            if rivals[1:]:
                raise Malformed(f"One territory cannot hold {self.named(rivals)}.")

    def _both_shelter(self, *works: Unit) -> bool:
        return all(self.kind(work).shelter for work in works)


def guards_coasts(rules: Rulebook) -> bool:
    """Only then does it matter which transports bring a landing."""
    return any(Trait.COASTAL in kind.traits for kind in rules.types.values())


def check_size(counts: Iterable[int]) -> None:
    if (total := sum(counts)) > MOST_UNITS:
        raise Malformed(f"Odds are given for at most {MOST_UNITS} units a side, and not for {total}.")


def pieces(stacks: Iterable[Stack], first: int = 0) -> list[Unit]:
    """Made-up units, which stand nowhere."""
    each = (
        (stack, (stack.damaged + stack.count - 1 - nth) // stack.count)
        for stack in stacks
        for nth in range(stack.count)
    )
    return [Unit(str(n), stack.type, stack.power, "", damage=damage) for n, (stack, damage) in enumerate(each, first)]
