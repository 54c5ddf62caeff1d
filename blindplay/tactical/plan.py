"""A side's batch in the movement, assault or airstrike phase, judged on its own picture alone."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from blindplay.engine.agenda import Draft
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Line
from blindplay.tactical import shots, stacking, ways
from blindplay.tactical.orders import Advance, Dismount, Done, Mount, Shoot
from blindplay.tactical.position import Contact, Piece, Situation
from blindplay.tactical.rulebook import Rulebook
from blindplay.tactical.table import Table, named


class Plan(Draft):
    """Its units stand where the orders so far would leave them, if nothing interfered."""

    def __init__(self, rules: Rulebook, picture: Situation, team: str) -> None:
        self.picture, self.team = picture.to_draft_on(), team
        self.table = Table(rules, self.picture)
        self.enemies = {enemy.id: enemy for enemy in picture.enemies}
        self.orders: list[Order] = []
        self.starts: dict[Order, str] = {}
        """The hex in which each order finds its unit."""
        self.done = False

    def add(self, order: Order, /) -> Line:
        if self.done:
            raise Illegal("No order can follow the one that ends your half of the phase.")
        if isinstance(order, Done):
            self.done = True
            return Line(f"End the {self.picture.phase.lower()} phase")
        if not isinstance(order, Advance | Mount | Dismount | Shoot):
            raise Illegal(f"An order of kind {order.kind!r} cannot be given in this phase.", "MIN-SEQ-2")
        unit = self.table.own(order.unit)
        self.starts[order] = unit.hex
        match order:
            case Advance():
                line = self._advance(unit, order)
            case Mount():
                line = self._mount(unit, self.table.own(order.transport))
            case Dismount():
                line = self._dismount(unit)
            case Shoot():
                line = self._shoot(unit, order.target)
        unit.acted, unit.halted = True, False
        self.orders.append(order)
        return line

    # Why a unit cannot be given an order. Offers ask these too, so they cannot disagree with the rules.

    def bar_to_moving(self, unit: Piece) -> Illegal | None:
        if self.picture.phase == "Airstrike" or not self.table.card(unit).is_ground:
            return Illegal("Soldiers and vehicles move in the movement and assault phases, and nothing else does.")
        if unit.disrupted:
            return Illegal(f"The {named(unit)} is disrupted, and cannot move or turn.", "MIN-DMG-1")
        if unit.aboard:
            return Illegal(f"The {named(unit)} is a passenger.", "MIN-TRN-2")
        return None if unit.halted else self._bar_to_acting(unit)

    def bar_to_mounting(self, unit: Piece, transport: Piece) -> Illegal | None:
        if unit.aboard or unit.hex != transport.hex:
            return Illegal(f"The {unit.card} must be on foot in the hex of the {transport.card}.", "MIN-TRN-1")
        if not self.table.has_seat(transport, unit):
            return Illegal(f"The {named(transport)} has no seat for the {unit.card}.", "MIN-TRN-1")
        return self._bar_to_changing_seats(unit)

    def bar_to_dismounting(self, unit: Piece) -> Illegal | None:
        return self._bar_to_changing_seats(unit) if unit.aboard else Illegal(f"The {named(unit)} is no passenger.")

    def bar_to_attacking(self, unit: Piece) -> Illegal | None:
        due = "Airstrike" if self.table.is_aircraft(unit) else "Assault"
        if self.picture.phase != due:
            return Illegal(f"The {unit.card} attacks in the {due.lower()} phase.", "MIN-SEQ-1")
        if unit.aboard:
            return Illegal(f"The {named(unit)} is a passenger, and cannot attack.", "MIN-TRN-2")
        return self._bar_to_acting(unit) if unit.hex else Illegal(f"The {unit.card} is not on the map.", "MIN-AIR-2")

    def _bar_to_changing_seats(self, unit: Piece) -> Illegal | None:
        if self.picture.phase != "Movement":
            return Illegal("Soldiers board and dismount in the movement phase.", "MIN-TRN-1")
        if unit.disrupted:
            return Illegal(f"The {named(unit)} is disrupted, and cannot board or dismount.", "MIN-TRN-1")
        return self._bar_to_acting(unit)

    def _bar_to_acting(self, unit: Piece) -> Illegal | None:
        return Illegal(f"The {named(unit)} has had its order for this phase.", "MIN-SEQ-2") if unit.acted else None

    # Taking orders

    def _advance(self, unit: Piece, order: Advance) -> Line:
        table, name, path = self.table, named(unit), [unit.hex, *order.path]
        if bar := self.bar_to_moving(unit):
            raise bar
        if order.facing and not table.is_vehicle(unit):
            raise Illegal(f"The {unit.card} is no vehicle, and has no facing.", "MIN-FAC-1")
        if not (order.path or order.facing):
            raise Illegal(f"Give the {name} a path{' or a facing' * table.is_vehicle(unit)}.", "MIN-MOV-1")
        for here, there in pairwise(path):
            side = table.board.side_towards(here, table.check_hex(there))
            if side is None:
                raise Illegal(f"{there} is not next to {here}.", "MIN-MOV-1")
            if ways.cost(table, unit, here, there) is None:
                raise Illegal(f"The {unit.card} cannot enter the {table.board.ground[there]} in {there}.", "MIN-MOV-2")
            if (gait := ways.step(table, unit, ways.Gait.of(unit), here, there)) is None:
                raise Illegal(f"The {name}, with speed {table.speed(unit)}, cannot get as far as {there}.", "MIN-MOV-1")
            unit.spent, unit.used_road = gait
            unit.facing = side if unit.facing else None
        table.put(unit, path[-1])
        unit.facing = order.facing or unit.facing
        if not order.path:
            return Line(f"{name} turns to face {unit.facing}")
        manner = (f", facing {unit.facing}" if unit.facing else "") + ", without halting" * (not order.halt)
        return Line(f"{name} moves to {unit.hex}{manner}", path)

    def _mount(self, unit: Piece, transport: Piece) -> Line:
        if bar := self.bar_to_mounting(unit, transport):
            raise bar
        unit.aboard = transport.id
        return Line(f"{named(unit)} boards the {transport.card}")

    def _dismount(self, unit: Piece) -> Line:
        if bar := self.bar_to_dismounting(unit):
            raise bar
        unit.aboard = None
        return Line(f"{named(unit)} dismounts")

    def _shoot(self, unit: Piece, target_id: str) -> Line:
        if bar := self.bar_to_attacking(unit):
            raise bar
        if (target := self.enemies.get(target_id)) is None:
            raise Illegal(f"You see no enemy {target_id!r}.", "MIN-FOG-4")
        terms = shots.terms(shots.aim(self.table, unit, target))
        return Line(f"{named(unit)} attacks {named(target)}: {terms}", [unit.hex, target.hex])

    # The preview

    def position(self) -> Situation:
        return self.picture

    def ready(self) -> list[str]:
        return [] if self.done else [unit.id for unit in self.table.units.values() if self._has_a_choice(unit)]

    def _has_a_choice(self, unit: Piece) -> bool:
        table = self.table
        if not self.bar_to_moving(unit) and (table.is_vehicle(unit) or ways.can_go_on(table, unit)):
            return True
        if not self.bar_to_attacking(unit):
            return any(shots.possible(table, unit, enemy) for enemy in self.enemies.values())
        return not self.bar_to_dismounting(unit) or any(
            not self.bar_to_mounting(unit, t) for t in table.stack(unit.hex)
        )

    def moves_left_of(self, units: list[str]) -> dict[str, int]:
        pieces = map(self.table.own, units)
        return {u.id: 0 if self.bar_to_moving(u) else max(0, self.table.speed(u) - u.spent) for u in pieces}

    def risks(self, order: Order, /) -> list[str]:
        if not isinstance(order, Advance) or not order.path:
            return []
        unit, path = self.table.own(order.unit), [self.starts[order], *order.path]
        found = [risk for here, there in pairwise(path) for risk in self.risks_of_step(unit, here, there)]
        mined = [name for name in path if self.table.obstacle("minefield", name)]
        return list(dict.fromkeys([*found, *(f"The minefield in {name} disrupts on 1-3." for name in mined)]))

    def risks_of_step(self, unit: Piece, here: str, there: str) -> Iterator[str]:
        for what, needs, _ in ways.hazards(self.table, unit, here, there):
            yield f"It needs {needs}+ for {what} from {here} to {there}."
        for enemy in self._beside[here]:
            if enemy in self._beside[there] and shots.may_fire_defensively(self.table, enemy, unit):
                yield f"The {named(enemy)} may fire defensively."

    @cached_property
    def _beside(self) -> dict[str, list[Contact]]:
        """The enemies within 1 of each hex."""
        found: dict[str, list[Contact]] = defaultdict(list)
        for enemy in self.enemies.values():
            for name in (enemy.hex, *self.table.board.neighbours[enemy.hex].values()):
                found[name].append(enemy)
        return found

    def warnings(self) -> list[str]:
        crowded = stacking.overstacked(self.table, self.team, self.enemies.values())
        return [f"{name} is overstacked: the last to come will back out when your half ends." for name in crowded]
