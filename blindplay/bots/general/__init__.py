"""The computer opponent for the board game. It has its team's view, no memory, and a person's checks to pass."""

from random import Random

from blindplay.bots.general.attacks import Offensive
from blindplay.bots.general.battles import press_on
from blindplay.bots.general.buying import Purchase
from blindplay.bots.general.marches import Manoeuvre
from blindplay.bots.general.placing import Deployment
from blindplay.bots.general.spying import Reconnaissance
from blindplay.engine import advice
from blindplay.engine.agenda import Draft
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.withdrawal import PressOnPlan
from blindplay.strategic.economy.placement import PlacementPlan
from blindplay.strategic.economy.purchase import PurchasePlan
from blindplay.strategic.movement.phases import HomingPlan
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.rulebook import Rulebook
from spy.rules.missions.plan import SpyingPlan


class General:
    def __init__(self, rules: Rulebook, chance: Random, *, spies: bool = True) -> None:
        self.rules, self.chance, self.spies = rules, chance, spies

    def standing_orders(self, view: AnyView) -> list[Order]:
        return []

    def answer(self, view: AnyView) -> list[Order]:
        assert view.question
        draft, _ = advice.draft(self.rules, view, [])
        orders = self.decide(draft)
        try:
            advice.check(self.rules, view, view.question.number, orders)
        except Illegal:
            return advice.plain_answer(self.rules, view) or []
        return orders

    def decide(self, draft: Draft) -> list[Order]:
        """Nothing, for a question that it has no mind about: that gets the plain answer."""
        match draft:
            case PurchasePlan(stage="purchase" | "bid"):
                return Purchase(draft, spies=self.spies).orders()
            case SpyingPlan():
                return Reconnaissance(draft).orders() if self.spies else []
            case MovePlan(combat=True):
                return Offensive(draft, self.chance).orders()
            case HomingPlan():
                return Manoeuvre(draft).orders()
            case PressOnPlan():
                return press_on(draft)
            case PlacementPlan():
                return Deployment(draft).orders()
        return []
