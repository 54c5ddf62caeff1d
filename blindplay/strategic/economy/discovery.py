"""Research that names no technology: a 6 wins one at random, in use at once (ANN-TECH-0, CLA-TECH-0)."""

from typing import Annotated, ClassVar

from msgspec import Meta

from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Line
from blindplay.engine.rules import AnyView
from blindplay.strategic.economy.research import DIE_COST, ResearchPlan
from blindplay.strategic.plan import Command, Count, Plan
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table

BREAKTHROUGH = 6
MOST_REROLLS = 200
"""A case may script every die to show the same face."""


def lacking(table: Table, power: str, chart: int) -> dict[int, str]:
    """The technologies of a chart that a power has yet to win, by number."""
    owned = table.pieces.treasuries[power].technologies
    listed = (each for each in table.rules.technologies.values() if each.chart == chart)
    return {each.number: each.name for each in listed if each.name not in owned}


class DiscoveryPlan(Plan):
    stage = ResearchPlan.stage
    title = ResearchPlan.title
    rule: ClassVar[str]

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.ipcs = self.picture.treasuries[self.power].ipcs
        charts = sorted({each.chart for each in rules.technologies.values()})
        self.charts = [chart for chart in charts if lacking(self, self.power, chart)]
        """Those with something left to win."""
        self.chart = next(iter(self.charts), charts[0])
        self.bought = 0

    def describe(self, count: int) -> str:
        raise NotImplementedError

    def pay(self, referee: Referee) -> None:
        referee.pay(self.power, self.bought * DIE_COST, "research")
        referee.turn.researched = self.bought > 0


class Develop(Command, frozen=True, tag="develop"):
    """Buy `count` research dice or tokens. `chart` says on which a breakthrough is to be rolled, if there are two."""

    stages = ("research",)
    count: Count
    chart: Annotated[int, Meta(ge=1, le=1000)] | None = None

    def enter(self, plan: DiscoveryPlan) -> Line:
        chart, cost = self.chart or plan.chart, self.count * DIE_COST
        if chart not in plan.charts:
            raise Illegal(f"Chart {chart} has no technology that {plan.power} lacks.", plan.rule)
        if plan.bought and chart != plan.chart:
            raise Illegal(f"{plan.power} can work on only one chart a turn.", plan.rule)
        if cost > (left := plan.ipcs - plan.bought * DIE_COST):
            raise Illegal(f"That research would cost {cost} IPCs, and only {left} are left.", plan.rule)
        plan.chart, plan.bought = chart, plan.bought + self.count
        plan.picture.treasuries[plan.power].ipcs -= cost
        return Line(plan.describe(self.count))


def discover(referee: Referee, chart: int) -> str:
    """Roll on a chart that has something left to win, and again for as long as the power has what comes up."""
    power = referee.power
    wanted = lacking(referee, power, chart)
    rolls = (referee.game.roll(f"{power} rolls for a technology")[0] for _ in range(MOST_REROLLS))
    name = wanted[next((die for die in rolls if die in wanted), min(wanted))]
    referee.world.treasuries[power].technologies += (name,)
    return name


def report(referee: Referee, dice: list[int], outcome: str, rule: str) -> None:
    text = f"{referee.power} rolled {', '.join(map(str, dice))} for research, and {outcome}."
    referee.game.tell(referee.team, "research", text, rule=rule)
