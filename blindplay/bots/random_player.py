"""A player that clicks at random on whatever a console would offer. It knows no rules."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec

from blindplay.engine import advice
from blindplay.engine.agenda import Draft
from blindplay.engine.errors import Refusal
from blindplay.engine.forms import Field, Form
from blindplay.engine.orders import Order, Resign, Stir
from blindplay.engine.prompts import Prompt
from blindplay.engine.rules import AnyView, Rules
from blindplay.strategic.position import Picture
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit

MOST_CLICKS = 14


class RandomPlayer:
    def __init__(self, rules: Rulebook, chance: Random) -> None:
        self.rules, self.chance = rules, chance
        self.bombing = {name for name, kind in rules.types.items() if {Trait.RAIDS, Trait.ANTI_AIR} & {*kind.traits}}

    def answer(self, view: AnyView) -> list[Order]:
        assert view.question
        prompt = view.question.prompt
        if prompt.shape == "quantities":
            return self._shop(view, prompt)
        if prompt.shape in ("route", "place"):
            return self._click_around(view, prompt)
        return self._choose(view, prompt)

    def standing_orders(self, view: AnyView) -> list[Order]:
        """Now and then, one of the forms filled in at random. A team with no capital left resigns."""
        if view.stir is None:
            return [Stir(str(self.chance.getrandbits(64)))]
        if self.chance.random() > 0.15:
            return []
        leaders = (power for power in self.rules.powers_of(view.team) if self.rules.powers[power].has_turn)
        if not any(map(Table(self.rules, view.position).holds_capital, leaders)):
            return [Resign()]
        form = self.chance.choice(self.rules.forms())
        fields = {field.name: self._fill(view, field) for field in form.fields}
        fields |= {"kind": form.kind, "clear": self.chance.random() < 0.1}
        if _is_accepted(self.rules, view, None, orders := self.rules.read_orders([fields])):
            return orders
        orders = self.rules.read_orders([fields | self._on_the_front(view, form)])
        return orders if _is_accepted(self.rules, view, None, orders) else []

    def _on_the_front(self, view: AnyView, form: Form) -> dict[str, str]:
        """For a form that needs its zones named: one that could be attacked, and then neighbours of it."""
        table, board = Table(self.rules, view.position), self.rules.board
        held = sorted({unit.zone for unit in table.units.values() if unit.zone})
        front = [zone for zone in held if any(table.is_hostile(each, view.team) for each in board.neighbours(zone))]
        if not front:
            return {}
        first = self.chance.choice(front)
        safe = [zone for zone in board.neighbours(first) if not table.is_hostile(zone, view.team)] or [first]
        names = [field.name for field in form.fields if field.shape == "zone"]
        return {name: self.chance.choice(safe) if index else first for index, name in enumerate(names)}

    def _read(self, orders: list[Any]) -> list[Order]:
        """The orders in a stored view's prompt are plain JSON."""
        return self.rules.read_orders(msgspec.to_builtins(orders))

    def _fill(self, view: AnyView, field: Field) -> Any:
        choices, chance = list(field.choices), self.chance
        if field.shape == "choice":
            return chance.choice(choices)
        if field.shape == "ranking":
            return chance.sample(choices, min(chance.randrange(3), len(choices)))
        if field.shape == "counts":
            return {
                each: chance.randint(1, 3) for each in chance.sample(choices, min(chance.randrange(3), len(choices)))
            }
        if field.shape == "power":
            return chance.choice([None, *self.rules.powers_of(view.team)])
        if field.shape == "number":
            return (field.default or 0) + chance.choice([0, 0, 0, 1, 2])
        units = [unit for unit in view.position.units.values() if field.shape == "zone" or unit.type in choices]
        if not units or chance.random() < 0.7:
            return None
        unit = chance.choice(units)
        return unit.id if field.shape == "unit" else unit.zone or None

    def _choose(self, view: AnyView, prompt: Prompt) -> list[Order]:
        assert view.question
        # The first options carry a battle on; picked evenly, most would end in a retreat.
        option = self.chance.choice(prompt.options[:2] if self.chance.random() < 0.5 else prompt.options)
        orders = self._read(option.orders)
        if pick := prompt.pick:
            count = pick.count if pick.count is not None else self.chance.randint(0, len(pick.units))
            picked = tuple(self.chance.sample(pick.units, count))
            orders = [_with(order, units=picked) if hasattr(order, "units") else order for order in orders]
        return orders if _is_accepted(self.rules, view, view.question.number, orders) else []

    def _shop(self, view: AnyView, prompt: Prompt) -> list[Order]:
        assert view.question
        orders: list[Order] = []
        items = [item for item in prompt.items if item.most]
        sparing = not any(item.type for item in items)  # research, which would otherwise eat every treasury
        if prompt.options and self.chance.random() < 0.1:
            return self._read(self.chance.choice(prompt.options).orders)
        for _ in range((self.chance.random() < 0.25) if sparing else 7) if items else ():
            [item] = self.chance.choices(items, [1 / max(item.cost, 2 * bool(item.type)) for item in items])
            more = [*orders, _with(*self._read([item.order]), count=self.chance.randint(1, min(item.most, 2)))]
            orders = more if _is_accepted(self.rules, view, view.question.number, more) else orders
        return orders

    def _click_around(self, view: AnyView, prompt: Prompt) -> list[Order]:
        clicks: list[list[Order]] = []
        draft, _ = advice.draft(self.rules, view, [])
        for _ in range(MOST_CLICKS if prompt.shape == "place" else self.chance.randint(2, MOST_CLICKS)):
            if orders := self._click(draft):
                clicks.append(orders)
                for order in orders:
                    draft.add(order)
        while True:
            orders = [order for click in clicks for order in click]
            preview = advice.preview(self.rules, view, orders)
            if preview.suggestion and (preview.problem or self.chance.random() < 0.5):
                orders += preview.suggestion.orders
                preview = advice.preview(self.rules, view, orders)
            if not preview.problem:
                return orders
            if clicks:
                clicks.pop()
            else:  # doing nothing is no answer either, so start again
                return self._click_around(view, prompt)

    def _click(self, draft: Draft) -> list[Order]:
        units: dict[str, Unit] = draft.position().units
        ready = [units[unit_id] for unit_id in draft.ready()]
        if not ready:
            return []
        # A type first, or infantry would get nearly every click.
        wanted = self.chance.choice(sorted({unit.type for unit in ready}))
        first = self.chance.choice([unit for unit in ready if unit.type == wanted])
        mixed = self.chance.random() < 0.3
        beside = (unit for unit in ready if unit.zone == first.zone and unit is not first)
        others = [unit for unit in beside if mixed or (unit.type, unit.power) == (wanted, first.power)]
        picked = [unit.id for unit in [first, *self.chance.sample(others, self.chance.randint(0, len(others)))]]
        if Trait.HAULS in self.rules.types[wanted].traits and self.chance.random() < 0.6:
            picked = [first.id, *self._load_for(first, ready)]
        for via in self._targets(draft, first, picked):
            if offers := draft.hints(picked, via).offers:
                return self.chance.choice(offers).orders
        return []

    def _load_for(self, carrier: Unit, ready: list[Unit]) -> list[str]:
        """One or two like units beside it. Left to chance, it would seldom be picked with a load that fits."""
        types = self.rules.types
        beside = [
            u for u in ready if u.zone == carrier.zone and u.type != carrier.type and types[u.type].domain == "land"
        ]
        wanted = self.chance.choice(beside).type if beside else None
        return [unit.id for unit in beside if unit.type == wanted][: self.chance.randint(1, 2)]

    def _targets(self, draft: Draft, first: Unit, picked: list[str]) -> list[list[str]]:
        if not first.zone:
            sites = draft.reachable(picked)
            return [[self.chance.choice(sites)]] if sites else []
        board = self.rules.board
        reach = self.chance.randint(1, 3)
        near = [zone for zone, distance in board.distances(first.zone).items() if 0 < distance <= reach]
        self.chance.shuffle(near)
        if self.chance.random() < 0.6:
            owners, team = draft.position().owners, self.rules.team_of[first.power]
            near.sort(key=lambda zone: zone not in owners or self.rules.team_of[owners[zone]] == team)
        tries = [[zone] for zone in near[:4]]
        if tries and self.chance.random() < 0.2:
            tries.insert(0, [*tries[0], self.chance.choice(board.neighbours(tries[0][0]))])
        if first.type in self.bombing and self.chance.random() < 0.6:
            tries = [[zone] for zone in self._enemy_factories(draft.position(), first)[:2]] + tries
        return [[], *tries] if self.chance.random() < 0.4 else tries

    def _enemy_factories(self, picture: Picture, unit: Unit) -> list[str]:
        """Nearest first. Left to chance, a raid would seldom find one, and nothing would need repair."""
        table, team = Table(self.rules, picture), self.rules.team_of[unit.power]
        known = {*picture.factories, *(power.capital for power in self.rules.powers.values())}
        return [
            zone for zone in self.rules.board.distances(unit.zone) if zone in known and table.is_hostile(zone, team)
        ]


def _with(order: Order, **changes: Any) -> Order:
    return msgspec.structs.replace(order, **changes)


def _is_accepted(rules: Rules, view: AnyView, number: int | None, orders: Sequence[Order]) -> bool:
    try:
        advice.check(rules, view, number, orders)
    except Refusal:
        return False
    return True
