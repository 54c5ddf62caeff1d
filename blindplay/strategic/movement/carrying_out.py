"""Committed moves meeting the truth, on land and in the air. Nothing here refuses: surprises are results."""

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.battle.capture import capture
from blindplay.strategic.battle.works import is_in_the_way, is_perilous, stops_blitz
from blindplay.strategic.movement.plan import FORCED, MovePlan
from blindplay.strategic.position import Journey
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark


def carry_out(referee: Referee, plan: MovePlan) -> list[Step]:
    referee.turn.moves = plan.moves()
    referee.turn.moves.forced = [ship.id for duty in plan.rules.added(FORCED) for ship in duty(plan)]
    return [*plan.steps, *referee.game.flow("moves")]


class MarkUnits(Step, tag="mark_units"):
    def run(self, referee: Referee, /) -> Steps:
        marks = referee.turn.moves.marks
        for unit in referee.alive(marks):
            unit.mark(*marks[unit.id])
        return None


class March(Step, tag="march"):
    """A blitzing tank crosses empty land, and stops at what holds it (CONTACT-1, ED-MOVE-1).

    Land with a piece that does not stop it is left for the edition to hand over.
    """

    def run(self, referee: Referee, /) -> Steps:
        moves = referee.turn.moves
        for journey in moves.marches:
            unit = referee.units[journey.unit]
            for step, zone in enumerate(journey.path[1:], start=2):
                referee.shift(unit, zone)
                if step < len(journey.path) and referee.is_hostile(zone, referee.team):
                    met = [e for e in referee.enemies(zone, referee.team) if is_in_the_way(referee, e)]
                    if any(stops_blitz(referee, enemy) for enemy in met):
                        article = "An" if unit.type[0] in "aeiou" else "A"
                        text = f"{article} {unit.type} bound for {journey.path[-1]} was stopped in {zone}."
                        referee.game.tell(referee.team, "stopped", text, zone=zone, rule="CONTACT-1")
                        break
                    if not met and not is_perilous(referee, zone, [unit]):  # mined land is settled in Combat
                        moves.blitzed.append(zone)
            if moves.mode == "combat":
                unit.mark(Mark.DONE)
        return None


class TakeBlitzed(Step, tag="take_blitzed"):
    """Not as the tanks pass, or an enemy that is asked about the commit could tell a blitz from a walk-in (KNOW-5)."""

    def run(self, referee: Referee, /) -> Steps:
        for zone in referee.turn.moves.blitzed:
            if referee.is_hostile(zone, referee.team):
                capture(referee, zone)
        return None


def fly(referee: Referee, flight: Journey) -> None:
    plane = referee.units[flight.unit]
    plane.aboard, plane.base = None, plane.base or plane.zone
    referee.shift(plane, *flight.path[1:])
    if referee.turn.moves.mode == "combat":
        plane.mark(Mark.ATTACKING)


class Fly(Step, tag="fly"):
    def run(self, referee: Referee, /) -> Steps:
        for flight in referee.turn.moves.flights:
            fly(referee, flight)
        return None
