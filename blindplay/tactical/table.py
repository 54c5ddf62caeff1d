"""Reading a position. A side's drafts and the referee both do it here, so each rule of reading is written once."""

from collections import Counter
from collections.abc import Iterable

from blindplay.engine.errors import Illegal
from blindplay.tactical.board import hexside
from blindplay.tactical.cards import Card
from blindplay.tactical.position import Contact, Obstacle, Piece, Situation, World
from blindplay.tactical.rulebook import Rulebook


class Table:
    def __init__(self, rules: Rulebook, position: Situation | World) -> None:
        self.rules, self.board, self.position = rules, rules.board, position
        self.units = position.units

    def card(self, unit: Contact | Obstacle) -> Card:
        return self.position.cards[unit.team][unit.card]

    def of(self, team: str) -> list[Piece]:
        return [unit for unit in self.units.values() if unit.team == team]

    def is_afoot(self, unit: Piece) -> bool:
        """A soldier or vehicle on the map, and no passenger: one that sees, stacks and holds ground."""
        return bool(unit.hex) and not unit.aboard and self.card(unit).is_ground

    def is_vehicle(self, unit: Contact) -> bool:
        return self.card(unit).type == "vehicle"

    def is_aircraft(self, unit: Contact) -> bool:
        return self.card(unit).type == "aircraft"

    def stack(self, name: str) -> list[Piece]:
        """The units of both sides that count in a hex (MIN-STK-2)."""
        return [unit for unit in self.units.values() if unit.hex == name and self.is_afoot(unit)]

    def passenger(self, transport: Piece) -> Piece | None:
        return next((unit for unit in self.units.values() if unit.aboard == transport.id), None)

    def has_seat(self, transport: Piece, soldier: Piece) -> bool:
        carries = self.card(transport).can_carry(self.card(soldier))
        return carries and transport.team == soldier.team and self.passenger(transport) in (None, soldier)

    def obstacle(self, kind: str, name: str, across: str | None = None) -> Obstacle | None:
        place = hexside(name, across) if across else (name, None)
        return next((o for o in self.position.obstacles if (o.hex, o.across) == place and o.kind == kind), None)

    def can_stand(self, unit: Contact, name: str) -> bool:
        terrain = self.board.terrain[name]
        return bool(terrain.vehicle_cost if self.is_vehicle(unit) else terrain.soldier_cost)

    def speed(self, unit: Piece) -> int:
        """In this phase (MIN-CRD-3, MIN-DMG-1, MIN-DMG-2)."""
        card = self.card(unit)
        relocating = card.level("relocate") if self.position.phase == "Assault" else 0
        return 0 if unit.disrupted else max(0, (relocating or card.speed) - unit.damaged)

    def put(self, unit: Piece, name: str) -> None:
        """With its passenger."""
        unit.hex, unit.sheltered = name, False
        if self.is_vehicle(unit) and (passenger := self.passenger(unit)):
            passenger.hex = name

    def own(self, unit_id: str) -> Piece:
        """On a side's table there are no others, so the enemy's ids get the answer of those that do not exist."""
        if unit_id not in self.units:
            raise Illegal(f"You have no unit {unit_id!r}.")
        return self.units[unit_id]

    def check_hex(self, name: str) -> str:
        if name not in self.board:
            raise Illegal(f"There is no hex {name!r} on this map.")
        return name


def named(unit: Contact) -> str:
    return f"{unit.card} in {unit.hex}" if unit.hex else unit.card


def listed(cards: Iterable[str]) -> str:
    """In a fixed order, so that nothing of the units' ids shows."""
    counts = sorted(Counter(cards).items())
    return ", ".join(f"{count} \N{MULTIPLICATION SIGN} {card}" if count > 1 else card for card, count in counts)
