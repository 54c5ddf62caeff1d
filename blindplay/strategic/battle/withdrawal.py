"""After a round: fighting on, submerging and retreating (CORE-RET, CORE-SUB-4, ED-AMPH-3)."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import ClassVar, Literal

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Line, Option, Pick, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.account import still_fighting
from blindplay.strategic.battle.course import is_over, is_way_out
from blindplay.strategic.battle.sides import BattleStep, current, has_destroyer, is_asked, sides, subs, wake
from blindplay.strategic.battle.tactics import Role, tactics
from blindplay.strategic.plan import Command, Count, Ids, Name, Plan, ids
from blindplay.strategic.position import Battle, Counting, Floor, Side, SideAccount
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.standing import BreakingOff, Submerging
from blindplay.strategic.table import SUBMERGED
from blindplay.strategic.units import Trait, Unit

PINNED = Slot[Callable[[Referee, Battle], Iterable[Unit]]]("attackers that cannot retreat, besides the edition's")
ENDINGS = Slot[Callable[[Rulebook, AnyView, "PressOn"], Iterable[Option]]]("further ways to end an attack")


def can_submerge(referee: Referee, battle: Battle, role: Role) -> list[Unit]:
    side, enemy = sides(battle, role)
    return [] if has_destroyer(referee, enemy) else subs(referee, battle, side)


def withdraw(side: Side, leaving: tuple[str, ...]) -> None:
    side.withdrawn += leaving
    side.units = [unit for unit in side.units if unit not in leaving]


def submerge(referee: Referee, side: Side, leaving: tuple[str, ...]) -> None:
    withdraw(side, leaving)
    for sub in referee.alive(leaving):
        if not referee.has(sub, Trait.HIDDEN):
            sub.mark(SUBMERGED)


class Surface(Step, tag="surface"):
    """When the non-combat move is over (ED-SUB-3)."""

    def run(self, referee: Referee, /) -> Steps:
        for unit in referee.units.values():
            if SUBMERGED in unit.marks:
                unit.marks = tuple(mark for mark in unit.marks if mark != SUBMERGED)
        return None


def ordered_away(referee: Referee, battle: Battle, side: Side, able: list[Unit], order: BreakingOff) -> list[Unit]:
    """Those of these subs that are to leave the battle now, with nobody asked."""
    alone = all(referee.has(unit, Trait.SUBMERGES) for unit in referee.alive(side.units))
    due = order.is_due(battle.round, alone=alone)
    return [sub for sub in able if (battle.round >= battle.break_off[sub.id] if sub.id in battle.break_off else due)]


def submerge_by_standing_order(referee: Referee, battle: Battle, role: Role) -> None:
    side, _ = sides(battle, role)
    if able := can_submerge(referee, battle, role):
        order = referee.standing(side.team, Submerging, battle.zone)
        submerge(referee, side, ids(ordered_away(referee, battle, side, able, order)))


def free_to_retreat(referee: Referee, battle: Battle) -> list[Unit]:
    pinned = ids(
        unit for pins in (tactics(referee).pinned, *referee.rules.added(PINNED)) for unit in pins(referee, battle)
    )
    return referee.alive(unit for unit in battle.attacker.units if unit not in pinned)


def ways_out(referee: Referee, battle: Battle, divers: list[Unit]) -> tuple[list[str], bool]:
    """The zones to retreat to, and whether the planes may break off by themselves while the `divers` submerge."""
    free = free_to_retreat(referee, battle)
    grounded = [unit for unit in free if not referee.is_plane(unit)]
    routes = [zone for zone in battle.retreats if is_way_out(referee, zone, battle.attacker.team)]
    return routes if grounded else [], len(grounded) < len(free) and all(unit in divers for unit in grounded)


class AttackerDecides(BattleStep, tag="attacker_decides"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if is_over(referee, battle):
            return None
        if not battle.may_retreat or not is_asked(referee, battle.attacker):
            self.follow_standing_order(referee, battle)
            wake(referee, battle.attacker)
        if not battle.may_retreat or not is_asked(referee, battle.attacker) or is_over(referee, battle):
            return None
        # Asked even when there is no way back: a battle that ran on would show the defender as much.
        return self.ask(referee, battle)

    def follow_standing_order(self, referee: Referee, battle: Battle) -> None:
        submerge_by_standing_order(referee, battle, "attacker")

    def ask(self, referee: Referee, battle: Battle) -> Steps:
        divers = can_submerge(referee, battle, "attacker")
        return [PressOn(battle.attacker.team, *ways_out(referee, battle, divers), list(ids(divers)), battle.landed)]


class DefenderSubmerges(BattleStep, tag="defender_submerges"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if not is_over(referee, battle):
            submerge_by_standing_order(referee, battle, "defender")
        return None


class PressOnPlan(Plan):
    stage = "press_on"
    title = "a decision to fight on"

    def __init__(self, rules: Rulebook, view: AnyView, question: "PressOn") -> None:
        super().__init__(rules, view)
        self.question = question
        self.submerged: list[str] = []
        self.decision: Command | None = None

    def decide(self, decision: Command) -> None:
        if self.decision:
            raise Illegal("Either fight on or retreat, once.", "CORE-RET-1")
        self.decision = decision


class FightOn(Command, frozen=True, tag="fight_on"):
    """Past the next round, the standing orders choose the casualties. An empty batch fights one more round.

    A number asks you again when hits could leave no more units than that, `counting` all, land units or ships.
    """

    stages = ("press_on",)
    until: Literal["next round", "end"] | Count = "next round"
    counting: Counting = "all"

    def enter(self, plan: PressOnPlan) -> Line:
        plan.decide(self)
        return Line(self.label)

    @property
    def label(self) -> str:
        if isinstance(self.until, str):
            return "Fight to the end" if self.until == "end" else "Fight on"
        if not self.until and self.counting != "all":
            return "Fight until only planes are left"
        noun = {"all": "unit", "land": "land unit", "sea": "ship"}[self.counting]
        return f"Fight until 1 {noun} is left" if self.until == 1 else f"Fight until {self.until} {noun}s are left"


def _halts(rules: Rulebook, side: SideAccount) -> list[FightOn]:
    """Where a player would want to think again: at half strength, and before the planes must take the hits."""
    counts: Counter[str] = Counter()
    for stack in still_fighting(side):
        if Trait.DEFENCELESS not in rules.types[stack.type].traits:  # it shields nothing
            counts[rules.types[stack.type].domain] += stack.count
    half = counts.total() // 2
    halts = [FightOn(half)] if half > counts["air"] + 1 else []
    if counts["land"] > 1:
        halts.append(FightOn(1, "land"))
    elif counts["air"] and counts.total() > counts["air"]:
        halts.append(FightOn(0, "land" if counts["land"] else "sea"))
    return halts


class Retreat(Command, frozen=True, tag="retreat"):
    """With no zone, only the planes leave, and any subs with them submerge."""

    stages = ("press_on",)
    zone: Name | None = None

    def enter(self, plan: PressOnPlan) -> Line:
        question, battle = plan.question, plan.start.battle
        if self.zone not in question.routes and not (self.zone is None and question.fly_off):
            here = battle.zone if battle else "this battle"
            if question.landed and not question.routes:
                who = "only planes may" if question.fly_off else "none of these units may"
                raise Illegal(f"Troops have landed in {here}, so {who} leave it.", "ED-AMPH-3")
            ways = f"only to {' or '.join(question.routes)}" if question.routes else "nowhere"
            raise Illegal(f"The attackers in {here} can retreat {ways}.", "CORE-RET-2")
        plan.decide(self)
        return Line(f"Retreat to {self.zone}" if self.zone else "The planes break off")


class Submerge(Command, frozen=True, tag="submerge"):
    stages = ("press_on",)
    units: Ids

    def enter(self, plan: PressOnPlan) -> Line:
        for unit_id in self.units:
            if unit_id not in plan.question.subs or unit_id in plan.submerged:
                raise plan.refuse(plan.unit(unit_id), "cannot submerge", "CORE-SUB-4")
            plan.submerged.append(unit_id)
        return Line(f"Submerge {plan.named(plan.alive(self.units)) or 'no sub'}")


def led_by(order: Command, options: list[Option]) -> list[Option]:
    return [Option(option.label, [order, *option.orders], option.zone) for option in options]


class PressOn(Question, tag="press_on"):
    routes: list[str]
    fly_off: bool
    subs: list[str]
    landed: bool = False

    title: ClassVar[str] = "Fight On?"
    after_a_round: ClassVar[bool] = True

    def fights(self, rules: Rulebook, view: AnyView) -> list[Option]:
        fights = [FightOn(), FightOn("end"), *_halts(rules, view.position.battle.attacker)]
        return [Option(fight.label, [fight]) for fight in fights]

    def retreats(self) -> list[Option]:
        options = [Option(f"Retreat to {zone}", [Retreat(zone)], zone) for zone in self.routes]
        if self.fly_off:
            options.append(Option("Break off with the planes" + ", and submerge" * bool(self.subs), [Retreat()]))
        return options

    def endings(self, rules: Rulebook, view: AnyView) -> list[Option]:
        return [option for offer in rules.added(ENDINGS) for option in offer(rules, view, self)]

    def with_subs(self, fights: list[Option], retreats: list[Option]) -> tuple[str, list[Option]]:
        """What the subs are picked for, and the options that take them."""
        return "Pick any subs that are to submerge first.", led_by(Submerge(()), fights + retreats)

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        fights, retreats = self.fights(rules, view), [*self.retreats(), *self.endings(rules, view)]
        text, options = self.with_subs(fights, retreats) if self.subs else ("", fights + retreats)
        return Prompt(
            shape="pick" if self.subs else "choose",
            title=self.title,
            text=text,
            power=view.position.moving,
            zone=view.position.battle.zone,
            options=options,
            pick=Pick(self.subs, []) if self.subs else None,
        )

    def draft(self, rules: Rulebook, view: AnyView) -> PressOnPlan:
        return PressOnPlan(rules, view, self)

    def resolve(self, referee: Referee, plan: PressOnPlan, /) -> Steps:
        battle = current(referee)
        side = battle.attacker
        submerge(referee, side, tuple(self.subs if plan.decision == Retreat() else plan.submerged))
        if isinstance(plan.decision, Retreat):
            leaving = [
                unit for unit in free_to_retreat(referee, battle) if plan.decision.zone or referee.is_plane(unit)
            ]
            battle.retreated += ids(leaving)
            battle.retreat_to = plan.decision.zone
            withdraw(side, ids(leaving))
            battle.abandoned = bool(leaving) and not side.units
        elif isinstance(plan.decision, FightOn) and plan.decision.until != "next round":
            until = plan.decision.until
            side.automatic, side.halt = True, None if until == "end" else Floor(until, plan.decision.counting)
        return plan.steps
