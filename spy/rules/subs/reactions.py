"""Subs in the enemy's turn: what each does about a fleet that enters or leaves its zone (SUB-6, SUB-8)."""

from collections.abc import Callable

from msgspec import Struct

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.knowledge import Record
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Line, Option, Pick, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.movement.sailing import cross, under_way
from blindplay.strategic.plan import Command, Ids, Plan, ids
from blindplay.strategic.position import Voyage
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Unit
from spy.rules import window
from spy.rules.marks import REPORTED
from spy.rules.reports import marker
from spy.rules.subs.detection import slip_past, subs_among
from spy.rules.subs.patrol import report_fleet
from spy.rules.subs.standing import STANCES, Stance, SubOrders, orders_for

SILENT = Slot[Callable[[Referee, Unit], bool]]("reasons why a sub with no order does not report, and so can attack")


class Tail(Struct, frozen=True):
    reports: bool
    types: tuple[str, ...]


class Stalking(Record, tag="blind.stalking"):
    attacking: list[str] = []
    """Subs that have just chosen to ambush the fleet being dealt with."""
    ambushes: dict[str, list[str]] = {}
    """Subs whose ambush waits for the Combat or Shipyard Combat phase, by zone."""
    tails: dict[str, Tail] = {}
    """Subs that mean to follow, for the rest of this phase."""
    arriving: list[str] = []
    answers: dict[str, Stance] = {}
    """What subs were told to do about an arriving fleet in the latest live window."""


def lurking(referee: Referee, zone: str) -> list[Unit]:
    arriving = referee.game.record(Stalking).arriving
    return [sub for sub in subs_among(referee, referee.enemies(zone, referee.team)) if sub.id not in arriving]


def _moving_fleet(referee: Referee, zone: str) -> list[Unit]:
    """A sub reacts to the team whose turn it is, whatever other enemy lies there."""
    return list(filter(referee.is_surface_ship, referee.forces(zone, referee.team)))


def lies_low(referee: Referee, sub: Unit) -> bool:
    """Whether it stays out of a battle in its zone (SUB-12). Conditions are for the enemy's turn (REACT-1)."""
    if answer := referee.game.record(Stalking).answers.get(sub.id):
        return answer == "lie low"
    team, orders = referee.team_of(sub), orders_for(referee, sub)
    fleet = _moving_fleet(referee, sub.zone) if team != referee.team else []
    return orders.stance == "lie low" or bool(fleet and not orders.is_met_by(referee, fleet))


def react(referee: Referee, subs: list[Unit], zone: str, *, leaving: bool) -> list[Step]:
    """In a live window their owners are asked; otherwise the standing orders decide at once."""
    if not window.is_open(referee):
        for sub in subs:
            take_stance(referee, sub, None, leaving=leaving)
        return []
    engaged = referee.game.record(Stalking).ambushes.get(zone, [])
    for sub in subs:
        if sub.id in engaged:  # it is already attacking, and so cannot report (SUB-5)
            take_stance(referee, sub, "attack", leaving=leaving)
    free = [sub for sub in subs if sub.id not in engaged]
    return [
        AskSubs(team, zone, [sub.id for sub in free if referee.team_of(sub) == team], leaving)
        for team in referee.teams_of(free)
    ]


def take_stance(referee: Referee, sub: Unit, stance: Stance | None, *, leaving: bool) -> None:
    team, zone, orders = referee.team_of(sub), sub.zone, orders_for(referee, sub)
    stalking = referee.game.record(Stalking)
    if stance and not leaving:
        stalking.answers[sub.id] = stance
    wanted = stance is not None or orders.is_met_by(referee, _moving_fleet(referee, zone))
    silent = orders == SubOrders() and any(keeps(referee, sub) for keeps in referee.rules.added(SILENT))
    stance = stance or (orders.stance if wanted and not silent else "lie low")
    if "follow" in stance:
        stalking.tails[sub.id] = Tail("report" in stance, orders.follow)
    if leaving:
        return
    if "report" in stance:
        report_fleet(referee, [sub])
    elif stance == "attack" and REPORTED not in sub.marks:
        stalking.attacking.append(sub.id)
    else:
        which = "An enemy fleet" if wanted else "An enemy fleet that does not meet your sub's conditions"
        marker(referee, team, zone, "fleet_contact", f"{which} entered {zone}.", "SUB-6")


class SubsNotice(Step, tag="blind.subs_notice"):
    zone: str

    def run(self, referee: Referee, /) -> Steps:
        return react(referee, lurking(referee, self.zone), self.zone, leaving=False)


def _leaving(referee: Referee) -> dict[str, list[Voyage]]:
    fleets: dict[str, list[Voyage]] = {}
    for voyage in (referee.turn.moves.voyages[index] for index in under_way(referee)):
        if any(map(referee.is_surface_ship, referee.alive(voyage.ships))):
            fleets.setdefault(voyage.zone, []).append(voyage)
    return dict(sorted(fleets.items()))


def _free_to_follow(referee: Referee, zone: str) -> list[Unit]:
    engaged = referee.game.record(Stalking).ambushes.get(zone, [])
    return [sub for sub in lurking(referee, zone) if referee.moves_left(sub) > 0 and sub.id not in engaged]


class DecideToFollow(Step, tag="blind.decide_to_follow"):
    def run(self, referee: Referee, /) -> Steps:
        tails, steps = referee.game.record(Stalking).tails, []
        for zone in _leaving(referee):
            undecided = [sub for sub in _free_to_follow(referee, zone) if sub.id not in tails]
            steps += react(referee, undecided, zone, leaving=True)
        return steps


class Follow(Step, tag="blind.follow"):
    def run(self, referee: Referee, /) -> Steps:
        stalking = referee.game.record(Stalking)
        for zone, fleets in _leaving(referee).items() if stalking.tails else ():
            wakes: dict[tuple[str, str], list[Unit]] = {}
            for sub in _free_to_follow(referee, zone):
                tail = stalking.tails.get(sub.id)
                quarry = tail and _quarry(referee, sub, tail, fleets)
                if quarry and referee.can_sail(zone, quarry.route[quarry.leg + 1], referee.team_of(sub)):
                    wakes.setdefault((quarry.route[quarry.leg + 1], referee.team_of(sub)), []).append(sub)
            for (there, team), subs in sorted(wakes.items()):
                for sub in cross(referee, subs, there):
                    stalking.arriving.append(sub.id)
                    text = f"A sub followed a fleet from {zone} to {there}."
                    referee.game.tell(team, "followed", text, kind="sub", zone=there, rule="SUB-8")
        return None


def _quarry(referee: Referee, sub: Unit, tail: Tail, fleets: list[Voyage]) -> Voyage | None:
    """The fleet with most of the first listed type that is here, or with none listed the largest."""
    here = {ship.type for ship in _moving_fleet(referee, sub.zone)}
    wanted = next(({name} for name in tail.types if name in here), here)

    def count(voyage: Voyage) -> int:
        return sum(ship.type in wanted for ship in referee.alive(voyage.ships))

    best = max(fleets, key=count)
    return best if count(best) else None


class FollowersArrive(Step, tag="blind.followers_arrive"):
    def run(self, referee: Referee, /) -> Steps:
        stalking = referee.game.record(Stalking)
        groups: dict[tuple[str, str], list[Unit]] = {}
        for sub in referee.alive(stalking.arriving):
            groups.setdefault((sub.zone, referee.team_of(sub)), []).append(sub)
        stalking.arriving = []
        for key in sorted(groups):
            report_fleet(referee, [sub for sub in slip_past(referee, groups[key]) if stalking.tails[sub.id].reports])
        return None


class EndFollowing(Step, tag="blind.end_following"):
    def run(self, referee: Referee, /) -> Steps:
        referee.game.record(Stalking).tails = {}
        return None


class ForgetAnswers(Step, tag="blind.forget_answers"):
    def run(self, referee: Referee, /) -> Steps:
        referee.game.record(Stalking).answers = {}
        return None


class ReactionPlan(Plan):
    stage = "reaction"
    title = "a reaction window"

    def __init__(self, rules: Rulebook, view: AnyView, question: "AskSubs") -> None:
        super().__init__(rules, view)
        self.question = question
        self.stances: dict[str, Stance | None] = {}


class React(Command, frozen=True, tag="react"):
    """With no units it is for all those asked about; with no stance, the standing orders decide."""

    stages = ("reaction",)
    units: Ids
    stance: Stance | None = None

    def enter(self, plan: ReactionPlan) -> Line:
        question = plan.question
        subs = [plan.unit(unit_id) for unit_id in self.units or question.subs]
        if self.stance and self.stance not in question.stances():
            raise Illegal(f"A fleet that is leaving {question.zone} can only be followed.", "SUB-6")
        for sub in subs:
            if sub.id not in question.subs or sub.id in plan.stances:
                raise plan.refuse(sub, "has no such choice to make now", "SUB-6")
            if self.stance == "attack" and REPORTED in sub.marks:
                raise plan.refuse(sub, "has reported, and cannot attack before its next turn", "SUB-5")
            plan.stances[sub.id] = self.stance
        return Line(f"{plan.named(subs)}: {self.stance or 'as the standing orders say'}", [question.zone])


class AskSubs(Question, tag="blind.ask_subs"):
    zone: str
    subs: list[str]
    leaving: bool

    def stances(self) -> list[Stance]:
        return [stance for stance in STANCES if not self.leaving or "follow" in stance or stance == "lie low"]

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        barred = all(REPORTED in view.position.units[sub].marks for sub in self.subs)
        stances = [stance for stance in self.stances() if not (barred and stance == "attack")]
        options = [Option(STANCES[stance], [React((), stance)]) for stance in stances]
        return Prompt(
            shape="pick",
            title="A Fleet Leaves" if self.leaving else "A Fleet Arrives",
            text=f"An enemy fleet {'is leaving' if self.leaving else 'has entered'} {self.zone}. "
            "Subs that you do not pick are asked about next.",
            zone=self.zone,
            pick=Pick(self.subs, self.subs),
            options=[Option("As the standing orders say", [React(())]), *options],
        )

    def draft(self, rules: Rulebook, view: AnyView) -> ReactionPlan:
        return ReactionPlan(rules, view, self)

    def resolve(self, referee: Referee, plan: ReactionPlan, /) -> Steps:
        stances = plan.stances or dict.fromkeys(self.subs)
        for sub in referee.alive(stances):
            take_stance(referee, sub, stances[sub.id], leaving=self.leaving)
        rest = [sub for sub in referee.alive(self.subs) if sub.id not in stances]
        return [AskSubs(self.team, self.zone, list(ids(rest)), self.leaving)] if rest else None
