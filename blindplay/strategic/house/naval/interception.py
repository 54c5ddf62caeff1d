"""Interception: ships that leave a zone may be fought for one round (NAV-INT-1 to 4)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch, append, needs
from blindplay.strategic.house.naval import interceptors, shared_seas
from blindplay.strategic.house.naval.interceptors import AskInterceptors, ask, foes, intercept
from blindplay.strategic.house.naval.sea_risks import is_patrolled, seas_left
from blindplay.strategic.movement.plan import RISKS, MovePlan
from blindplay.strategic.movement.sailing import under_way
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit


def leaving(referee: Referee, zone: str) -> list[Unit]:
    """One group, whatever their routes. Outside the combat move, subs with no surface ship slip away (NAV-INT-3)."""
    moves = referee.turn.moves
    sailing = {ship for index in under_way(referee) for ship in moves.voyages[index].ships}
    group = [ship for ship in referee.at(zone) if ship.id in sailing]
    return [] if moves.mode != "combat" and all(referee.has(ship, Trait.SUBMERGES) for ship in group) else group


class GroupsLeave(Step, tag="nav.groups_leave"):
    def run(self, referee: Referee, /) -> Steps:
        zones = sorted({referee.turn.moves.voyages[index].zone for index in under_way(referee)})
        return [Challenge(zone, team) for zone in zones for team in foes(referee)]


class Challenge(Step, tag="nav.challenge"):
    zone: str
    team: str

    def run(self, referee: Referee, /) -> Steps:
        asked = ask(referee, AskToIntercept, self.zone, self.team, leaving(referee, self.zone))
        return [*asked, InterceptGroup(self.zone, self.team)]


class AskToIntercept(AskInterceptors, tag="nav.ask_to_intercept"):
    title = "Intercept?"
    text = "Enemy ships{seen} are leaving {zone}. You may fight them for one round."
    rule = "NAV-INT-1"


class InterceptGroup(Step, tag="nav.intercept_group"):
    zone: str
    team: str

    def run(self, referee: Referee, /) -> Steps:
        battle = intercept(referee, self.zone, self.team, leaving(referee, self.zone), "Interception")
        if not battle:
            return None
        battle.last_round, battle.limited_by, battle.defender.partial = 1, "NAV-INT-1", True
        return referee.game.flow("battle")


def weigh(plan: MovePlan, order: Order) -> Iterator[str]:
    if seas := [sea for sea in seas_left(plan, order) if is_patrolled(plan, sea)]:
        yield f"Enemy warships may intercept on leaving {' and '.join(seas)} (NAV-INT-1)."


PACK = Pack(
    "nav.interception",
    switch=Switch("Interception", "Ships that leave an enemy fleet's zone may be fought for one round."),
    needs=[needs(shared_seas.PACK)],
    orders=interceptors.ORDERS,
    edits=[*interceptors.EDITS, append("interception", GroupsLeave)],
    adds=[RISKS.add(weigh)],
)
