"""Typed or pasted orders, read into draft entries. Like every hint, this takes a view and no state."""

from collections import deque
from collections.abc import Sequence

from msgspec import Struct

from blindplay.engine import advice
from blindplay.engine.errors import Illegal, Malformed, Refusal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import MOST_ORDERS, AnyView, Rules
from blindplay.strategic.plan import Plan
from blindplay.typed import pasted, quantities
from blindplay.typed.clicks import Clicks
from blindplay.typed.grammar import Sentence
from blindplay.typed.names import Names, tokens

LONGEST_LINE = 400
MOST_LINES = 300


class Problem(Struct):
    """Why a line was not taken. `line` counts in the text that is left."""

    line: int
    message: str
    choices: list[Option] = []


class Reading(Struct):
    entries: list[list[Order]]
    rest: str
    problems: list[Problem]
    waiting: int


def read(rules: Rules, view: AnyView, drafted: Sequence[Order], text: str) -> Reading:
    """Each good line of the present phase becomes an entry. All the others are handed back."""
    plan, _ = advice.draft(rules, view, drafted)
    if view.question is None or view.question.prompt.shape in ("choose", "pick") or not isinstance(plan, Plan):
        raise Illegal("This question is answered by choosing one of its options.")
    if len(text.splitlines()) + text.count(";") > MOST_LINES:
        raise Malformed(f"Give at most {MOST_LINES} lines at once; a semicolon counts as one more.")
    prompt, names, clicks = view.question.prompt, Names(plan.rules), Clicks()
    pieces = pasted.pieces(text, names, [*rules.describe().phases, prompt.title])
    present = (None, prompt.title, pasted.STANDS_FOR.get(prompt.title))
    waiting = {at for at, piece in enumerate(pieces) if piece.phase not in present}

    entries: list[list[Order]] = []
    problems: dict[int, Problem] = {}
    queue = deque(at for at in range(len(pieces)) if at not in waiting)
    while queue:
        at = queue.popleft()
        put_off = problems.pop(at, None)
        try:
            options = _options(plan, prompt, names, clicks, pieces[at].text)
            if len(options) > 1:
                problems[at] = Problem(0, f"Which do you mean by “{pieces[at].text}”?", options)
                if not put_off:  # the choices must fit the draft as the other lines leave it
                    queue.append(at)
            elif orders := options[0].orders:
                if len(drafted) + sum(map(len, entries)) + len(orders) > MOST_ORDERS:
                    raise Malformed(f"A draft holds at most {MOST_ORDERS} orders.")
                plan = plan.after(orders)
                entries.append(orders)
        except Refusal as refusal:
            problems[at] = Problem(0, str(refusal))

    kept = sorted({*waiting, *problems})
    lines, numbers = pasted.joined([pieces[at] for at in kept])
    for at, number in zip(kept, numbers, strict=True):
        if at in problems:
            problems[at].line = number
    return Reading(entries, "\n".join(lines), [problems[at] for at in sorted(problems)], len(waiting))


def _options(plan: Plan, prompt: Prompt, names: Names, clicks: Clicks, text: str) -> list[Option]:
    if len(text) > LONGEST_LINE:
        raise Malformed(f"A line holds at most {LONGEST_LINE} characters.")
    if tokens(text) in (["none"], ["nothing"], ["pass"], ["buy", "nothing"]):
        return [Option(text, [])]
    if prompt.shape == "quantities":
        try:
            return [Option(text, quantities.purchase(names, prompt.items, text))]
        except Malformed:
            if _is_move(names, text):
                raise Malformed(f"That is for a later phase. This one is {prompt.title}.") from None
            raise
    return clicks.options(plan, Sentence(names, text))


def _is_move(names: Names, text: str) -> bool:
    try:
        return any(clause.source and clause.via for clause in Sentence(names, text).clauses)
    except Malformed:
        return False
