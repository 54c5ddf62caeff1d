"""Judging and helping with orders. Everything here takes a view and no state."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from blindplay.engine.agenda import Draft
from blindplay.engine.errors import Illegal, Stale
from blindplay.engine.orders import Directive, Order
from blindplay.engine.prompts import Hints, Line, Preview
from blindplay.engine.rules import AnyView, Rules


def draft(rules: Rules, view: AnyView, orders: Sequence[Order]) -> tuple[Draft, list[Line]]:
    if view.question is None:
        raise Stale("Your team is not being asked anything just now.")
    started = view.question.step.draft(rules, view)
    return started, [started.add(order) for order in orders]


def check(rules: Rules, view: AnyView, number: int | None, orders: Sequence[Order]) -> tuple[Draft, list[Line]] | None:
    """Every reason for refusing a commit: what passes here is carried out. Directives have no draft."""
    if view.result:
        raise Stale("The game is over.")
    if number is None:
        if not orders:
            raise Illegal("Without a question number, give standing orders or resign.")
        for order in orders:
            if not isinstance(order, Directive):
                raise Illegal(f"An order of kind {order.kind!r} needs the number of the question that it answers.")
            order.check(rules, view)
        return None
    if view.question is None or view.question.number != number:
        raise Stale(f"Question {number} is not open: a teammate may have answered it.")
    batch, lines = draft(rules, view, orders)
    batch.review()
    return batch, lines


def plain_answer(rules: Rules, view: AnyView) -> list[Order] | None:
    """No orders, failing that the first offer that will do."""
    started, _ = draft(rules, view, [])
    assert view.question
    offers = [*view.question.prompt.options, started.suggestion()]
    # The orders in a stored view's prompt are plain JSON.
    for orders in [[], *(rules.read_orders(msgspec.to_builtins(offer.orders)) for offer in offers if offer)]:
        with suppress(Illegal):
            check(rules, view, view.question.number, orders)
            return orders
    return None


def preview(rules: Rules, view: AnyView, orders: Sequence[Order]) -> Preview:
    """Raises `Illegal` for a bad order; a draft that is only unfinished comes back with its problem."""
    batch, lines = draft(rules, view, orders)
    try:
        batch.review()
        problem = None
    except Illegal as refusal:
        problem = str(refusal)
    for order, line in zip(orders, lines, strict=True):
        line.risks = batch.risks(order)
    ready = batch.ready()
    moves = batch.moves_left_of(ready)
    return Preview(lines, batch.position(), ready, moves, batch.warnings(), problem, batch.suggestion())


def hints(rules: Rules, view: AnyView, orders: Sequence[Order], units: list[str], via: list[str]) -> Hints:
    """With no zones: where the units can go, and what they can do where they stand."""
    batch, _ = draft(rules, view, orders)
    found = batch.hints(units, via)
    found.reachable = batch.onward(units, via) if via else batch.reachable(units)
    return found
