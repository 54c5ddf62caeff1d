"""Coastal aircraft: planes ashore intercept ships off their coast, and cover their own (NAV-CST-1 to 3)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Steps
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch, after, needs
from blindplay.strategic.battle.course import LineUp
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.house.naval import interception, invasion_interception
from blindplay.strategic.house.naval.interceptors import COASTAL, AskInterceptors, Watch
from blindplay.strategic.house.naval.sea_orders import Scrambling
from blindplay.strategic.house.naval.sea_risks import landing_from, last_seen, seas_left
from blindplay.strategic.movement.plan import BOUNDS, RISKS, MovePlan
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Unit


def on_call(referee: Referee, sea: str, team: str) -> list[Unit]:
    """Armed planes on the coast that have flown no sortie in this phase, and no mission in this turn."""
    rules, flown = referee.rules, referee.game.record(Watch).flown
    ashore = {bounds.power for bounds in rules.added(BOUNDS) if sea not in bounds.zones(rules)}
    return [
        plane
        for coast in referee.board.lands(sea)
        for plane in referee.forces(coast, team)
        if referee.is_plane(plane) and referee.kind(plane).attack and plane.power not in ashore
        if plane.id not in flown and not (plane.power in referee.movers and _has_mission(plane))
    ]


def _has_mission(plane: Unit) -> bool:
    return bool(plane.moved) or not {Mark.DONE, Mark.IDLE, Mark.ATTACKING}.isdisjoint(plane.marks)


class AskForCover(AskInterceptors, tag="nav.ask_for_cover"):
    title = "Call for Cover?"
    text = "Your ships are intercepted in {zone}. Planes on the coast may defend them."
    rule = "NAV-CST-2"
    go = "Cover them"
    stay = "Stay on the ground"


class CallForCover(BattleStep, tag="nav.call_for_cover"):
    """Under fog nobody is asked, since the pause would show that there are planes to ask about."""

    calculable = True

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if not battle.interception:
            return None
        planes = [] if referee.game.rules.fog else on_call(referee, battle.zone, referee.team)
        return [AskForCover(referee.team, battle.zone, list(ids(planes))), Scramble()] if planes else [Scramble()]


class Scramble(BattleStep, tag="nav.scramble"):
    """The planes never leave their base on the board, so they are back the moment that the fight ends."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        watch, side = referee.game.record(Watch), battle.defender
        answers = watch.answers.get(battle.zone, {})
        for plane in on_call(referee, battle.zone, referee.team):
            if answers.pop(plane.id, Scrambling.of(referee, plane.power, plane.zone, battle.zone).cover == "always"):
                side.units.append(plane.id)
        side.began = referee.stacks(referee.alive(side.units))
        watch.flown += ids(u for u in referee.alive([*battle.attacker.units, *side.units]) if u.zone != battle.zone)
        return None


def weigh(plan: MovePlan, order: Order) -> Iterator[str]:
    seas = seas_left(plan, order) if interception.PACK in plan.rules.packs else []
    if invasion_interception.PACK in plan.rules.packs and (sea := landing_from(plan, order)):
        seas.append(sea)
    coasts = {coast for sea in seas for coast in plan.board.lands(sea) if plan.is_hostile(coast, plan.team)}
    if bases := [c for c in sorted(coasts) if any(k.domain == "air" and k.attack for k in last_seen(plan, c))]:
        yield f"Planes last seen in {' and '.join(bases)} may intercept (NAV-CST-1)."


PACK = Pack(
    "nav.coastal_air",
    switch=Switch("Coastal aircraft", "Planes on the coast intercept ships, and cover their own."),
    needs=[needs(interception.PACK, invasion_interception.PACK)],
    orders=[Scrambling],
    edits=[after("battle", LineUp, CallForCover)],
    adds=[COASTAL.add(on_call), RISKS.add(weigh)],
)
