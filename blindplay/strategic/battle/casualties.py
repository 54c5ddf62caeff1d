"""Taking hits: the owner picks, or its order of loss does (CORE-BAT-3, REACT-2)."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import product

from msgspec import Struct

from blindplay.engine.agenda import Question, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.prompts import Line, Option, Pick, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.sides import BattleStep, current, is_asked, sides, unhurt, wake
from blindplay.strategic.battle.tactics import Role
from blindplay.strategic.battle.works import absorber
from blindplay.strategic.plan import Command, Ids, Plan, ids
from blindplay.strategic.position import Battle, Stack
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.standing import Losses
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit


def rank(
    table: Table, units: list[Unit], fighting: Container[str], firsts: Mapping[str, Sequence[str]], zone: str
) -> list[Unit]:
    """The types that each power lists in `firsts`, then the cheapest with the cargo that is not `fighting` (REACT-2).

    With no order of its own, an attack on a capital keeps its best land unit to the last, to take it.
    """

    unlisted = max(map(len, firsts.values()), default=0)

    def worth(unit: Unit) -> tuple[int, int, int]:
        cargo = table.burden(unit) if table.is_ship(unit) else []
        sinks_with_it = [each for each in cargo if each.id not in fighting]
        price = sum(table.rules.types[each.type].cost for each in [unit, *sinks_with_it])  # a cut price is a secret
        first = firsts.get(unit.power, ())
        return first.index(unit.type) if unit.type in first else unlisted, price, -unit.moved

    ranked = sorted(units, key=worth)
    if not unlisted and zone in table.rules.capitals:
        invaders = [unit for unit in ranked if table.is_land_unit(unit) and table.is_hostile(zone, table.team_of(unit))]
        ranked.sort(key=lambda unit: unit in invaders[-1:])
    return ranked


def order_of_loss(referee: Referee, battle: Battle, role: Role, units: list[Unit]) -> list[str]:
    """Every hit that the units can take, in the order in which the team would rather take them."""
    side, _ = sides(battle, role)
    free = [unit.id for unit in units for _ in range(referee.kind(unit).hits - unit.damage - 1)]
    if not side.ranked:
        fighting = set(side.units).difference(side.riders)
        firsts = {power: Losses.of(referee, power, battle.zone).first for power in {unit.power for unit in units}}
        units = rank(referee, units, fighting, firsts, battle.zone)
    return free + [unit.id for unit in sorted(units, key=lambda unit: is_last_resort(referee, unit, role))]


def is_last_resort(table: Table, unit: Unit, role: Role) -> bool:
    """It takes a hit only when no other unit can, whatever the order of loss says (ED-TRN-5)."""
    return table.has(unit, Trait.DEFENCELESS) or (role == "defender" and table.has(unit, Trait.SHELTERED))


class Cap(Struct, frozen=True):
    """The most hits of a volley that can fall on these units."""

    most: int
    units: tuple[str, ...]

    def bars(self, unit: str, chosen: list[str]) -> bool:
        return unit in self.units and sum(each in self.units for each in chosen) >= self.most


def first_losses(order: list[str], hits: int, caps: list[Cap]) -> list[str]:
    """No unit is under two caps, so taking each hit that fits makes as many count as can (CORE-BAT-3)."""
    chosen: list[str] = []
    for unit in order:
        if len(chosen) < hits and not any(cap.bars(unit, chosen) for cap in caps):
            chosen.append(unit)
    return chosen


def take_hits(referee: Referee, battle: Battle, role: Role, chosen: Sequence[str]) -> None:
    side, _ = sides(battle, role)
    for unit in referee.alive(chosen):
        if unit.damage + 1 < referee.kind(unit).hits:
            unit.damage += 1
        else:
            side.doomed.append(unit.id)
    hit = referee.alive(dict.fromkeys(chosen))
    lost = Counter((unit.power, unit.type) for unit in hit if unit.id in side.doomed)
    losses = (
        Stack(stack.power, stack.type, lost[stack.power, stack.type], stack.count - lost[stack.power, stack.type])
        for stack in referee.stacks(hit)
    )
    show_losses(referee, battle, losses)


def show_losses(referee: Referee, battle: Battle, stacks: Iterable[Stack]) -> None:
    """Add to those of the latest volley."""
    volley, lost, damaged = battle.volleys[-1], Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for stack in [*volley.losses, *stacks]:
        lost[stack.power, stack.type] += stack.count
        damaged[stack.power, stack.type] += stack.damaged
    kinds = product(referee.rules.powers, referee.rules.types)
    volley.losses = [Stack(*kind, lost[kind], damaged[kind]) for kind in kinds if kind in lost]


def absorb(referee: Referee, battle: Battle, role: Role, hits: int) -> int:
    """Put as many of the hits on a side as will go on its works, and say how many did (FW-PIL-1)."""
    taken = 0
    while role == "defender" and taken < hits and (work := absorber(referee, battle)):
        work.damage += 1
        taken += 1
        show_losses(referee, battle, [Stack(work.power, work.type, 0, 1)])
    return taken


class SufferHits(BattleStep, tag="suffer_hits"):
    role: Role
    hits: int
    targets: list[str] | None = None
    """The only units that these hits can fall on."""
    caps: list[Cap] = []

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        side, _ = sides(battle, self.role)
        if not (hits := self.hits - absorb(referee, battle, self.role, self.hits)):
            return None
        units = [unit for unit in unhurt(referee, side) if referee.kind(unit).hits]
        units = [unit for unit in units if self.targets is None or unit.id in self.targets]
        order = order_of_loss(referee, battle, self.role, units)
        wake(referee, side, hits)
        losses, caps = first_losses(order, hits, self.caps), self.caps
        if last := ids(unit for unit in units if is_last_resort(referee, unit, self.role)):
            caps = [*caps, Cap(sum(unit in last for unit in losses), last)]
        order = [unit for unit in order if not any(cap.bars(unit, []) for cap in caps)]
        if is_asked(referee, side) and len(losses) < len(order) and _may_differ(referee, referee.alive(set(order))):
            return [ChooseLosses(side.team, self.role, len(losses), order, caps)]
        take_hits(referee, battle, self.role, losses)
        return None


def _may_differ(referee: Referee, units: list[Unit]) -> bool:
    """Judged only by what the enemy sees: a pause that depended on cargo or range would betray them."""
    if all(map(referee.is_land_unit, units)):
        return len({(unit.power, unit.type) for unit in units}) > 1
    return len(units) > 1


def _hits(count: int) -> str:
    return "1 hit" if count == 1 else f"{count} hits"


class LossPlan(Plan):
    stage = "losses"
    title = "a choice of casualties"

    def __init__(self, rules: Rulebook, view: AnyView, question: "ChooseLosses") -> None:
        super().__init__(rules, view)
        self.question = question
        self.chosen: list[str] = []

    def review(self) -> None:
        if self.chosen and len(self.chosen) != self.question.hits:
            raise Illegal(f"Assign exactly {_hits(self.question.hits)}, not {len(self.chosen)}.", "CORE-BAT-3")


class Lose(Command, frozen=True, tag="lose"):
    """One id for each hit, so a battleship may be named twice. An empty batch follows the order of loss."""

    stages = ("losses",)
    units: Ids

    def enter(self, plan: LossPlan) -> Line:
        for unit_id in self.units:
            unit = plan.unit(unit_id)
            if plan.chosen.count(unit_id) >= plan.question.order.count(unit_id):
                raise plan.refuse(unit, "cannot take this hit", "CORE-BAT-3")
            if full := next((cap for cap in plan.question.caps if cap.bars(unit_id, plan.chosen)), None):
                why = f"cannot take this hit: only {_hits(full.most)} of this volley can fall on its kind"
                raise plan.refuse(unit, why, "CORE-BAT-3")
            plan.chosen.append(unit_id)
        return Line(f"Hits on {plan.named(plan.alive(self.units)) or 'the first in the order of loss'}")


class ChooseLosses(Question, tag="choose_losses"):
    role: Role
    hits: int
    order: list[str]
    caps: list[Cap] = []

    @property
    def usual(self) -> list[str]:
        return first_losses(self.order, self.hits, self.caps)

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        moving = view.position.moving
        table = Table(rules, view.position)
        limits = [
            f" At most {cap.most} can fall on your {table.named(table.alive(cap.units))}."
            for cap in self.caps
            if 0 < cap.most < min(self.hits, len(cap.units))
        ]
        return Prompt(
            shape="pick",
            title="Choose Casualties",
            text=f"Take {_hits(self.hits)}.{''.join(limits)}",
            power=moving if rules.team_of[moving] == self.team else None,
            zone=view.position.battle.zone,
            pick=Pick(self.order, self.usual, self.hits),
            options=[Option("Take these losses", [Lose(())])],
        )

    def draft(self, rules: Rulebook, view: AnyView) -> LossPlan:
        return LossPlan(rules, view, self)

    def resolve(self, referee: Referee, plan: LossPlan, /) -> Steps:
        take_hits(referee, current(referee), self.role, plan.chosen or self.usual)
        return None
