"""What both kinds of agent share: hiring one, its slot, and its contest of dice (FW-AGT)."""

from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from blindplay.engine.agenda import Question, Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.knowledge import Record, among
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Item, Line
from blindplay.strategic.changes import FITTINGS, Fitted, Fitting
from blindplay.strategic.economy import purchase
from blindplay.strategic.economy.purchase import PurchasePlan
from blindplay.strategic.house.works.records import kept_by
from blindplay.strategic.plan import Command, Count, Name
from blindplay.strategic.position import Fixture
from blindplay.strategic.referee import Referee
from blindplay.strategic.rules import FIXTURES

COST = 3


class Role(NamedTuple):
    name: str
    note: str


ROLES = Slot[Role]("kinds of agent")


class Agent(Struct, frozen=True):
    power: str
    role: str
    hired: int
    """The turn of the game in which it was bought."""


class Network(Record, tag="fw.network"):
    """A team's own agents."""

    agents: list[Agent] = []

    def slot(self, power: str, role: str) -> Agent | None:
        return next((agent for agent in self.agents if (agent.power, agent.role) == (power, role)), None)


class Hire(Step, tag="fw.hire"):
    role: str

    def run(self, referee: Referee, /) -> Steps:
        referee.pay(referee.power, COST, "agents")
        agent = Agent(referee.power, self.role, referee.game.state.date.turn)
        referee.game.record(Network, referee.team).agents.append(agent)
        return None


def _vacancies(plan: PurchasePlan, role: str) -> int:
    return not (among(plan.view.records, Network).slot(plan.power, role) or Hire(role) in plan.steps)


class Recruit(Command, frozen=True, tag="recruit"):
    """Buy an agent, which has no place on the board."""

    stages = ("purchase",)
    role: Name
    count: Count = 1

    def enter(self, plan: PurchasePlan) -> Line:
        roles = [role.name for role in plan.rules.added(ROLES)]
        if self.role not in roles:
            raise Illegal(f"There is no agent {self.role!r}. There are: {', '.join(roles)}.", "FW-AGT-1")
        if self.count > _vacancies(plan, self.role):
            raise Illegal(f"{plan.power} may have only one {self.role} at a time.", "FW-AGT-1")
        plan.spend(plan.power, COST * self.count, f"The {self.role}")
        plan.steps += [Hire(self.role)] * self.count
        return Line(f"{plan.power} recruits {self.count or 'no'} {self.role}")


def _for_hire(role: Role, plan: PurchasePlan) -> Iterator[Item]:
    if _vacancies(plan, role.name):
        most = int(plan.left >= COST)
        yield Item(role.name.capitalize(), Recruit(role.name, 0), COST, most, power=plan.power, note=role.note)


def _in_service(role: Role, referee: Referee, viewer: str | None) -> Iterator[Fixture]:
    for team in [viewer] if viewer else referee.rules.teams:
        for agent in kept_by(referee, team, Network).agents:
            if agent.role == role.name:
                yield Fixture(role.name, team, None, f"{role.name.capitalize()} of {agent.power}", agent.power)


def _correct(referee: Referee, change: Fitted) -> None:
    """An agent that the moderator supplies can act at once."""
    network = referee.game.record(Network, referee.rules.team_of[change.power])
    serving = network.slot(change.power, change.type)
    if change.present and not serving:
        network.agents.append(Agent(change.power, change.type, hired=0))
    elif serving and not change.present:
        network.agents.remove(serving)


def adds(role: Role) -> list[tuple[Slot[Any], Any]]:
    """What a pack adds to bring one kind of agent."""
    return [
        ROLES.add(role),
        purchase.LAST_EXTRAS.add(partial(_for_hire, role)),
        FIXTURES.add(partial(_in_service, role)),
        FITTINGS.add(Fitting(role.name, False, _correct)),
    ]


def just_hired(referee: Referee) -> bool:
    own = (agent for agent in kept_by(referee, referee.team, Network).agents if agent.power == referee.power)
    return any(agent.hired == referee.game.state.date.turn for agent in own)


class SendAgent(Step):
    """Asks for an agent's task, if the moving power has one that can act (FW-AGT-3)."""

    role: ClassVar[Role]
    question: ClassVar[type[Question]]

    def run(self, referee: Referee, /) -> Steps:
        agent = kept_by(referee, referee.team, Network).slot(referee.power, self.role.name)
        able = agent and agent.hired < referee.game.state.date.turn and referee.holds_capital(referee.power)
        return [self.question(referee.team)] if able else None


def succeeds(referee: Referee, role: Role, target: str) -> bool:
    """The higher die wins, and a tie goes to the target (FW-AGT-2)."""
    own, other = referee.game.roll(f"The {role.name} of {referee.power}, then {target}", 2, hidden=True)
    return own > other


def dismiss(referee: Referee, role: Role) -> None:
    network = referee.game.record(Network, referee.team)
    network.agents = [agent for agent in network.agents if agent != network.slot(referee.power, role.name)]
