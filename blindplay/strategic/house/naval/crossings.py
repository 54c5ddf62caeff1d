"""Carrying out a transport's two trips in one move (NAV-BRG-1)."""

from msgspec import Struct

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Record
from blindplay.strategic.movement.sailing import cancel_landing, is_blocked, put_ashore
from blindplay.strategic.position import Call
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark


class Trip(Struct, frozen=True):
    ship: str
    loads: list[Call]
    unloads: list[Call]


class Crossings(Record, tag="nav.crossings"):
    waiting: list[Trip] = []
    """Bridgings to be made once their transports have sailed and unloaded."""


class MakeTwoTrips(Step, tag="nav.make_two_trips"):
    """One of them is made without sailing: that one is taken out of the voyage, and made before or after it."""

    first: Trip

    def run(self, referee: Referee, /) -> Steps:
        moves, first = referee.turn.moves, self.first
        loads = [call for call in moves.loads if call.ship == first.ship and call not in first.loads]
        unloads = [call for call in moves.unloads if call.ship == first.ship and call not in first.unloads]
        apart = Trip(first.ship, loads, unloads) if first.unloads[0].leg else first
        moves.loads = [call for call in moves.loads if call not in apart.loads]
        moves.unloads = [call for call in moves.unloads if call not in apart.unloads]
        if apart is first:
            _ferry(referee, first)
        else:
            referee.game.record(Crossings).waiting.append(apart)
        return None


class BridgeOnArrival(Step, tag="nav.bridge_on_arrival"):
    def run(self, referee: Referee, /) -> Steps:
        waiting = referee.game.record(Crossings).waiting
        while waiting:
            _ferry(referee, waiting.pop(0))
        return None


def _ferry(referee: Referee, trip: Trip) -> None:
    ship = referee.units.get(trip.ship)
    if ship and referee.turn.moves.reached.get(ship.id, 0) >= trip.unloads[0].leg and not is_blocked(referee, ship):
        for unit in referee.alive(call.unit for call in trip.loads):
            unit.zone, unit.aboard = ship.zone, ship.id
            unit.mark(Mark.LOADED)
        for call in trip.unloads:
            put_ashore(referee, call)
        return
    for coast in dict.fromkeys(call.coast for call in trip.unloads):
        if troops := referee.alive(call.unit for call in trip.unloads if call.coast == coast):
            cancel_landing(referee, coast, troops)
