"""The secret choice of an army. A side's own cards come with its order, and the enemy learns each only by seeing it."""

from collections import Counter

from blindplay.engine.agenda import Draft, Question, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Line, Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.tactical import armies
from blindplay.tactical.cards import key
from blindplay.tactical.orders import Muster
from blindplay.tactical.referee import Referee
from blindplay.tactical.rulebook import Rulebook


class Roll(Draft):
    """It takes an army that is not legal yet, so that a team can build one in its shared draft."""

    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.order: Muster | None = None

    def add(self, order: Order, /) -> Line:
        if not isinstance(order, Muster):
            raise Illegal(f"Choose an army before any order of kind {order.kind!r}.", "MIN-ARM-1")
        if self.order:
            raise Illegal("A side has one army: give it as one order.", "MIN-ARM-1")
        names = Counter(key(card.name) for card in order.cards)
        for card in order.cards:
            if names[key(card.name)] > 1:
                raise Illegal(f"Two cards have the name {card.name!r}.", "MIN-CRD-1")
            if faults := [f"its {column} {what}" for column, what in card.faults()]:
                raise Illegal(f"The card {card.name!r} cannot be played: {'; '.join(faults)}.", "MIN-CRD-1")
        self.order = order
        units = ", ".join(f"{count} {name}" for name, count in order.units.items() if count)
        return Line(f"An army of {self.rules.check_army(order.units, order.cards).cost} points: {units or 'nothing'}")

    def review(self) -> None:
        if self.order is None:
            raise Illegal("Choose an army.", "MIN-ARM-1")
        if problems := self.rules.check_army(self.order.units, self.order.cards).problems:
            raise Illegal(" ".join(problems))

    def suggestion(self) -> Option | None:
        return None if self.order else _ready_made(self.rules)[0]


def _ready_made(rules: Rulebook) -> list[Option]:
    return [Option(title, [Muster(units)]) for title, units in rules.ready_made.items()]


class ChooseArmy(Question, tag="skirmish.choose_army"):
    together = True

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        text = f"Spend up to {rules.limit} points. The enemy learns of a unit only by seeing it."
        return Prompt(shape="quantities", title="Your army", text=text, options=_ready_made(rules), budget=rules.limit)

    def draft(self, rules: Rulebook, view: AnyView) -> Roll:
        return Roll(rules)

    def resolve(self, referee: Referee, roll: Roll, /) -> Steps:
        assert roll.order
        army, _ = armies.roster(roll.order.units, [*armies.standard_cards(), *roll.order.cards])
        for card in army.elements():
            referee.enlist(self.team, card)
        return None
