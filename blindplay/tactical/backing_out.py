"""Backing out of overstacked hexes, when a player's half of a phase ends (MIN-STK-3 to MIN-STK-6)."""

from blindplay.tactical import fog
from blindplay.tactical.position import Piece
from blindplay.tactical.referee import Referee
from blindplay.tactical.stacking import MOST_IN_A_HEX, overstacked


def back_out(referee: Referee, team: str) -> None:
    """Last in, first out. Each pass shortens a trail, so it ends: at worst with every unit back where it started."""
    while over := {unit.id for units in overstacked(referee, team).values() for unit in units}:
        arrivals = (referee.units[unit_id] for unit_id in reversed(referee.world.arrivals) if unit_id in over)
        unit = next((unit for unit in arrivals if unit.trail or unit.left), None)
        if unit is None:  # it was so before this half began
            return
        start = unit.hex
        if unit.left and _boards_again(referee, unit, referee.units[unit.left]):
            text = f"{start} was overstacked, so your {unit.card} boarded again."
        else:
            path = _way_back(referee, unit) if unit.left else [unit.trail.pop()]
            for name in path:
                referee.enter(unit, name)
                fog.look(referee, unit)
            fog.report_move(referee, unit, [start, *path])
            text = f"{start} was overstacked, so your {unit.card} backed out to {unit.hex}."
        referee.game.tell(team, "backed_out", text, zone=start, rule="MIN-STK-4")


def _boards_again(referee: Referee, soldier: Piece, transport: Piece) -> bool:
    if transport.hex != soldier.hex or not referee.has_seat(transport, soldier):
        return False
    soldier.aboard, soldier.sheltered = transport.id, False
    fog.look(referee)
    return True


def _way_back(referee: Referee, soldier: Piece) -> list[str]:
    """Along the path by which its transport came, to the first hex with room; failing that the nearest (MIN-STK-5)."""
    board, trail = referee.board, soldier.trail[::-1]

    def has_room(name: str) -> bool:
        return sum(unit.team == soldier.team for unit in referee.stack(name)) < MOST_IN_A_HEX

    for number, name in enumerate(trail, start=1):
        if has_room(name):
            soldier.trail = soldier.trail[:-number]
            return trail[:number]
    nearest = sorted(board.axial, key=lambda name: (board.distance(soldier.hex, name), board.axial[name]))
    found = next((name for name in nearest if referee.can_stand(soldier, name) and has_room(name)), None)
    soldier.trail, soldier.left = [], soldier.left if found else None
    return [found] if found else []
