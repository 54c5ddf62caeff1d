"""Classic's research: each 6 wins a technology, and the other dice are gone (CLA-TECH-0)."""

from blindplay.engine.agenda import Question, Steps
from blindplay.engine.prompts import Item, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.economy.discovery import BREAKTHROUGH, Develop, DiscoveryPlan, discover, lacking, report
from blindplay.strategic.economy.research import DIE_COST
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook


class DicePlan(DiscoveryPlan):
    rule = "CLA-TECH-0"

    def describe(self, count: int) -> str:
        return f"Buy {count} research {'die' if count == 1 else 'dice'}"


class ChooseDice(Question, tag="classic.choose_dice"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        plan = self.draft(rules, view)
        prizes = ", ".join(lacking(plan, plan.power, plan.chart).values())
        items = [Item("Research dice", Develop(0), DIE_COST, plan.ipcs // DIE_COST, note=prizes)] if prizes else []
        text = f"Buy dice, or none. Each {BREAKTHROUGH} wins a technology at random, for use at once (CLA-TECH-0)."
        return Prompt(shape="quantities", title=plan.title, text=text, power=plan.power, items=items, budget=plan.ipcs)

    def draft(self, rules: Rulebook, view: AnyView) -> DicePlan:
        return DicePlan(rules, view)

    def resolve(self, referee: Referee, plan: DicePlan, /) -> Steps:
        plan.pay(referee)
        if dice := referee.game.roll(f"{plan.power} researches", plan.bought):
            wins = min(dice.count(BREAKTHROUGH), len(lacking(plan, plan.power, plan.chart)))
            won = " and ".join(discover(referee, plan.chart) for _ in range(wins))
            report(referee, dice, f"now has {won}" if won else f"needed a {BREAKTHROUGH}", plan.rule)
        return None
