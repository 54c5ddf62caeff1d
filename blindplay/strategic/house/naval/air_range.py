"""How far planes fly to a battle and back when combats are separate (NAV-AIR-2, NAV-AIR-3)."""

from typing import NamedTuple

from blindplay.strategic.board import Board, Path
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.movement.routing import risk
from blindplay.strategic.units import Mark, Unit

FROM_A_CARRIER, FROM_LAND, ON_A_RAID = 1, 2, 3


class Limits(NamedTuple):
    """Each way."""

    zones: int
    seas: int


class ShortRange(MovePlan):
    """What the flight out and the flight home have in common."""

    lands_at_once = True
    from_land = FROM_LAND
    range_rule = "NAV-AIR-2"

    def limits(self, plane: Unit) -> Limits:
        if Mark.RAIDING in plane.marks:
            return Limits(ON_A_RAID, seas=ON_A_RAID)
        afloat = self.board.is_sea(plane.base or plane.zone)
        return Limits(FROM_A_CARRIER if afloat else self.from_land, seas=1)

    def check_range(self, plane: Unit) -> None:
        route, limits, start = self.routes[plane.id], self.limits(plane), self.start.units[plane.id]
        if len(route) - 1 > limits.zones:
            why = f"has a range of {limits.zones} each way in {self.title}, and {route[-1]} is {len(route) - 1} away"
            raise self.refuse(start, why, self.range_rule)
        if self._seas(route) > limits.seas:
            raise self.refuse(start, "enters only one sea zone each way, unless it raids a factory", "NAV-AIR-3")

    def range_of(self, unit: Unit) -> int:
        if not self.is_plane(unit):
            return super().range_of(unit)
        return min(super().range_of(unit), self.farthest(unit) - self.leg(unit))

    def farthest(self, plane: Unit) -> int:
        return self.limits(plane).zones

    def must_land(self, plane: Unit) -> bool:
        return not plane.aboard or Mark.ATTACKING in plane.marks

    def ways_home(self, plane: Unit, board: Board) -> list[str]:
        return list(self._flights(plane, board, (plane.zone,) if self.combat else self._flown(plane)))

    def way_to(self, unit: Unit, zone: str, board: Board) -> Path | None:
        if not (self.is_plane(unit) and unit.zone):
            return None
        flown = self._flown(unit)
        flight = self._flights(unit, board, flown).get(zone)
        return flight and flight[len(flown) - 1 :]

    def _flown(self, plane: Unit) -> Path:
        return self.routes.get(plane.id, (self.setting_out(plane).zone,))

    def _seas(self, route: Path) -> int:
        return sum(map(self.board.is_sea, route[1:]))

    def _flights(self, plane: Unit, board: Board, flown: Path) -> dict[str, Path]:
        """The best way on to each zone, nearest first. The shortest may cross too much sea, so all are tried."""
        limits, weigh = self.limits(plane), risk(self)
        found, routes = {flown[-1]: flown}, [flown]
        for _ in range(min(limits.zones - len(flown) + 1, self.moves_left(plane))):
            routes.sort(key=lambda route: sum(map(weigh, route[1:])))
            onward = ((*route, zone) for route in routes for zone in board.neighbours(route[-1]) if zone not in route)
            routes = [route for route in onward if self._seas(route) <= limits.seas]
            for route in routes:
                found.setdefault(route[-1], route)
        return found
