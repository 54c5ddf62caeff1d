"""Planes left without a landing: those that lost their carrier may still find one (ED-CV-1), the rest are lost."""

from collections.abc import Callable

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Slot
from blindplay.strategic.board import Board
from blindplay.strategic.referee import Referee
from blindplay.strategic.standing import Diverting
from blindplay.strategic.units import Mark, Trait, Unit

OUT_OF_REACH = Slot[Callable[[Board, str], bool]]("zones next door in which a stranded plane cannot land")


def divert(referee: Referee, plane: Unit) -> None:
    team, start = referee.team_of(plane), plane.zone
    preferred = referee.standing(team, Diverting, start).to
    board, bars = referee.board, referee.rules.added(OUT_OF_REACH)
    within_reach = (zone for zone in board.neighbours(start) if not any(bar(board, zone) for bar in bars))
    for zone in sorted(within_reach, key=lambda each: (each != preferred, board.is_sea(each))):
        if referee.is_airfield(zone, team) or referee.board_carrier(plane, zone):
            plane.zone = zone
            text = f"A {plane.type} lost its carrier in {start}, and landed in {zone}."
            referee.game.tell(team, "diverted", text, zone=start, rule="ED-CV-1")
            return
    _lose(referee, plane, "ED-CV-1")


def _lose(referee: Referee, plane: Unit, rule: str) -> None:
    text = f"A {plane.type} in {plane.zone} had nowhere to land, and is lost."
    referee.game.tell(referee.team_of(plane), "plane_lost", text, zone=plane.zone, rule=rule)
    referee.destroy(plane)


def lose_if_aloft(referee: Referee, unit: Unit) -> None:
    aloft = referee.is_plane(unit) and unit.zone and not unit.aboard
    if aloft and not referee.is_airfield(unit.zone, referee.team):
        _lose(referee, unit, "CORE-AIR-2")


class DivertStranded(Step, tag="divert_stranded"):
    """For every plane over the sea but those that the moving power can still fly itself."""

    def run(self, referee: Referee, /) -> Steps:
        stranded = [
            plane
            for plane in referee.aloft_at_sea()
            if plane.power not in referee.movers or Mark.IDLE in plane.marks or referee.has(plane, Trait.PASSENGER)
        ]
        # Decks in a plane's own zone come first, before any are taken by planes from next door.
        aloft = [plane for plane in stranded if not referee.board_carrier(plane, plane.zone)]
        for plane in sorted(aloft, key=lambda each: each.zone):
            divert(referee, plane)
        return None


class LastLandings(Step, tag="last_landings"):
    """Waiting fighters board the new carriers, then new fighters; whatever is still aloft is lost (CORE-AIR-2)."""

    def run(self, referee: Referee, /) -> Steps:
        referee.board_carriers()
        sunk = {zone for carrier, zone in referee.turn.new_carriers.items() if carrier not in referee.units}
        for plane in referee.aloft_at_sea():
            if plane.zone in sunk and referee.needs_deck(plane):
                divert(referee, plane)
        for plane in [unit for power in referee.movers for unit in referee.of(power)]:
            lose_if_aloft(referee, plane)
        for plane in referee.alive(referee.turn.boarding):
            referee.board_carrier(plane, referee.turn.boarding[plane.id])
        return None
