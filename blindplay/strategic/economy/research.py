"""Developing weapons (REV-TECH-0)."""

from blindplay.engine.agenda import Question, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Item, Line, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.plan import Command, Count, Name, Plan
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.turn import Phase

DIE_COST = 5

QUESTION = Slot[type[Question] | None]("how research is asked for, if at all")


class ResearchPlan(Plan):
    stage = "research"
    title = "Develop Weapons"
    chosen: "Research | None" = None


class Research(Command, frozen=True, tag="research"):
    """Buy `count` dice for one technology."""

    stages = ("research",)
    technology: Name
    count: Count

    def enter(self, plan: ResearchPlan) -> Line:
        treasury, cost = plan.picture.treasuries[plan.power], self.count * DIE_COST
        if self.technology not in plan.rules.technologies:
            known = ", ".join(plan.rules.technologies)
            raise Illegal(f"There is no technology {self.technology!r}. There are: {known}.", "REV-TECH-0")
        if self.technology in treasury.technologies:
            raise Illegal(f"{plan.power} already has {self.technology}.", "REV-TECH-0")
        if plan.chosen and self.count:
            raise Illegal(f"{plan.power} can work on only one technology a turn.", "REV-TECH-0")
        if cost > treasury.ipcs:
            raise Illegal(f"{self.count} dice cost {cost} IPCs, and {plan.power} has {treasury.ipcs}.", "REV-TECH-0")
        if self.count:
            treasury.ipcs -= cost
            plan.chosen = self
        return Line(f"Research {self.technology} for {cost} IPCs")


class DevelopWeapons(Phase, tag="develop_weapons"):
    title = ResearchPlan.title

    def begin(self, referee: Referee) -> Steps:
        question = referee.rules.latest(QUESTION, ChooseResearch)
        return [question(referee.team)] if question and referee.holds_capital(referee.power) else None


class ChooseResearch(Question, tag="choose_research"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        power = view.position.moving
        treasury = view.position.treasuries[power]
        items = [
            Item(name.capitalize(), Research(name, 0), DIE_COST, treasury.ipcs // DIE_COST, note=technology.effect)
            for name, technology in rules.technologies.items()
            if name not in treasury.technologies
        ]
        text = f"Buy dice for one technology, or none. Each costs {DIE_COST} IPCs and has one chance in six."
        return Prompt(
            shape="quantities", title=ResearchPlan.title, text=text, power=power, items=items, budget=treasury.ipcs
        )

    def draft(self, rules: Rulebook, view: AnyView) -> ResearchPlan:
        return ResearchPlan(rules, view)

    def resolve(self, referee: Referee, plan: ResearchPlan, /) -> Steps:
        if plan.chosen:
            technology = referee.rules.technologies[plan.chosen.technology]
            referee.pay(referee.power, plan.chosen.count * DIE_COST, "research")
            referee.turn.researched = True
            dice = referee.game.roll(f"{referee.power} researches {technology.name}", plan.chosen.count)
            won = technology.number in dice
            referee.world.treasuries[referee.power].developed = technology.name if won else None
            rolled = f"{referee.power} rolled {', '.join(map(str, dice))} for {technology.name}"
            text = (
                f"{rolled}: success, from the end of this turn."
                if won
                else f"{rolled}, and needed a {technology.number}."
            )
            referee.game.tell(self.team, "research", text, rule="REV-TECH-0")
        return None
