"""Subs do not submerge, but may withdraw to another sea zone after a round (CLA-SUB-1)."""

from blindplay.engine.agenda import Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.forms import Field, Form
from blindplay.engine.prompts import Line, Option
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle import withdrawal
from blindplay.strategic.battle.course import is_over, is_way_out
from blindplay.strategic.battle.sides import BattleStep, current, subs
from blindplay.strategic.battle.withdrawal import PressOnPlan, led_by, ordered_away, ways_out
from blindplay.strategic.plan import Command, Ids, Name, ids
from blindplay.strategic.position import Battle, Side
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.standing import WHEN, WHERE, BreakingOff, check_names


class Withdrawing(BreakingOff, frozen=True, tag="withdrawing"):
    to: Name | None = None
    """Failing that, to a zone with ships of their team, or else any."""

    def check(self, rules: Rulebook, view: AnyView) -> None:
        super().check(rules, view)
        if self.to is None:
            return
        check_names([self.to], rules.board.zones, "zone")
        if not rules.board.is_sea(self.to) or (self.zone and self.to not in rules.board.seas(self.zone)):
            raise Illegal(f"A sub withdraws to a sea zone next door, which {self.to} is not.", "CLA-SUB-1")

    def terms(self) -> str:
        return f"withdraw {self.when}" + f", to {self.to} if it is open" * bool(self.to)

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "Subs may withdraw one zone after a round of battle: here if they can, or else to your other ships."
        fields = [WHERE, Field("when", "Withdraw", "choice", "never", WHEN), Field("to", "To", "zone")]
        return Form("withdrawing", "Withdrawing", text, fields)


def _havens(referee: Referee, battle: Battle, side: Side) -> list[str]:
    """Attackers go back the way that they came. Subs in ambush came from nowhere, and go as defenders do."""
    zones = [zone for zone in referee.board.seas(battle.zone) if referee.can_sail(battle.zone, zone, side.team)]
    if side is battle.attacker and not battle.break_off:
        zones = [zone for zone in zones if any(sub.came_from == zone for sub in subs(referee, battle, side))]
    return [zone for zone in zones if is_way_out(referee, zone, side.team)]


def _withdraw(battle: Battle, side: Side, departures: dict[str, str]) -> None:
    battle.departures |= departures
    withdrawal.withdraw(side, tuple(departures))


def _follow_standing_order(referee: Referee, battle: Battle, side: Side) -> None:
    order = referee.standing(side.team, Withdrawing, battle.zone)
    leaving = ordered_away(referee, battle, side, subs(referee, battle, side), order)
    if leaving and (havens := _havens(referee, battle, side)):
        haven = min(havens, key=lambda zone: (zone != order.to, not referee.forces(zone, side.team)))
        _withdraw(battle, side, dict.fromkeys(ids(leaving), haven))


class AttackerDecides(withdrawal.AttackerDecides, tag="classic.attacker_decides"):
    def follow_standing_order(self, referee: Referee, battle: Battle) -> None:
        _follow_standing_order(referee, battle, battle.attacker)

    def ask(self, referee: Referee, battle: Battle) -> Steps:
        side = battle.attacker
        havens = _havens(referee, battle, side)
        able = list(ids(subs(referee, battle, side))) if havens else []
        return [PressOn(side.team, *ways_out(referee, battle, []), able, battle.landed, havens)]


class DefenderWithdraws(BattleStep, tag="classic.defender_withdraws"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if not is_over(referee, battle):
            _follow_standing_order(referee, battle, battle.defender)
        return None


class WithdrawalPlan(PressOnPlan):
    def __init__(self, rules: Rulebook, view: AnyView, question: "PressOn") -> None:
        super().__init__(rules, view, question)
        self.havens = question.havens
        self.departures: dict[str, str] = {}


class Withdraw(Command, frozen=True, tag="withdraw"):
    stages = ("press_on",)
    units: Ids
    zone: Name

    def enter(self, plan: WithdrawalPlan) -> Line:
        if self.zone not in plan.havens:
            ways = f"only to {' or '.join(plan.havens)}" if plan.havens else "nowhere"
            raise Illegal(f"Your subs can withdraw {ways}.", "CLA-SUB-1")
        for unit_id in self.units:
            if unit_id not in plan.question.subs or unit_id in plan.departures:
                raise plan.refuse(plan.unit(unit_id), "cannot withdraw", "CLA-SUB-1")
            plan.departures[unit_id] = self.zone
        return Line(f"Withdraw {plan.named(plan.alive(self.units)) or 'no sub'} to {self.zone}")


class PressOn(withdrawal.PressOn, tag="classic.press_on"):
    havens: list[str] = []

    def with_subs(self, fights: list[Option], retreats: list[Option]) -> tuple[str, list[Option]]:
        first, *others = self.havens
        elsewhere = [
            Option(f"Withdraw them to {zone}, and fight on", [Withdraw((), zone), *fights[0].orders], zone)
            for zone in others
        ]
        text = f"Pick any subs that are to withdraw to {first} while the rest fight on."
        return text, [*led_by(Withdraw((), first), fights), *elsewhere, *retreats]

    def draft(self, rules: Rulebook, view: AnyView) -> WithdrawalPlan:
        return WithdrawalPlan(rules, view, self)

    def resolve(self, referee: Referee, plan: PressOnPlan, /) -> Steps:
        assert isinstance(plan, WithdrawalPlan)
        battle = current(referee)
        _withdraw(battle, battle.attacker, plan.departures)
        return super().resolve(referee, plan)
