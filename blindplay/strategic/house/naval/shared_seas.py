"""Shared seas: no fleet stops another, and ships fight only where they are ordered to (NAV-SEA-1 to 3)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Pack, Switch, append, before
from blindplay.engine.prompts import Option
from blindplay.strategic.battle.combat import FindContacts
from blindplay.strategic.house.naval.sea_orders import Passing
from blindplay.strategic.movement.customs import CUSTOMS
from blindplay.strategic.movement.orders import Attack
from blindplay.strategic.movement.plan import PROPOSERS, MovePlan
from blindplay.strategic.movement.sailing import FleetStep, is_sent_to_attack, stop
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Voyage
from blindplay.strategic.referee import Referee
from blindplay.strategic.standing import LOSSES_BY_POWER
from blindplay.strategic.units import Mark, Unit


class HaltOnContact(FleetStep, tag="nav.halt_on_contact"):
    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        meets = any(map(referee.is_surface_ship, ships)) and referee.enemy_fleet(voyage.zone, referee.team)
        if meets and not voyage.arrived and Passing.of(referee, ships[0].power, voyage.zone).contact == "halt":
            stop(referee, voyage, "NAV-FOG-2")
            voyage.halted = True
        return None


class StandDown(Step, tag="nav.stand_down"):
    """A zone is attacked if planes flew there, or a ship that was sent to attack it has got there."""

    def run(self, referee: Referee, /) -> Steps:
        moves, units = referee.turn.moves, referee.of(referee.power)
        short = {ship for voyage in moves.voyages if not voyage.arrived for ship in voyage.ships}
        # A fighter that was to attack from its carrier gets there only with it, and so not if that has sunk.
        arrived = (u for u in units if (u.aboard or referee.is_ship(u)) and (u.aboard or u.id) not in short)
        attacked = {unit.zone for unit in arrived if is_sent_to_attack(referee, unit)}
        attacked |= {plane.zone for plane in referee.alive(flight.unit for flight in moves.flights)}
        for unit in units:
            if referee.board.is_sea(unit.zone) and unit.zone not in attacked:
                unit.marks = tuple(mark for mark in unit.marks if mark != Mark.ATTACKING)
        return None


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    """Ships that have been moved, for a landing perhaps, can still be told to attack where they stop."""
    zone = units[0].zone
    ships = [u for u in units if plan.is_ship(u) and u.id in plan.routes and Mark.ATTACKING not in u.marks]
    if ships and plan.combat and not via and zone not in plan.start.contacts:
        yield Option("Attack any fleet here", [Attack(ids(ships))], zone)


PACK = Pack(
    "nav.shared_seas",
    switch=Switch("Shared seas", "Enemy fleets stop nobody, and ships attack only where they are ordered to."),
    orders=[Passing],
    edits=[append("enter_zone", HaltOnContact), before("combat", FindContacts, StandDown)],
    adds=[
        CUSTOMS.add({"blocks_sea": lambda kind: False, "subs_pass": False, "attacks_by_order": True}),
        PROPOSERS.add(propose),
        LOSSES_BY_POWER.add(True),
    ],
)
