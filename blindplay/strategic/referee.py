"""The truth, with the means to change it. Only steps are given one."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

from blindplay.engine.agenda import Step
from blindplay.engine.game import Game
from blindplay.engine.knowledge import Seen, Sighting
from blindplay.engine.orders import StandingOrder
from blindplay.strategic.position import Stack, Turn, World
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit

S = TypeVar("S", bound=StandingOrder)


class Referee(Table):
    def __init__(self, game: Game[Any, World]) -> None:
        rules: Rulebook = game.rules
        super().__init__(rules, game.world)
        self.game = game
        self.world = game.world

    @property
    def turn(self) -> Turn:
        return self.world.turn

    @property
    def power(self) -> str:
        """The moving power, or the one that it leads while that makes its own attacks."""
        assert self.world.moving, "no power's turn has begun"
        return self.world.acting or self.world.moving

    @property
    def movers(self) -> list[str]:
        return self.rules.movers(self.world.moving or self.power)

    @property
    def team(self) -> str:
        return self.rules.team_of[self.power]

    def enemies(self, zone: str, team: str) -> list[Unit]:
        return [unit for unit in self.at(zone) if self.team_of(unit) != team]

    def enemy_fleet(self, zone: str, team: str) -> list[Unit]:
        return [unit for unit in self.enemies(zone, team) if self.is_surface_ship(unit)]

    def contacts(self, team: str) -> list[str]:
        """A ship knows when an enemy fleet shares its zone (KNOW-6, SUB-4)."""
        ships = self.ships()
        own = {ship.zone for ship in ships if self.team_of(ship) == team}
        beside = (ship for ship in ships if ship.zone in own and self.team_of(ship) != team)
        return sorted({ship.zone for ship in beside if self.is_surface_ship(ship)})

    def enemy_guns(self, zone: str, team: str) -> list[Unit]:
        return [unit for unit in self.enemies(zone, team) if self.has(unit, Trait.ANTI_AIR) and not unit.aboard]

    def teams_of(self, units: Iterable[Unit]) -> list[str]:
        return sorted({self.team_of(unit) for unit in units})

    def standing(self, team: str, kind: type[S], zone: str) -> S:
        """The team's order for this zone, failing that its general one, failing that the default."""
        by_zone = {order.zone: order for order in self.game.standing(team, kind)}
        return by_zone.get(zone) or by_zone.get(None) or kind()

    def commit(self, steps: Iterable[Step]) -> list[Step]:
        """The steps of a phase's batch, with what packs do around every commit that the enemy may answer."""
        self.game.fix_standing_orders(self.team)
        return [*self.game.flow("commit_begins"), *steps, *self.game.flow("commit_ends")]

    # Changing the world

    def pay(self, power: str, ipcs: int, purpose: str) -> None:
        self.collect(power, -ipcs, purpose)

    def collect(self, power: str, ipcs: int, purpose: str) -> None:
        """Every change of a treasury goes through here, so the moderator's log accounts for all money."""
        if ipcs:
            self.world.treasuries[power].ipcs += ipcs
            self.game.note(f"{power}: {ipcs:+} IPCs for {purpose}")

    def create(self, type_name: str, power: str, zone: str) -> Unit:
        team = self.rules.team_of[power]
        number = self.world.numbered[team] = self.world.numbered.get(team, 0) + 1
        unit = Unit(f"{team}-{number}", type_name, power, zone)
        self.units[unit.id] = unit
        return unit

    def seize(self, unit: Unit, power: str) -> Unit:
        """It gets a new id, since the old one would count the enemy's purchases. Damage goes with it (ANN-SBR-1)."""
        del self.units[unit.id]
        prize = self.create(unit.type, power, unit.zone)
        prize.damage = unit.damage
        return prize

    def use_up(self, unit: Unit) -> None:
        """It leaves the game without being lost: replaced, say, or turned into something else."""
        del self.units[unit.id]
        self.game.note(f"{unit.power} uses 1 {unit.type} ({unit.id}) in {unit.zone or 'the reserve'}")

    def destroy(self, unit: Unit) -> None:
        """Whatever is still aboard goes down with it, and only its owner is told. A land unit drops its load."""
        for load in self.cargo(unit) if self.is_land_unit(unit) and self.has(unit, Trait.HAULS) else ():
            load.aboard = None
        cargo = self.burden(unit)
        for lost in [unit, *cargo]:
            del self.units[lost.id]
            self.game.note(f"{lost.power} loses 1 {lost.type} ({lost.id}) in {lost.zone}")
        if cargo:
            text = f"Lost with the {unit.type} in {unit.zone}: {self.named(cargo)}."
            self.game.tell(self.team_of(unit), "cargo_lost", text, zone=unit.zone, rule="CORE-TRN-2")

    def board_carrier(self, plane: Unit, zone: str) -> bool:
        """Put a plane on a friendly carrier in the zone if one has room: its own power's, for choice."""
        carriers = [ship for ship in self.forces(zone, self.team_of(plane)) if self.kind(ship).deck]
        for carrier in sorted(carriers, key=lambda ship: ship.power != plane.power):
            if not self.needs_deck(plane) or self.deck_room(carrier) > 0:
                plane.zone, plane.aboard = zone, carrier.id
                return True
        return False

    def aloft_at_sea(self) -> list[Unit]:
        return [u for u in self.units.values() if self.is_plane(u) and not u.aboard and self.board.is_sea(u.zone)]

    def board_carriers(self) -> None:
        for plane in self.aloft_at_sea():
            if self.has(plane, Trait.CARRIER_BASED):
                self.board_carrier(plane, plane.zone)

    # Telling

    def stacks(self, units: Iterable[Unit]) -> list[Stack]:
        """By power and type in a fixed order, so that nothing of the units' history shows."""
        units = list(units)
        counts = Counter((unit.power, unit.type) for unit in units)
        damaged = Counter((unit.power, unit.type) for unit in units for _ in range(unit.damage))
        in_order = sorted(counts, key=lambda stack: (self.rules.rank[stack[0]], self.rules.type_rank[stack[1]]))
        return [Stack(*stack, counts[stack], damaged[stack]) for stack in in_order]

    def seen_exactly(self, units: Iterable[Unit]) -> tuple[Seen, ...]:
        return tuple(Seen(stack.type, stack.count, stack.count, stack.power) for stack in self.stacks(units))

    def sight_exactly(self, team: str, zone: str, units: Iterable[Unit], source: str, foe: str | None = None) -> None:
        """With a `foe`, only that team's units were met, whether or not a third team has ships there too."""
        units = list(units)
        whose = f" of the {self.rules.sides[foe]}" if foe and len(self.rules.sides) > 2 else ""
        text = self.named(units) or (f"no surface ships{whose}" if self.board.is_sea(zone) else "no troops")
        self.game.sight(team, Sighting(zone, "exact", source, self.game.state.date, self.seen_exactly(units), text))

    def sight_factory(self, team: str, zone: str) -> None:
        """A factory once seen stays on the map (KNOW-6)."""
        self.world.factories_seen[team] = sorted({*self.world.factories_seen.get(team, ()), zone})

    def show_technology(self, unit: Unit, team: str, *effects: str) -> None:
        """`team` has just seen these stats or traits at work: it learns any technology behind them (KNOW-2)."""
        for name in self.world.treasuries[unit.power].technologies:
            changes = [change for change in self.rules.technologies[name].changes if change.type == unit.type]
            if any(effect in change.stats or effect in change.traits for change in changes for effect in effects):
                known = self.world.technologies_seen.setdefault(team, {}).setdefault(unit.power, [])
                if name not in known:
                    known.append(name)
                    self.game.tell(team, "technology_seen", f"{unit.power} has {name}.", rule="KNOW-2")
