"""Which of its own units a team would have in a battle, by its view and its draft."""

from collections.abc import Container

from blindplay.engine.agenda import Draft
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.account import still_fighting
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.odds.attacks import drafted_attacks, in_the_way
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Account
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Mark, Trait, Unit
from spy.rules.subs.standing import SubOrders


class Muster(Table):
    def __init__(self, rules: Rulebook, view: AnyView, draft: Draft | None, occupied: Container[str]) -> None:
        super().__init__(rules, (draft and draft.position()) or view.position)
        self.view = view
        self.attacks: dict[str, list[Unit]] = {}
        self.obstacles: dict[str, list[str]] = {}
        if isinstance(draft, MovePlan) and draft.combat:
            self.attacks = drafted_attacks(draft, occupied)
            self.obstacles = {zone: in_the_way(draft, zone, occupied) for zone in self.attacks}
            self.pieces = draft.fork().picture
            for call in draft.unloads:  # through a sea battle they are still cargo, and so in the order of loss
                self.units[call.unit].aboard = call.ship

    def holds(self, zone: str) -> bool:
        return zone not in self.attacks and (
            self.is_friendly(zone, self.view.team) or any(map(self.is_ship, self.at(zone)))
        )

    def attacking(self, zone: str) -> list[Unit]:
        """The moving power's subs join its attack unordered (SUB-12)."""
        ordered = self.attacks.get(zone, [])
        return ordered + [
            sub
            for sub in (self.at(zone) if ordered else ())
            if sub.power == self.pieces.moving and self.has(sub, Trait.HIDDEN) and sub.id not in ids(ordered)
            if Mark.IDLE not in sub.marks and not self._lies_low(sub)
        ]

    def defending(self, zone: str) -> list[Unit]:
        return [
            unit
            for unit in self.at(zone)
            if self.is_combatant(unit) or (self.has(unit, Trait.ANTI_AIR) and not unit.aboard)
            if not (self.has(unit, Trait.HIDDEN) and self._lies_low(unit))
        ]

    def in_battle(self, battle: Account) -> list[Unit]:
        there = sorted(self.at(battle.zone), key=lambda unit: (-unit.damage, Mark.IDLE in unit.marks))
        return [
            unit
            for stack in still_fighting(battle.attacker)
            if stack.power == (self.pieces.acting or self.pieces.moving)  # an ally's planes are only cargo (ED-CV-2)
            for unit in [each for each in there if (each.power, each.type) == (stack.power, stack.type)][: stack.count]
        ]

    def _lies_low(self, sub: Unit) -> bool:
        stances = {order.scope[1:]: order.stance for order in self.view.standing if isinstance(order, SubOrders)}
        scopes = [(None, sub.id), (sub.zone, None), (None, None)]
        return next((stances[scope] for scope in scopes if scope in stances), None) == "lie low"
