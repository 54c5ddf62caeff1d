"""A retreat at sea in which the ships go to several zones (NAV-BRK-1)."""

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Line, Option, Pick, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.course import is_over
from blindplay.strategic.battle.sides import BattleStep, current, sides
from blindplay.strategic.battle.tactics import Role
from blindplay.strategic.house.naval.disengaging import Disengage, Stay, end, ships_of, ways
from blindplay.strategic.plan import Command, Ids, Name, Plan, ids
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook


class Split(Disengage, frozen=True, tag="split"):
    """Retreat to several zones, which the next question settles."""

    label = "Retreat to several zones"

    def step(self, role: Role) -> Step:
        return Scatter(role)


class Scatter(BattleStep, tag="nav.scatter"):
    role: Role

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if is_over(referee, battle) or not (routes := ways(referee, battle, self.role)):
            return [Stay(self.role)]
        side, _ = sides(battle, self.role)
        return [SplitRetreat(side.team, self.role, routes, list(ids(ships_of(referee, side))))]


class SplitPlan(Plan):
    stage = "split"
    title = "a retreat to several zones"

    def __init__(self, rules: Rulebook, view: AnyView, question: "SplitRetreat") -> None:
        super().__init__(rules, view)
        self.question = question
        self.bound_for: dict[str, str] = {}


class FallBack(Command, frozen=True, tag="fall_back"):
    """With no units it is for all that have no zone yet."""

    stages = ("split",)
    units: Ids
    zone: Name

    def enter(self, plan: SplitPlan) -> Line:
        question = plan.question
        if self.zone not in question.routes:
            raise Illegal(f"Your ships can retreat only to {' or '.join(question.routes)}.", "NAV-BRK-2")
        ships = [plan.unit(each) for each in self.units or [s for s in question.ships if s not in plan.bound_for]]
        for ship in ships:
            if ship.id not in question.ships or ship.id in plan.bound_for:
                raise plan.refuse(ship, "has no retreat left to choose", "NAV-BRK-1")
            plan.bound_for[ship.id] = self.zone
        return Line(f"{plan.named(ships) or 'No ship'}: retreat to {self.zone}", [self.zone])


class SplitRetreat(Question, tag="nav.split_retreat"):
    """Nothing moves until every ship has a zone, so the enemy cannot count the answers."""

    role: Role
    routes: list[str]
    ships: list[str]
    bound_for: dict[str, str] = {}

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        return Prompt(
            shape="pick",
            title="Split the Retreat",
            text="Pick ships, and a zone for them. Those that you do not pick are asked about next.",
            zone=view.position.battle.zone,
            pick=Pick(self.ships, self.ships),
            options=[Option(f"Retreat to {zone}", [FallBack((), zone)], zone) for zone in self.routes],
        )

    def draft(self, rules: Rulebook, view: AnyView) -> SplitPlan:
        return SplitPlan(rules, view, self)

    def resolve(self, referee: Referee, plan: SplitPlan, /) -> Steps:
        bound_for = self.bound_for | (plan.bound_for or dict.fromkeys(self.ships, self.routes[0]))
        if rest := [ship for ship in self.ships if ship not in bound_for]:
            return [SplitRetreat(self.team, self.role, self.routes, rest, bound_for)]
        end(current(referee), self.role, bound_for)
        return None
