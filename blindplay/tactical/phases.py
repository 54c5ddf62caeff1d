"""The phases in which one player completes his half, and then the other: movement, assault and airstrike."""

from typing import ClassVar

from blindplay.engine.agenda import Halt, Question, Step, Steps
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.tactical import fire, fog, marching
from blindplay.tactical.backing_out import back_out
from blindplay.tactical.offers import Offers
from blindplay.tactical.orders import Advance, Dismount, Done, Mount, Shoot
from blindplay.tactical.plan import Plan
from blindplay.tactical.position import PhaseName
from blindplay.tactical.referee import Referee
from blindplay.tactical.rulebook import Rulebook


class Phase(Step, tag="skirmish.phase"):
    title: ClassVar[PhaseName]
    automatic: ClassVar[bool] = False
    """It begins by itself, so step mode halts before it."""

    def opens(self, referee: Referee, /) -> str:
        """A rewind finds a phase by this name, so a turn has each only once."""
        return self.title

    def halt(self, referee: Referee, /) -> Halt | None:
        return Halt(self.title) if self.automatic and referee.game.state.stepping else None

    def run(self, referee: Referee, /) -> Steps:
        referee.game.start_phase(self.opens(referee))
        referee.world.phase = self.title
        hand_over(referee, None)
        for unit in referee.units.values():
            unit.refresh()
        return self.begin(referee)

    def begin(self, referee: Referee) -> Steps:
        raise NotImplementedError


def hand_over(referee: Referee, team: str | None) -> None:
    world = referee.world
    world.acting, world.arrivals, world.met = team, [], list(world.intelligence[team].seen) if team else []


class ChooseOrders(Question, tag="skirmish.choose_orders"):
    title: ClassVar[str]
    text: ClassVar[str]

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        end = Option(f"End the {view.position.phase.lower()} phase", [Done()])
        return Prompt(shape="route", title=self.title, text=self.text, options=[end])

    def draft(self, rules: Rulebook, view: AnyView) -> Offers:
        return Offers(rules, view.position, self.team)

    def resolve(self, referee: Referee, plan: Plan, /) -> Steps:
        referee.game.fix_standing_orders(self.team)
        # Now, because each attack may change the counters by which the enemies in a hex are numbered.
        truly = {each.id: unit for unit, each in fog.contacts(referee.world.intelligence[self.team]).items()}
        steps: list[Step] = []
        for order in plan.orders:
            match order:
                case Advance():
                    steps.append(marching.March(order.unit, order.path, order.facing, order.halt))
                case Mount():
                    steps.append(marching.Embark(order.unit, order.transport))
                case Dismount():
                    steps.append(marching.Disembark(order.unit, plan.starts[order]))
                case Shoot():
                    steps.append(fire.Fire(order.unit, truly[order.target]))
        return [*steps, GoOn(self.team, done=plan.done or not steps)]


class ChooseMoves(ChooseOrders, tag="skirmish.choose_moves"):
    title = "Movement"
    text = "Each unit may move. A soldier may board or dismount instead."


class ChooseAssault(ChooseOrders, tag="skirmish.choose_assault"):
    title = "Assault"
    text = "Each soldier and vehicle may attack once, or else move again."


class ChooseStrikes(ChooseOrders, tag="skirmish.choose_strikes"):
    title = "Airstrike"
    text = "Each aircraft on the map may attack once."


QUESTIONS: dict[str, type[ChooseOrders]] = {each.title: each for each in (ChooseMoves, ChooseAssault, ChooseStrikes)}


class GoOn(Step, tag="skirmish.go_on"):
    """The enemy sees only that this side is waited for, however often it is asked.

    A half never ends by itself: if it did, one that went on would betray a unit with something left to do.
    """

    team: str
    done: bool

    def run(self, referee: Referee, /) -> Steps:
        world = referee.world
        interrupted, world.interrupted = world.interrupted, False
        if interrupted or not self.done:
            return [QUESTIONS[world.phase](self.team)]
        for unit in referee.of(self.team):
            if unit.halted:  # it has stopped after all
                marching.roll_for_mines(referee, unit)
        back_out(referee, self.team)
        fog.look(referee)
        return None


class Half(Phase, tag="skirmish.half"):
    """It is offered even to a side that has nothing to do in it (MIN-FOG-8)."""

    second: bool = False

    def team(self, referee: Referee) -> str:
        assert referee.world.first, "initiative comes first"
        return referee.rules.enemy_of(referee.world.first) if self.second else referee.world.first

    def opens(self, referee: Referee, /) -> str:
        return f"{self.title} ({referee.rules.teams[self.team(referee)]})"

    def begin(self, referee: Referee) -> Steps:
        team = self.team(referee)
        hand_over(referee, team)
        return [QUESTIONS[self.title](team), *([] if self.second else [type(self)(second=True)])]


class Movement(Half, tag="skirmish.movement"):
    title = "Movement"

    def begin(self, referee: Referee) -> Steps:
        referee.world.intelligence[referee.rules.enemy_of(self.team(referee))].tracks = []
        return super().begin(referee)


class Assault(Half, tag="skirmish.assault"):
    title = "Assault"


class Airstrike(Half, tag="skirmish.airstrike"):
    title = "Airstrike"
