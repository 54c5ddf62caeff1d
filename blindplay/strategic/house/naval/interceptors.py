"""Who takes on the moving power's ships, by standing order or by answer. Both kinds of interception share it."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Literal

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.knowledge import Record, Seen
from blindplay.engine.orders import Order
from blindplay.engine.packs import Slot, append
from blindplay.engine.prompts import Line, Option, Pick, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.combat import fought_in
from blindplay.strategic.battle.course import engage
from blindplay.strategic.house.naval.sea_orders import Conditional, Intercepting, Joining, Scrambling
from blindplay.strategic.plan import Command, Ids, Plan, ids
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import SUBMERGED
from blindplay.strategic.units import Mark, Trait, Unit, tally

COASTAL = Slot[Callable[[Referee, str, str], Iterable[Unit]]]("a team's planes that can reach a sea zone")
STAYS_OUT = Slot[Callable[[Referee, Unit, list[Unit]], bool]]("reasons why a sub cannot take on these ships")
LOOKOUTS = Slot[Callable[[Referee, str, list[Unit]], tuple[Seen, ...]]]("what a team can make out of these ships")

Stance = Literal["attack", "let pass"]


class Watch(Record, tag="nav.watch"):
    """Notes on one commit of moves, and the battles that follow it."""

    answers: dict[str, dict[str, bool]] = {}
    """By zone, whether each unit that was asked about is to intercept."""
    flown: list[str] = []
    """Coastal planes that have had their sortie."""


class NewWatch(Step, tag="nav.new_watch"):
    def run(self, referee: Referee, /) -> Steps:
        watch = referee.game.record(Watch)
        watch.answers, watch.flown = {}, []
        return None


def foes(referee: Referee) -> list[str]:
    return [team for team in referee.rules.sides if team != referee.team]


def exposed(referee: Referee, ships: Iterable[Unit]) -> list[Unit]:
    """All but submerged and undetected subs (NAV-FOG-5)."""
    return [ship for ship in ships if referee.is_surface_ship(ship) or ship.id in referee.turn.detected]


def with_fighters(referee: Referee, ships: list[Unit]) -> list[Unit]:
    """Those of the moving power that are back from scouting ride as cargo (SCOUT-2)."""
    aboard = (unit for ship in ships for unit in referee.cargo(ship) if referee.is_combatant(unit))
    return [*ships, *(plane for plane in aboard if plane.power != referee.power or Mark.IDLE not in plane.marks)]


def _counted(referee: Referee, team: str, ships: list[Unit]) -> tuple[Seen, ...]:
    counts = tally(with_fighters(referee, ships))
    return tuple(Seen(name, counts[name], counts[name]) for name in referee.rules.types if name in counts)


def made_out(referee: Referee, team: str, ships: list[Unit]) -> tuple[Seen, ...]:
    return referee.rules.latest(LOOKOUTS, _counted)(referee, team, ships)


def warships(referee: Referee, zone: str, team: str, enemies: list[Unit]) -> list[Unit]:
    """Those that are free to take on these enemies."""
    return [
        ship
        for ship in referee.forces(zone, team)
        if referee.is_ship(ship) and not referee.kind(ship).hold and SUBMERGED not in ship.marks
        if not any(stays_out(referee, ship, enemies) for stays_out in referee.rules.added(STAYS_OUT))
    ]


def able(referee: Referee, zone: str, team: str, targets: list[Unit]) -> list[Unit]:
    planes = (plane for near in referee.rules.added(COASTAL) for plane in near(referee, zone, team))
    units = [*warships(referee, zone, team, targets), *planes]
    return units if _can_find(referee, units, targets) else []


def _can_find(referee: Referee, units: list[Unit], targets: list[Unit]) -> bool:
    """Neither planes nor hidden subs find subs by themselves (NAV-CST-3, SUB-12)."""
    only_subs = all(referee.has(ship, Trait.SUBMERGES) for ship in targets)
    return bool(targets) and (not only_subs or any(map(referee.is_surface_ship, units)))


def by_standing_order(referee: Referee, zone: str, units: list[Unit], enemies: list[Unit]) -> list[Unit]:
    """Those of one team's units that their orders send in. Planes count towards the odds only for planes."""
    seen = made_out(referee, referee.team_of(units[0]), enemies) if units else ()
    ships = sum(map(referee.is_ship, units))

    def goes(unit: Unit) -> bool:
        if referee.is_plane(unit):
            return Scrambling.of(referee, unit.power, unit.zone, zone).is_met(referee.rules, len(units), seen)
        kind: type[Conditional] = Joining if referee.has(unit, Trait.SUBMERGES) else Intercepting
        return kind.of(referee, unit.power, zone).is_met(referee.rules, ships, seen)

    return list(filter(goes, units))


def intercept(referee: Referee, zone: str, team: str, ships: list[Unit], title: str) -> Battle | None:
    """Line up whoever of this team is willing against these ships. If nobody is, nothing at all happens."""
    targets = exposed(referee, ships)
    units = able(referee, zone, team, targets)
    answers = referee.game.record(Watch).answers.get(zone, {})
    ordered = by_standing_order(referee, zone, units, targets)
    willing = [unit for unit in units if answers.pop(unit.id, unit in ordered)]
    attackers = with_fighters(referee, willing)
    if not _can_find(referee, willing, targets) or not any(referee.kind(unit).attack for unit in attackers):
        return None
    escorts = [ship for ship in warships(referee, zone, referee.team, attackers) if ship in ships]
    joining = by_standing_order(referee, zone, escorts, list(filter(referee.is_ship, willing)))
    group = [ship for ship in ships if ship in targets or (ship in joining and referee.has(ship, Trait.HIDDEN))]
    for ship in group:
        ship.mark(fought_in(zone))  # NAV-AMP-4
    battle = engage(referee, zone, title, attackers, with_fighters(referee, group), referee.team)
    battle.interception = battle.attacker.partial = True
    return battle


class InterceptionPlan(Plan):
    stage = "interception"
    title = "a decision to intercept"

    def __init__(self, rules: Rulebook, view: AnyView, question: "AskInterceptors") -> None:
        super().__init__(rules, view)
        self.question = question
        self.order: Intercept | None = None


class Intercept(Command, frozen=True, tag="intercept"):
    """These units attack, or with none named all those asked about. With no stance, the standing orders decide."""

    stages = ("interception",)
    units: Ids = ()
    stance: Stance | None = None

    def enter(self, plan: InterceptionPlan) -> Line:
        question = plan.question
        if plan.order:
            raise Illegal("Give one order, naming all the units that go.", "NAV-FOG-1")
        units = [plan.unit(unit_id) for unit_id in dict.fromkeys(self.units or question.units)]
        for unit in units:
            if unit.id not in question.units:
                raise plan.refuse(unit, f"cannot take part in {question.zone}", question.rule)
        plan.order = self
        chosen = {"attack": f"{question.go}: {plan.named(units)}", "let pass": question.stay}
        return Line(chosen[self.stance] if self.stance else "As the standing orders say", [question.zone])


class AskInterceptors(Question):
    zone: str
    units: list[str]
    seen: str = ""
    """The enemy's ships, as far as the team is entitled to know them."""

    title: ClassVar[str]
    text: ClassVar[str]
    rule: ClassVar[str]
    go: ClassVar[str] = "Intercept"
    stay: ClassVar[str] = "Let them pass"

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        options = [
            Option("As the standing orders say", [Intercept()]),
            Option(f"{self.go} with those picked", [Intercept(stance="attack")]),
            Option(self.stay, [Intercept(stance="let pass")]),
        ]
        text = self.text.format(zone=self.zone, seen=f" ({self.seen})" * bool(self.seen))
        pick = Pick(self.units, self.units)
        return Prompt(shape="pick", title=self.title, text=text, zone=self.zone, pick=pick, options=options)

    def draft(self, rules: Rulebook, view: AnyView) -> InterceptionPlan:
        return InterceptionPlan(rules, view, self)

    def resolve(self, referee: Referee, plan: InterceptionPlan, /) -> Steps:
        if plan.order and plan.order.stance:
            going = plan.order.units or self.units if plan.order.stance == "attack" else ()
            answers = referee.game.record(Watch).answers.setdefault(self.zone, {})
            answers.update((unit, unit in going) for unit in self.units)
        return None


def ask(referee: Referee, question: type[AskInterceptors], zone: str, team: str, ships: list[Unit]) -> list[Step]:
    """In open play, or in a live window if the team has a ship there to see them by. Planes ashore see nothing."""
    fog, targets = referee.game.rules.fog, exposed(referee, ships)
    if fog and not referee.game.is_held(referee.team):
        return []
    units = able(referee, zone, team, targets)
    on_the_surface = any(map(referee.is_surface_ship, referee.forces(zone, team)))
    if not units or (fog and not on_the_surface and not any(map(referee.is_ship, units))):
        return []
    seen = made_out(referee, team, targets) if on_the_surface or not fog else ()  # a sub has to report (SUB-4)
    words = [referee.rules.types[each.type].counted(each.amount) for each in seen]
    if on_the_surface and any(referee.has(ship, Trait.HIDDEN) for ship in targets):
        words.append("one or more subs")
    return [question(team, zone, list(ids(units)), ", ".join(words))]


ORDERS: list[type[Order]] = [Intercept, Intercepting, Joining]
EDITS = [append("commit_begins", NewWatch)]
