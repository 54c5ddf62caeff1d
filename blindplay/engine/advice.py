"""Judging and helping with orders. Everything here takes a view and no state."""

from collections.abc import Sequence

from blindplay.engine.agenda import Draft
from blindplay.engine.errors import Illegal, Stale
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Hints, Line, Preview
from blindplay.engine.rules import AnyView, Rules


def draft(rules: Rules, view: AnyView, orders: Sequence[Order]) -> tuple[Draft, list[Line]]:
    if view.question is None:
        raise Stale("Your team is not being asked anything just now.")
    started = view.question.step.draft(rules, view)
    return started, [started.add(order) for order in orders]


def preview(rules: Rules, view: AnyView, orders: Sequence[Order]) -> Preview:
    """Raises `Illegal` for a bad order; a draft that is only unfinished comes back with its problem."""
    batch, lines = draft(rules, view, orders)
    try:
        batch.review()
        problem = None
    except Illegal as refusal:
        problem = str(refusal)
    return Preview(lines, batch.position(), batch.ready(), batch.warnings(), problem, batch.suggestion())


def hints(rules: Rules, view: AnyView, orders: Sequence[Order], units: list[str], via: list[str]) -> Hints:
    """With no zones: where the units can go, and what they can do where they stand."""
    batch, _ = draft(rules, view, orders)
    found = batch.hints(units, via)
    if not via:
        found.reachable = batch.reachable(units)
    return found
