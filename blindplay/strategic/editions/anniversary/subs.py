"""Subs submerge in place of firing, at the start of any round (ED-SUB-3)."""

from typing import ClassVar

from blindplay.engine.agenda import Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.forms import Field, Form
from blindplay.engine.prompts import Option
from blindplay.engine.rules import AnyView
from blindplay.strategic import standing
from blindplay.strategic.battle import withdrawal
from blindplay.strategic.battle.withdrawal import PressOnPlan, Retreat, Submerge, can_submerge, led_by, ways_out
from blindplay.strategic.plan import Count, ids
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook


class Submerging(standing.Submerging, frozen=True, tag="submerging"):
    rounds: Count = 0
    """To be fought first."""

    def is_due(self, rounds_fought: int, *, alone: bool) -> bool:
        return rounds_fought >= self.rounds and super().is_due(rounds_fought, alone=alone)

    def terms(self) -> str:
        return super().terms() + f", but not before the end of round {self.rounds}" * bool(self.rounds)

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "Subs may submerge before any round of battle, even the first, unless an enemy destroyer is in it."
        form = super().form(rules)
        return Form(form.kind, form.title, text, [*form.fields, Field("rounds", "Rounds to fight first", "number", 0)])


class AttackerDecides(withdrawal.AttackerDecides, tag="anniversary.attacker_decides"):
    """Whether to retreat after this round, and if not, which subs submerge before the next."""

    def ask(self, referee: Referee, battle: Battle) -> Steps:
        divers = can_submerge(referee, battle, "attacker")
        routes, fly_off = ways_out(referee, battle, [] if battle.retreats else divers)
        return [PressOn(battle.attacker.team, routes, fly_off, list(ids(divers)), battle.landed)]


class AttackerMaySubmerge(withdrawal.AttackerDecides, tag="anniversary.attacker_may_submerge"):
    def ask(self, referee: Referee, battle: Battle) -> Steps:
        divers = can_submerge(referee, battle, "attacker")
        return [OpenFire(battle.attacker.team, [], False, list(ids(divers)))] if divers else None


class _DivePlan(PressOnPlan):
    def review(self) -> None:
        if self.submerged and isinstance(self.decision, Retreat) and self.decision.zone:
            raise Illegal("Subs submerge at the start of a round, and after a retreat there is none.", "ED-SUB-3")


class PressOn(withdrawal.PressOn, tag="anniversary.press_on"):
    def with_subs(self, fights: list[Option], retreats: list[Option]) -> tuple[str, list[Option]]:
        return "Pick any subs that are to submerge in place of firing.", led_by(Submerge(()), fights) + retreats

    def draft(self, rules: Rulebook, view: AnyView) -> PressOnPlan:
        return _DivePlan(rules, view, self)


class OpenFire(PressOn, tag="anniversary.open_fire"):
    """Before the first round, when there is no retreating yet."""

    title: ClassVar[str] = "Submerge or Fight?"
    after_a_round: ClassVar[bool] = False
