"""The two movement phases: what is asked, and what a whole batch must satisfy."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.movement.carrying_out import carry_out
from blindplay.strategic.movement.landing import Landing
from blindplay.strategic.movement.plan import NONCOMBAT_REVIEWS, REVIEWS, MovePlan
from blindplay.strategic.movement.stranding import DivertStranded
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.turn import Phase
from blindplay.strategic.units import Mark, Trait

BINDING = Slot[Callable[[MovePlan], Iterable[Order]]]("non-combat moves promised earlier in the turn")


class CombatPlan(MovePlan):
    stage = "combat_move"
    title = "Combat Movement"
    mode = "combat"
    joint = False

    def review(self) -> None:
        self.check_assaults()
        for review in self.rules.added(REVIEWS):
            review(self)
        lost = Landing(self).lost
        if lost and len(lost) > len(Landing(type(self)(self.rules, self.view)).lost):
            plane = max(lost, key=lambda each: each.id in self.routes)
            raise self.refuse(plane, "would have nowhere to land after combat", "CORE-AIR-3")


class HomingPlan(MovePlan):
    """A phase at whose end every plane must be down."""

    def review(self) -> None:
        for plane in self.alive(self.routes):
            at_sea = self.is_plane(plane) and self.has(plane, Trait.PASSENGER) and self.board.is_sea(plane.zone)
            if at_sea and not any(self.kind(ship).deck for ship in self.at(plane.zone)):
                raise self.refuse(plane, "has no carrier to land on", "PLANE-1")
        if lost := Landing(self, final=True).lost:
            doomed = Landing(type(self)(self.rules, self.view)).lost
            if len(lost) > len(doomed):
                plane = min(lost, key=lambda each: each.id in [other.id for other in doomed])
                raise Illegal(f"The {plane.type} in {plane.zone} has yet to land.", "CORE-AIR-4")

    def suggestion(self) -> Option | None:
        orders = Landing(self).orders() if Landing(self, final=True).lost else None
        return Option("Land the planes", orders) if orders else None

    def warnings(self) -> list[str]:
        lost = Landing(self).lost
        zones = {plane.zone: self.named(each for each in lost if each.zone == plane.zone) for plane in lost}
        found = [f"{planes} in {zone} cannot land, and will be lost (CORE-AIR-2)." for zone, planes in zones.items()]
        return found + super().warnings()


class NonCombatPlan(HomingPlan):
    stage = "noncombat_move"
    title = "Non-Combat Movement"

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        for promised in rules.added(BINDING):
            for order in promised(self):
                self.add(order)

    def review(self) -> None:
        for review in self.rules.added(NONCOMBAT_REVIEWS):
            review(self)
        super().review()


class LandingPlan(NonCombatPlan):
    stage = "landing"
    title = "Land the Planes Again"


class ChooseMoves(Question):
    plan: ClassVar[type[MovePlan]]
    text: ClassVar[str]
    under_fog: ClassVar[str] = ""

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        moving = view.position.moving
        apart = not self.plan.joint and len(rules.movers(moving)) > 1
        whose = f"For {view.position.acting or moving} alone. " if apart else ""
        text = whose + self.text + self.under_fog * (view.position.enemies is None)
        return Prompt(shape="route", title=self.plan.title, text=text, power=moving)

    def draft(self, rules: Rulebook, view: AnyView) -> MovePlan:
        return self.plan(rules, view)


class CombatMovement(Phase, tag="combat_movement"):
    title = CombatPlan.title

    def begin(self, referee: Referee) -> Steps:
        return [ChooseCombatMoves(referee.team)]


def attack_phases(rules: Rulebook) -> list[str]:
    """The titles of the phases in which attacks are ordered."""
    return [step.title for step in rules.flows["turn"] if issubclass(step, CombatMovement)]


class ChooseCombatMoves(ChooseMoves, tag="choose_combat_moves"):
    plan: ClassVar[type[MovePlan]] = CombatPlan
    text = "Order your attacks."
    under_fog = " Whatever lies hidden in their way will change what happens, and is never an error."

    def resolve(self, referee: Referee, plan: CombatPlan, /) -> Steps:
        return referee.commit(carry_out(referee, plan))


class NonCombatMovement(Phase, tag="noncombat_movement"):
    title = NonCombatPlan.title

    def begin(self, referee: Referee) -> Steps:
        return [ChooseNonCombatMoves(referee.team)]


class ChooseNonCombatMoves(ChooseMoves, tag="choose_noncombat_moves"):
    plan = NonCombatPlan
    text = "Land your planes, and move the units that have not fought."

    def resolve(self, referee: Referee, plan: NonCombatPlan, /) -> Steps:
        carriers = {unit.id: unit.zone for unit in plan.units.values() if plan.kind(unit).deck and unit.zone}
        return [*referee.commit(carry_out(referee, plan)), TouchDown(), DivertStranded(), MissedCarriers(carriers)]


class TouchDown(Step, tag="touch_down"):
    def run(self, referee: Referee, /) -> Steps:
        referee.board_carriers()
        return None


class MissedCarriers(Step, tag="missed_carriers"):
    """Fighters whose carrier was stopped or sunk go back to where they set out, to be ordered again (CONTACT-6)."""

    expected: dict[str, str]

    def run(self, referee: Referee, /) -> Steps:
        arrived = {ship.id: ship.zone for ship in referee.alive(self.expected)}
        missed = {zone for ship, zone in self.expected.items() if arrived.get(ship) != zone}
        flown = {flight.unit: flight.path for flight in referee.turn.moves.flights}
        units = [unit for power in referee.movers for unit in referee.of(power)]
        planes = [
            plane
            for plane in units
            if referee.needs_deck(plane) and not plane.aboard and referee.board.is_sea(plane.zone)
            if plane.zone in missed or (missed and plane.id not in flown)
        ]
        if not planes:
            return None
        for unit in units:
            if unit not in planes:
                unit.mark(Mark.DONE)
            elif unit.id in flown:
                unit.zone = flown[unit.id][0]
                unit.moved -= len(flown[unit.id]) - 1
        return [LandAgain(referee.team)]


class LandAgain(ChooseMoves, tag="land_again"):
    plan = LandingPlan
    text = "A carrier did not arrive. The fighters that needed it are back where they set out in this phase."

    def resolve(self, referee: Referee, plan: LandingPlan, /) -> Steps:
        return [*carry_out(referee, plan), TouchDown()]
