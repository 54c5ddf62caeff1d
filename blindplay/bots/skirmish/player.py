"""A player that clicks at random on what the hex console would offer, with a taste for the objective and for firing."""

from random import Random

from blindplay.engine import advice
from blindplay.engine.agenda import Draft
from blindplay.engine.orders import Order, Stir
from blindplay.engine.prompts import Option
from blindplay.engine.rules import AnyView
from blindplay.tactical import armies, hexes, orders
from blindplay.tactical.cards import ABILITIES, Card
from blindplay.tactical.rulebook import Rulebook
from blindplay.tactical.table import Table

MOST_PURCHASES = 60


class SkirmishPlayer:
    def __init__(self, rules: Rulebook, chance: Random) -> None:
        self.rules, self.chance = rules, chance

    def answer(self, view: AnyView) -> list[Order]:
        assert view.question
        prompt, (draft, _) = view.question.prompt, advice.draft(self.rules, view, [])
        if prompt.shape == "quantities":
            return [self._army()]
        if prompt.shape == "choose":
            return [orders.TakeInitiative(first=self._maybe(0.5))]
        return self._place(draft) if prompt.shape == "place" else self._manoeuvre(draft)

    def standing_orders(self, view: AnyView) -> list[Order]:
        if view.stir is None:
            return [Stir(str(self.chance.getrandbits(64)))]
        if not self._maybe(0.05):
            return []
        fields = {
            "unit": self.chance.choice([None, *view.position.units]),
            "at": self.chance.choice(["any", *orders.TARGETS]),
            "hex": self.chance.choice(list(orders.HEXES)),
        }
        return self.rules.read_orders([{"kind": "skirmish.defensive_fire", "clear": self._maybe(0.2), **fields}])

    def _maybe(self, odds: float) -> bool:
        return self.chance.random() < odds

    def _army(self) -> Order:
        """A ready-made one, or one bought card by card for as long as it stays legal."""
        if self._maybe(0.4):
            return orders.Muster(self.chance.choice(list(self.rules.ready_made.values())))
        own = tuple(self._card(number) for number in range(3 if self.rules.own_cards else 0))
        cards, units = [*armies.standard_cards(), *own], {"Rifles": 1}
        for card in self.chance.choices(cards, [card.cost**-0.5 for card in cards], k=MOST_PURCHASES):
            more = {**units, card.name: units.get(card.name, 0) + 1}
            units = more if self.rules.check_army(more, own).legal else units
        return orders.Muster(units, own)

    def _card(self, number: int) -> Card:
        """Both sides use the same names for theirs, as two clubs might."""
        roll, kind = self.chance.randint, self.chance.choice(["soldier", "vehicle", "vehicle", "aircraft"])
        names = self.chance.sample([name for name, ability in ABILITIES.items() if kind in ability.types], 2)
        return Card(
            name=f"Prototype {number}",
            type="vehicle" if kind == "vehicle" else "soldier" if kind == "soldier" else "aircraft",
            year=1942,
            cost=roll(4, 24) / 2,
            front=roll(1, 6),
            rear=roll(1, 4),
            speed=roll(0, 4),
            vs_soldier=(roll(0, 9), roll(0, 7), roll(0, 5)),
            vs_vehicle=(roll(0, 9), roll(0, 7), roll(0, 5)),
            abilities=tuple(f"{name}:{roll(1, 4)}" if ABILITIES[name].most else name for name in names),
        )

    def _place(self, draft: Draft) -> list[Order]:
        """Some by hand, and the rest as suggested."""
        given: list[Order] = []
        for thing in draft.ready():
            if self._maybe(0.6) and (sites := draft.reachable([thing])):
                given += self._take(draft, draft.hints([thing], [self._towards_objective(sites, 6)]).offers)
        rest = draft.suggestion()
        return [*given, *(rest.orders if rest else ())]

    def _manoeuvre(self, draft: Draft) -> list[Order]:
        given: list[Order] = []
        ready = draft.ready()
        for unit in self.chance.sample(ready, len(ready)):
            if self._maybe(0.02):
                return given
            offers = draft.hints([unit], []).offers
            attacks = [offer for offer in offers if offer.zone]
            if attacks and self._maybe(0.85):
                given += self._take(draft, attacks)
            elif self._maybe(0.15):
                given += self._take(draft, offers)
            elif self._maybe(0.85) and (goals := draft.reachable([unit])):
                given += self._take(draft, draft.hints([unit], [self._towards_objective(goals, 4)]).offers)
        return [*given, orders.Done()]

    def _towards_objective(self, names: list[str], tries: int) -> str:
        board = self.rules.board
        return min(self.chance.choices(names, k=tries), key=lambda name: board.distance(name, board.objective))

    def _take(self, draft: Draft, offers: list[Option]) -> list[Order]:
        taken = [self._varied(draft, order) for order in self.chance.choice(offers).orders] if offers else []
        for order in taken:
            draft.add(order)
        return taken

    def _varied(self, draft: Draft, order: Order) -> Order:
        """In what the console leaves to the player: the facing, and whether to halt."""
        if not (isinstance(order, orders.Advance) and order.path):
            return order
        turns = Table(self.rules, draft.position()).own(order.unit).facing and self._maybe(0.3)
        facing = self.chance.choice(list(hexes.SIDES)) if turns else None
        return orders.Advance(order.unit, order.path, facing, halt=self._maybe(0.8))
