"""Carrying out moves against the truth, a hex at a time (MIN-MOV, MIN-TRN, MIN-FOG-6)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.tactical import chronicle, fire, fog, ways
from blindplay.tactical.hexes import Facing
from blindplay.tactical.position import Piece
from blindplay.tactical.referee import Referee
from blindplay.tactical.table import named

MINES_PASSED_ON = 4


class March(Step, tag="skirmish.march"):
    unit: str
    path: tuple[str, ...]
    facing: Facing | None
    halts: bool

    def run(self, referee: Referee, /) -> Steps:
        unit = referee.units[self.unit]
        resumed, unit.acted, unit.halted = unit.halted, True, False
        walked, stopped = [unit.hex], False
        for there in self.path:
            stopped = not _step(referee, unit, there)
            walked += [there] * (unit.hex == there)
            sighted = fog.look(referee, unit)
            unit.halted = not stopped and sighted and self.halts and ways.can_go_on(referee, unit)
            if stopped or unit.halted:
                break
        if not stopped and len(walked) > len(self.path):
            unit.facing = self.facing or unit.facing
        fog.report_move(referee, unit, walked)
        if unit.halted:
            referee.world.interrupted = True
            _tell(referee, unit, f"Your {named(unit)} halted on sighting the enemy, and may go on.", "MIN-FOG-6")
        elif not stopped and (self.path or resumed):
            roll_for_mines(referee, unit)
        fog.look(referee)
        return None


def _step(referee: Referee, unit: Piece, there: str) -> bool:
    """Says whether the move may go on."""
    here, gait = unit.hex, ways.step(referee, unit, ways.Gait.of(unit), unit.hex, there)
    assert gait, "the path was checked against all that its cost depends on"
    if referee.is_vehicle(unit):
        unit.facing = referee.board.side_towards(here, there)
    if roll_for_mines(referee, unit):
        return False
    for what, needs, rule in ways.hazards(referee, unit, here, there):
        [face] = referee.game.roll(f"Movement: {referee.whose(unit)} at {what} towards {there}")
        outcome = "passed" if face >= needs else "was stopped by"
        _tell(referee, unit, f"Your {named(unit)} {outcome} {what} towards {there}: {face}, needing {needs}+.", rule)
        if face < needs:
            return False
    stopped_in = fire.fire_at_step(referee, unit, there)
    if stopped_in != here:
        unit.spent, unit.used_road = gait
        unit.trail.append(here)
        referee.enter(unit, there)
    if stopped_in:
        unit.disrupted = True
        chronicle.note_ambush(referee, unit)
    return not stopped_in


def roll_for_mines(referee: Referee, unit: Piece) -> bool:
    """On stopping in a hex, or before leaving it. Says whether the unit is disrupted (MIN-OBS-2)."""
    mines = referee.obstacle("minefield", unit.hex)
    if mines is None:
        return False
    [face] = referee.game.roll(f"Minefield: {referee.whose(unit)}")
    unit.disrupted = face < MINES_PASSED_ON
    if unit.disrupted:
        chronicle.note_mines(referee, unit, mines)
    for team, known in referee.world.intelligence.items():
        if unit.hex in known.visible:
            fog.show_obstacle(referee, team, mines)
    outcome = "was disrupted by" if unit.disrupted else "came to no harm from"
    _tell(
        referee, unit, f"Your {named(unit)} {outcome} the minefield: {face}, needing {MINES_PASSED_ON}+.", "MIN-OBS-2"
    )
    return unit.disrupted


class Embark(Step, tag="skirmish.embark"):
    unit: str
    transport: str

    def run(self, referee: Referee, /) -> Steps:
        soldier, transport = referee.units[self.unit], referee.units[self.transport]
        if soldier.hex == transport.hex and referee.has_seat(transport, soldier):
            soldier.aboard, soldier.acted, soldier.sheltered = transport.id, True, False
            fog.look(referee)
        else:
            _miss(referee, soldier, f"Your {named(soldier)} did not board: the {transport.card} was not there for it.")
        return None


class Disembark(Step, tag="skirmish.disembark"):
    unit: str
    hex: str

    def run(self, referee: Referee, /) -> Steps:
        soldier = referee.units[self.unit]
        if soldier.hex == self.hex and soldier.aboard:
            soldier.trail = list(referee.units[soldier.aboard].trail)
            soldier.left, soldier.aboard, soldier.acted = soldier.aboard, None, True
            referee.enter(soldier, self.hex)
            fog.look(referee)
        else:
            _miss(referee, soldier, f"Your {named(soldier)} stayed aboard: its transport did not reach {self.hex}.")
        return None


def _miss(referee: Referee, soldier: Piece, text: str) -> None:
    """The soldier has not used its move, so its side is asked again."""
    referee.world.interrupted = True
    _tell(referee, soldier, text, "MIN-TRN-1")


def _tell(referee: Referee, unit: Piece, text: str, rule: str) -> None:
    referee.game.tell(unit.team, "move", text, zone=unit.hex, rule=rule)
