"""Ending a sea battle by breaking off or retreating. Breaking off and the interception of landings share it."""

from collections import Counter
from collections.abc import Callable
from typing import ClassVar

from blindplay.engine.agenda import Choice, Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Line, Option, Prompt
from blindplay.engine.rules import AnyView, Rules
from blindplay.strategic.battle.course import is_over, is_way_out
from blindplay.strategic.battle.sides import BattleStep, current, sides
from blindplay.strategic.battle.tactics import Role
from blindplay.strategic.battle.withdrawal import FightOn, PressOnPlan, Retreat, withdraw
from blindplay.strategic.house.naval.sea_orders import Holding
from blindplay.strategic.plan import Command, ids
from blindplay.strategic.position import Battle, Ending, Side
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Unit

LIVE = Slot[Callable[[Rules], bool]]("reasons to ask after every round in the enemy's turn, even under fog")
SPLITS = Slot["Disengage"]("orders that send a side's ships to several zones")


def ways(referee: Referee, battle: Battle, role: Role) -> list[str]:
    """Attackers go back the way that they came, and defenders next door (NAV-BRK-2)."""
    if role == "attacker":
        return battle.retreats if ships_of(referee, battle.attacker) else []
    team = battle.defender.team
    seas = sorted(sea for sea in referee.board.seas(battle.zone) if referee.can_sail(battle.zone, sea, team))
    # Only the mover knows where else it fights, so only the mover is kept out of those zones.
    seas = [sea for sea in seas if team != referee.team or is_way_out(referee, sea, team)]
    return seas if ships_of(referee, battle.defender) else []


def ships_of(referee: Referee, side: Side) -> list[Unit]:
    """Those that would retreat. The mover's allies do not sail in its turn."""
    ships = filter(referee.is_ship, referee.alive(side.units))
    return [ship for ship in ships if side.team != referee.team or ship.power == referee.power]


def end(battle: Battle, role: Role, bound_for: dict[str, str]) -> None:
    battle.bound_for = bound_for
    if bound_for and role == "attacker":  # told like any retreat, or the defender would know that it was split
        battle.retreated, battle.abandoned = list(battle.attacker.units), True
        withdraw(battle.attacker, tuple(battle.retreated))
    else:
        rule = "NAV-INV-2" if battle.interception else "NAV-BRK-1"
        battle.ending = Ending(role, f"the {role} {'retreats' if bound_for else 'breaks off'}.", rule)


def retreat(referee: Referee, battle: Battle, role: Role, zone: str | None) -> None:
    """With no zone the side breaks off and stays."""
    end(battle, role, dict.fromkeys(ids(ships_of(referee, sides(battle, role)[0])), zone) if zone else {})


def _commander(referee: Referee, side: Side) -> str:
    """Whose order speaks for allies: the moving power's, or that of the power that brought the most units."""
    brought: Counter[str] = Counter()
    for stack in side.began:
        brought[stack.power] += stack.count
    return referee.power if side.team == referee.team else brought.most_common(1)[0][0]


def _lost(referee: Referee, side: Side) -> list[str]:
    began = Counter(stack.type for stack in side.began for _ in range(stack.count))
    return list((began - Counter(unit.type for unit in referee.alive([*side.units, *side.withdrawn]))).elements())


def follow_standing_order(referee: Referee, battle: Battle, role: Role) -> None:
    side, enemy = sides(battle, role)
    order = Holding.of(referee, _commander(referee, side), battle.zone)
    due = {
        "end": False,
        "rounds": battle.round >= order.limit,
        "losses": len(_lost(referee, side)) >= order.limit,
        "transport": any(referee.rules.types[name].hold for name in _lost(referee, side) + _lost(referee, enemy)),
    }
    if due[order.until]:
        havens = (zone for zone in order.havens if order.then == "retreat" and zone in ways(referee, battle, role))
        retreat(referee, battle, role, next(havens, None))


class Decide(BattleStep, tag="nav.decide"):
    """Whether a side is asked never depends on what it has or has ordered, so the pause tells nothing."""

    role: Role

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if is_over(referee, battle):
            return None
        side, rules = sides(battle, self.role)[0], referee.game.rules
        openly = side.team == referee.team or not rules.fog
        if not side.automatic and (openly or any(live(rules) for live in rules.added(LIVE))):
            routes = ways(referee, battle, self.role)
            splits = len(routes) > 1 and len(ships_of(referee, side)) > 1
            return [HoldOn(side.team, self.role, routes, splits, lasting=openly)]
        follow_standing_order(referee, battle, self.role)
        return None


class Disengage(Command, frozen=True):
    """A further answer to the attacker's question after a round."""

    stages = ("press_on",)
    label: ClassVar[str]

    def enter(self, plan: PressOnPlan) -> Line:
        if not any(option.orders == [self] for option in plan.question.endings(plan.rules, plan.view)):
            raise Illegal(f"“{self.label}” is not open to you in this battle.", "CORE-RET-1")
        plan.decide(self)
        plan.steps.append(self.step("attacker"))
        return Line(self.label)

    def step(self, role: Role) -> Step:
        raise NotImplementedError

    def option(self) -> Option:
        return Option(self.label, [self])


class BreakOff(Disengage, frozen=True, tag="break_off"):
    """End the battle, and stay in the zone."""

    label = "Break off and stay"

    def step(self, role: Role) -> Step:
        return Stay(role)


class Stay(BattleStep, tag="nav.stay"):
    role: Role

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if not is_over(referee, battle):
            retreat(referee, battle, self.role, None)
        return None


class AsOrdered(Disengage, frozen=True, tag="as_ordered"):
    """Leave it to the standing orders: for the rest of the battle or, in the enemy's turn under fog, for this round."""

    label = "Fight on as the standing orders say"

    def step(self, role: Role) -> Step:
        return HandOver(role)


class HandOver(BattleStep, tag="nav.hand_over"):
    role: Role

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        side, _ = sides(battle, self.role)
        side.automatic = side.by_orders = True
        return [Decide(self.role)]


class HoldOn(Question, tag="nav.hold_on"):
    role: Role
    routes: list[str]
    splits: bool
    lasting: bool
    """The standing orders may take over for good. In the enemy's turn the missing pauses would betray that."""

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        options = [
            AsOrdered().option() if self.lasting else Option("As the standing orders say", [AsOrdered()]),
            Option("Fight one more round", [FightOn()]),
            BreakOff().option(),
            *(Option(f"Retreat to {zone}", [Retreat(zone)], zone) for zone in self.routes),
            *(order.option() for order in rules.added(SPLITS) if self.splits),
        ]
        moving = view.position.moving
        power = moving if rules.team_of[moving] == self.team else None
        return Prompt(shape="choose", title="Fight On?", power=power, zone=view.position.battle.zone, options=options)

    def draft(self, rules: Rulebook, view: AnyView) -> Choice:
        return Choice(self.prompt(rules, view), "NAV-FOG-2")

    def resolve(self, referee: Referee, choice: Choice, /) -> Steps:
        order, battle = choice.order, current(referee)
        if isinstance(order, Retreat):
            retreat(referee, battle, self.role, order.zone)
        elif isinstance(order, AsOrdered) and not self.lasting:
            follow_standing_order(referee, battle, self.role)
        elif isinstance(order, Disengage):
            return [order.step(self.role)]
        return None


ORDERS: list[type[Order]] = [BreakOff, AsOrdered, Holding]
