"""Anniversary's optional research: tokens that are kept until they bring a breakthrough (ANN-TECH-0)."""

from blindplay.engine.agenda import Question, Steps
from blindplay.engine.packs import Pack, Setting
from blindplay.engine.prompts import Item, Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.changes import LASTING_RESEARCH
from blindplay.strategic.economy.discovery import BREAKTHROUGH, Develop, DiscoveryPlan, discover, lacking, report
from blindplay.strategic.economy.research import DIE_COST, QUESTION
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook


def _counted(tokens: int) -> str:
    return f"{tokens or 'no'} token{'s' * (tokens != 1)}"


class TokenPlan(DiscoveryPlan):
    """The chart is named before the roll, since a question that followed only a breakthrough would show one."""

    rule = "ANN-TECH-0"

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        treasury = self.picture.treasuries[self.power]
        self.held = treasury.tokens
        if treasury.chart in self.charts:
            self.chart = treasury.chart

    def describe(self, count: int) -> str:
        return f"Buy {_counted(count)}, and work on chart {self.chart}"

    def item(self, chart: int) -> Item:
        prizes = ", ".join(lacking(self, self.power, chart).values())
        return Item(f"Tokens for chart {chart}", Develop(0, chart), DIE_COST, self.ipcs // DIE_COST, note=prizes)


class ChooseTokens(Question, tag="anniversary.choose_tokens"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        plan = self.draft(rules, view)
        holding = f", at work on chart {plan.chart}" if plan.held else ""
        text = (
            f"{plan.power} has {_counted(plan.held)}{holding}. Each token rolls a die every turn, until a "
            f"{BREAKTHROUGH} wins one technology from your chart and uses them all up (ANN-TECH-0)."
        )
        others = [chart for chart in plan.charts if plan.held and chart != plan.chart]
        return Prompt(
            shape="quantities",
            title=plan.title,
            text=text,
            power=plan.power,
            options=[Option(f"Turn to chart {chart}", [Develop(0, chart)]) for chart in others],
            items=[plan.item(chart) for chart in plan.charts],
            budget=plan.ipcs,
        )

    def draft(self, rules: Rulebook, view: AnyView) -> TokenPlan:
        return TokenPlan(rules, view)

    def resolve(self, referee: Referee, plan: TokenPlan, /) -> Steps:
        plan.pay(referee)
        if not (plan.charts and (tokens := plan.held + plan.bought)):
            return None
        dice = referee.game.roll(f"{plan.power} researches", tokens)
        won = BREAKTHROUGH in dice
        treasury = referee.world.treasuries[plan.power]
        treasury.tokens, treasury.chart = 0 if won else tokens, plan.chart
        outcome = f"now has {discover(referee, plan.chart)}" if won else f"keeps {_counted(tokens)}"
        report(referee, dice, outcome, plan.rule)
        return None


SWITCH = Setting("optional.research", "Research", {"on": "Tokens can win technologies", "off": "No research"})

PACK = Pack(
    "anniversary.research",
    [SWITCH],
    [Develop],
    adds=[QUESTION.add(ChooseTokens), LASTING_RESEARCH.add(True)],
    when={SWITCH.name: "on"},
)
