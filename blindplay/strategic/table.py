"""Reading a position. The same questions serve a team's picture and the truth."""

from collections.abc import Callable, Iterable, Mapping

from blindplay.engine.packs import Slot
from blindplay.strategic.position import Position
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Trait, Unit, UnitType, tally

SUBMERGED = "submerged"
"""The mark of a sub that has left a battle, and is yet to surface."""

LOADS = Slot[Callable[["Table", list[Unit], Unit], bool | None]]("whether a load fits, where a pack has the say")


class Table:
    def __init__(self, rules: Rulebook, position: Position) -> None:
        self.rules = rules
        self.pieces = position
        self.customs = rules.customs
        self.survey()

    def survey(self) -> None:
        """Neutrals are closed until they have an owner, and ordinary land from then on."""
        self.board = self.rules.board.without(self.rules.board.neutrals.difference(self.pieces.owners))

    @property
    def units(self) -> dict[str, Unit]:
        return self.pieces.units

    # Units

    def kind(self, unit: Unit) -> UnitType:
        return self.rules.improved(unit.type, self.pieces.treasuries[unit.power].technologies)

    def has(self, unit: Unit, trait: str) -> bool:
        return trait in self.kind(unit).traits

    def team_of(self, unit: Unit) -> str:
        return self.rules.team_of[unit.power]

    def is_plane(self, unit: Unit) -> bool:
        return self.rules.types[unit.type].domain == "air"

    def is_ship(self, unit: Unit) -> bool:
        return self.rules.types[unit.type].domain == "sea"

    def is_land_unit(self, unit: Unit) -> bool:
        return self.rules.types[unit.type].domain == "land"

    def is_surface_ship(self, unit: Unit) -> bool:
        return self.is_ship(unit) and not self.has(unit, Trait.HIDDEN) and SUBMERGED not in unit.marks

    def blocks(self, unit: Unit) -> bool:
        """It makes its sea zone hostile (ED-SEA-1)."""
        return self.is_surface_ship(unit) and self.customs.blocks_sea(self.kind(unit))

    def is_stopped_by(self, ship: Unit, enemies: Iterable[Unit]) -> bool:
        """CORE-SEA-1, ED-SUB-1."""
        if self.has(ship, Trait.HIDDEN):
            return False
        slips_by = self.customs.subs_pass and self.has(ship, Trait.SUBMERGES)
        return any(self.has(enemy, Trait.ANTI_SUB) if slips_by else self.blocks(enemy) for enemy in enemies)

    def is_combatant(self, unit: Unit) -> bool:
        """AA guns, factories, passengers and a transport's cargo are not (CORE-BAT-5, CORE-TRN-2)."""
        return self.kind(unit).hits > 0 and not (unit.aboard and self.is_land_unit(unit))

    def needs_deck(self, unit: Unit) -> bool:
        return self.has(unit, Trait.CARRIER_BASED) and not self.has(unit, Trait.PASSENGER)

    def moves_left(self, unit: Unit) -> int:
        return self.kind(unit).move - unit.moved

    def alive(self, ids: Iterable[str]) -> list[Unit]:
        return [self.units[each] for each in ids if each in self.units]

    def at(self, zone: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.zone == zone]

    def forces(self, zone: str, team: str) -> list[Unit]:
        return [unit for unit in self.at(zone) if self.team_of(unit) == team]

    def of(self, power: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.power == power]

    def ships(self) -> list[Unit]:
        """Those afloat."""
        types = {name for name, kind in self.rules.types.items() if kind.domain == "sea"}
        return [unit for unit in self.units.values() if unit.type in types and unit.zone]

    def cargo(self, ship: Unit) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.aboard == ship.id]

    def burden(self, ship: Unit) -> list[Unit]:
        """All that would go down with it: its cargo, and any that it helps to carry."""
        return [unit for unit in self.units.values() if unit.aboard and ship.id in (unit.aboard, unit.consort)]

    def fits(self, unit: Unit, ship: Unit) -> bool:
        aboard = (other for other in self.cargo(ship) if not self.has(other, Trait.PASSENGER))
        return self.can_carry(ship, [unit, *aboard])

    def can_carry(self, ship: Unit, load: list[Unit]) -> bool:
        for ruling in self.rules.added(LOADS):
            if (verdict := ruling(self, load, ship)) is not None:
                return verdict
        if self.rules.scenario.unit_types:
            sizes = [self.kind(each).size for each in load]
            return all(sizes) and sum(sizes) <= self.kind(ship).hold
        heavy = sum(not self.has(each, Trait.LIGHT) for each in load)
        return len(load) <= self.kind(ship).hold and heavy <= (self.customs.mixed_loads or len(load) == 1)

    def deck_room(self, carrier: Unit) -> int:
        deck = self.kind(carrier).deck
        return deck and deck - sum(self.needs_deck(plane) for plane in self.cargo(carrier))

    def shift(self, unit: Unit, *zones: str, cost: int = 1) -> None:
        """Move a unit to each of these zones in turn, with all that it carries."""
        riders = self.cargo(unit) if self.is_ship(unit) or self.has(unit, Trait.HAULS) else ()
        for zone in zones:
            unit.came_from, unit.zone = unit.zone, zone
            unit.moved += cost
            for rider in riders:
                rider.zone = zone
                if rider.power == unit.power and self.needs_deck(rider):
                    rider.moved += 1  # it keeps pace with its own carrier, and so gains no range (CORE-CV-1)

    def named(self, units: Iterable[Unit]) -> str:
        return self.listed(tally(units))

    def listed(self, counts: Mapping[str, int]) -> str:
        return ", ".join(kind.counted(counts[name]) for name, kind in self.rules.types.items() if name in counts)

    # Territories

    def is_friendly(self, zone: str, team: str) -> bool:
        return zone in self.pieces.owners and self.rules.team_of[self.pieces.owners[zone]] == team

    def is_hostile(self, zone: str, team: str) -> bool:
        return zone in self.pieces.owners and self.rules.team_of[self.pieces.owners[zone]] != team

    def is_neutral(self, zone: str) -> bool:
        return zone in self.board.neutrals and zone not in self.pieces.owners

    def was_friendly(self, zone: str, team: str) -> bool:
        """At the start of this turn."""
        owner = self.pieces.taken.get(zone, self.pieces.owners.get(zone, ""))
        return self.rules.team_of.get(owner) == team

    def is_airfield(self, zone: str, team: str) -> bool:
        return self.is_friendly(zone, team) and self.was_friendly(zone, team)

    def has_held(self, zone: str, power: str) -> bool:
        """Since the start of this turn."""
        return self.pieces.owners.get(zone) == power and zone not in self.pieces.taken

    def can_sail(self, here: str, there: str, team: str) -> bool:
        canals = self.board.canals(here, there)
        return not canals or any(all(self.was_friendly(bank, team) for bank in canal.banks) for canal in canals)

    def holds_capital(self, power: str) -> bool:
        capitals = self.rules.powers[power].capitals
        return not capitals or any(self.is_friendly(zone, self.rules.team_of[power]) for zone in capitals)

    def income(self, power: str) -> int:
        if not self.rules.powers[power].has_turn:  # ANN-CHINA-1
            return 0
        return sum(self.board.zones[zone].value for zone, owner in self.pieces.owners.items() if owner == power)

    def cities(self, team: str) -> int:
        return sum(1 for name, zone in self.board.zones.items() if zone.city and self.is_friendly(name, team))
