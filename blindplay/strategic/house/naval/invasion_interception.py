"""Interception of landings: the enemy may fight the ships before the troops go ashore (NAV-INV-1 to 4)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch, append, before, needs
from blindplay.strategic.battle.combat import FindContacts, Unopposed, attackers, can_land, fight_at
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.house.naval import disengaging, interceptors, shared_seas
from blindplay.strategic.house.naval.disengaging import Decide
from blindplay.strategic.house.naval.interceptors import AskInterceptors, ask, foes, intercept
from blindplay.strategic.house.naval.sea_risks import is_patrolled, landing_from
from blindplay.strategic.movement.plan import CHECKS, RISKS, MovePlan
from blindplay.strategic.movement.sailing import cancel_landing
from blindplay.strategic.position import Battle, Call
from blindplay.strategic.referee import Referee
from blindplay.strategic.turn import LAPSING
from blindplay.strategic.units import Mark, Unit

TURNED_BACK = "turned back"


def invaders(referee: Referee, sea: str) -> list[Unit]:
    return list(filter(referee.is_ship, referee.forces(sea, referee.team)))


def landings(referee: Referee, sea: str) -> list[Call]:
    """Those that are still to be made from there."""
    ready = {ship.id for ship in invaders(referee, sea) if {Mark.RETREATED, TURNED_BACK}.isdisjoint(ship.marks)}
    return [call for call in referee.turn.landings if call.ship in ready and call.unit in referee.units]


class AskAhead(AskInterceptors, tag="nav.ask_ahead"):
    title = "Intercept a Landing?"
    text = "An enemy fleet{seen} is in {zone}. If it tries to land troops, you may fight it first."
    rule = "NAV-INV-1"
    stay = "Let them land"


class AskAtLanding(AskAhead, tag="nav.ask_at_landing"):
    text = "The enemy fleet{seen} in {zone} is about to land troops. You may fight it first."


class WatchCoasts(Step, tag="nav.watch_coasts"):
    """A live window asks about every fleet that could land troops, so the question does not say that one will."""

    def run(self, referee: Referee, /) -> Steps:
        if referee.turn.moves.mode != "combat" or not referee.game.is_held(referee.team):
            return None
        steps = []
        for sea in sorted(filter(referee.board.is_sea, referee.board.zones)):
            fleet = list(filter(referee.is_surface_ship, invaders(referee, sea)))
            for team in foes(referee) if fleet and referee.board.lands(sea) else ():
                can_tell = any(map(referee.is_surface_ship, referee.forces(sea, team)))
                if not can_tell or any(referee.kind(ship).hold for ship in fleet):
                    steps += ask(referee, AskAhead, sea, team, fleet)
        return steps


class SeaFirst(Step, tag="nav.sea_first"):
    """All that happens at sea comes first and in a fixed order, which then says nothing of any landing or its coast."""

    def run(self, referee: Referee, /) -> Steps:
        turn = referee.turn
        ordered = {unit.zone for unit in referee.of(referee.power) if Mark.ATTACKING in unit.marks}
        turn.attacks += [
            zone
            for zone in sorted(ordered.difference(turn.attacks))
            if referee.enemy_fleet(zone, referee.team) and attackers(referee, zone)
        ]
        if battles := sorted(filter(referee.board.is_sea, turn.attacks)):
            text = f"Battles to fight at sea: {', '.join(battles)}."
            referee.game.tell(referee.team, "contacts", text, zone=battles[0], rule="CONTACT-4")
        empty = sorted(filter(referee.board.is_sea, ordered.difference(battles)))
        turn.moves.settled += [*battles, *empty]
        beaches = sorted({ship.zone for ship in referee.alive(call.ship for call in turn.landings)})
        approaches = (Approach(sea, team) for sea in beaches for team in foes(referee))
        return [*map(Unopposed, empty), *map(FightAtSea, battles), *approaches]


class FightAtSea(Step, tag="nav.fight_at_sea"):
    zone: str

    def run(self, referee: Referee, /) -> Steps:
        return fight_at(referee, self.zone)


class Approach(Step, tag="nav.approach"):
    zone: str
    team: str

    def run(self, referee: Referee, /) -> Steps:
        if not landings(referee, self.zone):
            return None
        asked = ask(referee, AskAtLanding, self.zone, self.team, invaders(referee, self.zone))
        return [*asked, InterceptLanding(self.zone, self.team)]


class InterceptLanding(Step, tag="nav.intercept_landing"):
    zone: str
    team: str

    def run(self, referee: Referee, /) -> Steps:
        if not intercept(referee, self.zone, self.team, invaders(referee, self.zone), "Interception of a landing"):
            return None
        flow = referee.game.flow
        return [*flow("battle"), CallOff(self.zone, landings(referee, self.zone)), *flow("voyages_end")]


class EitherStops(BattleStep, tag="nav.either_stops"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        return [Decide("attacker"), Decide("defender"), TurnBack()] if battle.interception else None


class TurnBack(BattleStep, tag="nav.turn_back"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if battle.ending and battle.ending.by == "defender":
            for ship in invaders(referee, battle.zone):
                ship.mark(TURNED_BACK)
        return None


class CallOff(Step, tag="nav.call_off"):
    """Where nobody is left to attack a coast by land, the planes sent there fly home (NAV-INV-3, NAV-INV-4)."""

    zone: str
    planned: list[Call]

    def run(self, referee: Referee, /) -> Steps:
        turn, going = referee.turn, landings(referee, self.zone)
        failed = [call for call in self.planned if call not in going]
        coasts = {call.coast for call in failed}
        # Those that had fallen through already go too, or the planes would stay to support them.
        failed += [c for c in turn.landings if c.coast in coasts and c not in failed and not can_land(referee, c)]
        turn.landings = [call for call in turn.landings if call not in failed]
        for coast in sorted(coasts):
            if troops := referee.alive(call.unit for call in failed if call.coast == coast):
                cancel_landing(referee, coast, troops, "NAV-INV-3")
            support = attackers(referee, coast)
            if support and all(map(referee.is_plane, support)) and all(call.coast != coast for call in turn.landings):
                turn.moves.settled.append(coast)
                text = f"With no landing to support in {coast}, {referee.named(support)} will fly home."
                referee.game.tell(referee.team, "no_contact", text, zone=coast, rule="NAV-INV-4")
        return None


def check(plan: MovePlan, order: Order) -> None:
    for ship in plan.alive(call.ship for call in plan.unloads if plan.combat):
        if TURNED_BACK in ship.marks:
            raise plan.refuse(ship, "was turned back by an interception, and makes no landing this turn", "NAV-INV-3")


def weigh(plan: MovePlan, order: Order) -> Iterator[str]:
    if (sea := landing_from(plan, order)) and is_patrolled(plan, sea):
        yield f"Enemy warships may intercept the landing in {sea} (NAV-INV-1)."


PACK = Pack(
    "nav.invasion_interception",
    switch=Switch("Interception of landings", "Ships off the coast may attack a landing before it goes ashore."),
    needs=[needs(shared_seas.PACK)],
    orders=[*interceptors.ORDERS, *disengaging.ORDERS],
    edits=[
        *interceptors.EDITS,
        append("moves", WatchCoasts),
        before("combat", FindContacts, SeaFirst),
        append("after_round", EitherStops),
    ],
    adds=[CHECKS.add(check), RISKS.add(weigh), LAPSING.add(TURNED_BACK)],
)
