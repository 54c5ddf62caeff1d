"""Which of its own units a team would have in a battle, by its view and its draft."""

from collections.abc import Container

from blindplay.engine.agenda import Draft
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.account import still_fighting
from blindplay.strategic.battle.combat import sits_out
from blindplay.strategic.movement.phases import CombatPlan
from blindplay.strategic.odds.attacks import drafted_attacks, in_the_way
from blindplay.strategic.odds.fight import guards_coasts
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Account, Call
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Mark, Trait, Unit, UnitType
from spy.rules.subs.standing import SubOrders


def defends(kind: UnitType) -> bool:
    """It has a part in its territory's defence, even if it is never a casualty."""
    return bool(kind.hits) or Trait.ANTI_AIR in kind.traits or Trait.FIELD_WORK in kind.traits


class Muster(Table):
    def __init__(self, rules: Rulebook, view: AnyView, draft: Draft | None, occupied: Container[str]) -> None:
        super().__init__(rules, (draft and draft.position()) or view.position)
        self.view = view
        self.attacks: dict[str, list[Unit]] = {}
        self.obstacles: dict[str, list[str]] = {}
        self.calls: list[Call] = []
        self.rounds: int | None = None
        """The most that the drafted attacks last."""
        if isinstance(draft, CombatPlan):
            self.attacks = drafted_attacks(draft, occupied)
            self.obstacles = {zone: in_the_way(draft, zone, occupied) for zone in self.attacks}
            self.pieces, self.calls, self.rounds = draft.fork().picture, draft.unloads, draft.rounds
            for call in draft.unloads:  # through a sea battle they are still cargo, and so in the order of loss
                self.units[call.unit].aboard = call.ship

    def holds(self, zone: str) -> bool:
        return zone not in self.attacks and (
            self.is_friendly(zone, self.view.team) or any(map(self.is_ship, self.at(zone)))
        )

    def attacking(self, zone: str) -> list[Unit]:
        """The moving power's subs join its attack unordered (SUB-12)."""
        ordered = self.attacks.get(zone, [])
        return (
            ordered
            + self._transports(zone)
            + [
                sub
                for sub in (self.at(zone) if ordered else ())
                if sub.power == self.pieces.moving and self.has(sub, Trait.HIDDEN) and sub.id not in ids(ordered)
                if not sits_out(sub) and not self._lies_low(sub)
            ]
        )

    def _transports(self, zone: str) -> list[Unit]:
        calls = [call for call in self.calls if call.coast == zone and guards_coasts(self.rules)]
        return self.alive(
            dict.fromkeys(each or "" for call in calls for each in (call.ship, self.units[call.unit].consort))
        )

    def defending(self, zone: str) -> list[Unit]:
        return [
            unit
            for unit in self.at(zone)
            if self.is_combatant(unit) or (defends(self.kind(unit)) and not unit.aboard)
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
