"""Committed moves meeting the truth at sea. All fleets make their first move, then all their second."""

from collections.abc import Callable

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Slot
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Call, Voyage
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit

HAZARDS = Slot[Callable[[Referee, list[Unit], str, str], None]]("what befalls one team's ships between two sea zones")


class FleetStep(Step):
    """A step of the flows `leave_zone` and `enter_zone`."""

    index: int

    def run(self, referee: Referee, /) -> Steps:
        voyage = referee.turn.moves.voyages[self.index]
        ships = referee.alive(voyage.ships)
        return self.meet(referee, voyage, ships) if ships else None

    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        raise NotImplementedError


def under_way(referee: Referee) -> list[int]:
    return [
        index
        for index, voyage in enumerate(referee.turn.moves.voyages)
        if not voyage.stopped and not voyage.arrived and referee.alive(voyage.ships)
    ]


def is_blocked(referee: Referee, ship: Unit) -> bool:
    return any(map(referee.blocks, referee.enemies(ship.zone, referee.team)))


def is_sent_to_attack(referee: Referee, unit: Unit) -> bool:
    """By an order of this batch. A transport is marked in the same way for a landing, which is no such order."""
    moves = referee.turn.moves
    return Mark.ATTACKING in moves.marks.get(unit.id, ()) and all(call.ship != unit.id for call in moves.unloads)


def _as_met(referee: Referee, voyage: Voyage) -> tuple[str, list[str]]:
    """Fleets go by what the enemy can see of them, or its notices and questions would show where they came from."""
    ships = referee.alive(voyage.ships)
    return voyage.route[voyage.leg + 1], sorted(ship.type for ship in ships if referee.is_surface_ship(ship))


class Sail(Step, tag="sail"):
    """One leg of every voyage, and then itself again."""

    def run(self, referee: Referee, /) -> Steps:
        self._work_cargo(referee)
        fleets, flow = under_way(referee), referee.game.flow
        if not fleets:
            return flow("voyages_end")
        fleets.sort(key=lambda index: _as_met(referee, referee.turn.moves.voyages[index]))
        return [
            *(step for index in fleets for step in flow("leave_zone", index=index)),
            *flow("interception"),
            *flow("fleets_leave"),
            PassHazards(fleets),
            *(Advance(index) for index in fleets),
            *(step for index in fleets for step in flow("enter_zone", index=index)),
            *flow("fleets_arrive"),
            self,
        ]

    def _work_cargo(self, referee: Referee) -> None:
        moves = referee.turn.moves
        under_fire = moves.mode == "combat" and referee.customs.loads_under_fire
        for voyage in moves.voyages:
            if not voyage.stopped or (under_fire and not voyage.halted):
                moves.reached |= {ship.id: voyage.leg for ship in referee.alive(voyage.ships)}
        legs = {ship: voyage.leg for voyage in moves.voyages for ship in voyage.ships}
        for call in moves.loads:
            ship = referee.units.get(call.ship)
            arrived = call.leg == moves.reached.get(call.ship, 0) == legs.get(call.ship, 0)
            if ship and call.unit in referee.units and arrived and (under_fire or not is_blocked(referee, ship)):
                unit = referee.units[call.unit]
                unit.zone, unit.aboard = ship.zone, ship.id
                unit.mark(Mark.LOADED)
                if moves.mode == "combat":
                    unit.mark(Mark.DONE)


def _pass_hazards(referee: Referee, ships: list[Unit], there: str) -> list[Unit]:
    for hazard in referee.rules.added(HAZARDS):
        if ships:
            hazard(referee, ships, ships[0].zone, there)
            ships = referee.alive(ids(ships))
    return ships


def cross(referee: Referee, ships: list[Unit], there: str, cost: int = 1) -> list[Unit]:
    """Take one team's ships from their zone to the next, outside any voyage. Returns those that arrive."""
    arriving = _pass_hazards(referee, ships, there)
    for ship in arriving:
        referee.shift(ship, there, cost=cost)
    return arriving


class PassHazards(Step, tag="pass_hazards"):
    """Border by border, so that nothing shows how the ships on one were grouped."""

    fleets: list[int]

    def run(self, referee: Referee, /) -> Steps:
        if not referee.rules.added(HAZARDS):
            return None
        borders: dict[tuple[str, str], set[str]] = {}
        for voyage in (referee.turn.moves.voyages[index] for index in self.fleets):
            borders.setdefault((voyage.zone, voyage.route[voyage.leg + 1]), set()).update(voyage.ships)
        for (here, there), ships in sorted(borders.items()):
            _pass_hazards(referee, [ship for ship in referee.at(here) if ship.id in ships], there)
        return None


class Advance(FleetStep, tag="advance"):
    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        voyage.leg += 1
        to_battle = referee.turn.moves.mode == "combat" and any(map(referee.is_surface_ship, ships))
        for ship in ships:
            referee.shift(ship, voyage.zone, cost=0 if voyage.retreat else 1)
            if to_battle and not voyage.retreat:
                ship.mark(Mark.ATTACKING)
            if to_battle and not referee.has(ship, Trait.HIDDEN):  # a sub keeps what it has not spent (SUB-1)
                ship.mark(Mark.DONE)
        return None


def stop(referee: Referee, voyage: Voyage, rule: str) -> None:
    if not voyage.stopped and not voyage.arrived:
        ships = referee.named(referee.alive(voyage.ships))
        text = f"Stopped in {voyage.zone} on the way to {voyage.route[-1]}: {ships}."
        referee.game.tell(referee.team, "stopped", text, zone=voyage.zone, rule=rule)
    voyage.stopped = True


class StopAtFleet(FleetStep, tag="stop_at_fleet"):
    """Ships stop in the first hostile zone; hidden subs alone do not (CONTACT-2, MEET-1, SUB-1)."""

    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        enemies = referee.enemies(voyage.zone, referee.team)
        if any(referee.is_stopped_by(ship, enemies) for ship in ships):
            stop(referee, voyage, "CONTACT-2" if referee.turn.moves.mode == "combat" else "MEET-1")
        return None


class Disembark(Step, tag="disembark"):
    """Cargo goes ashore now, or in the combat move waits for the landing. If its ship fell short it stays aboard."""

    def run(self, referee: Referee, /) -> Steps:
        moves = referee.turn.moves
        legs = {ship: voyage.leg for voyage in moves.voyages for ship in voyage.ships}
        arrived = legs if moves.mode == "combat" else moves.reached  # a landing may wait on a sea battle
        cancelled: dict[str, list[Unit]] = {}
        for call in moves.unloads:
            if call.unit not in referee.units:
                continue
            unit = referee.units[call.unit]
            if unit.aboard != call.ship or arrived.get(call.ship, 0) < call.leg:
                cancelled.setdefault(call.coast, []).append(unit)
            elif moves.mode == "combat":
                referee.turn.landings.append(call)
            elif is_blocked(referee, referee.units[call.ship]):
                cancelled.setdefault(call.coast, []).append(unit)
            else:
                put_ashore(referee, call)
        for coast, units in cancelled.items():
            cancel_landing(referee, coast, units)
        landing = {call.unit for call in moves.unloads}
        waiting = referee.alive(call.unit for call in moves.loads if call.unit not in landing)
        at_hand = {call.coast for call in moves.loads if call.leg == 0 and call.ship in referee.units}
        for coast in sorted({unit.zone for unit in waiting if not unit.aboard}):
            left = referee.named(unit for unit in waiting if unit.zone == coast)
            text = (
                f"{left} in {coast} could not board."
                if coast in at_hand
                else f"No transport came for {left} in {coast}."
            )
            referee.game.tell(referee.team, "landing_cancelled", text, zone=coast, rule="CONTACT-2")
        return None


def put_ashore(referee: Referee, call: Call) -> None:
    unit, ship = referee.units[call.unit], referee.units[call.ship]
    unit.zone, unit.aboard, unit.came_from = call.coast, None, None
    unit.mark(Mark.DONE, Mark.LANDED)
    if ship.power == unit.power:
        ship.mark(Mark.DONE, Mark.UNLOADED)
    going = {each.unit for each in referee.turn.moves.unloads}
    for each in referee.cargo(ship):
        if each.power == unit.power and each.id not in going and not referee.has(each, Trait.PASSENGER):
            each.mark(Mark.DONE, Mark.KEPT_ABOARD)


def cancel_landing(referee: Referee, coast: str, units: list[Unit], rule: str = "CONTACT-2") -> None:
    text = f"The landing of {referee.named(units)} in {coast} is cancelled."
    referee.game.tell(referee.team, "landing_cancelled", text, zone=coast, rule=rule)
