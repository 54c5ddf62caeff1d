"""Orders on their way to a commit. They pass the checks that a person's do, and those that fail are left out."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.strategic.plan import Plan

PlanT = TypeVar("PlanT", bound=Plan)


class Batch(Generic[PlanT]):
    def __init__(self, plan: PlanT) -> None:
        self.plan = plan
        """As it stands after the orders so far."""
        self._before: list[tuple[PlanT, Sequence[Order]]] = []

    def give(self, orders: Sequence[Order], *, reviewed: bool = False) -> bool:
        """All of them or none. With `reviewed`, only if the batch could be committed afterwards."""
        try:
            after = self.plan.after(orders)
            if reviewed:
                after.review()
        except Illegal:
            return False
        self._before.append((self.plan, orders))
        self.plan = after
        return True

    def finish(self) -> list[Order]:
        """Completes the batch as the console would suggest, and takes back orders until that is enough."""
        while not self._complete() and self._before:
            self.plan, _ = self._before.pop()
        return [order for _, orders in self._before for order in orders]

    def _complete(self) -> bool:
        if self.give([], reviewed=True):
            return True
        suggestion = self.plan.suggestion()
        return suggestion is not None and self.give(suggestion.orders, reviewed=True)
