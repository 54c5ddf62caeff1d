"""China: a power without money, which recruits, attacks and places in the turn of its leader (ANN-CHINA)."""

from blindplay.engine.agenda import Choice, Question, Step, Steps
from blindplay.engine.knowledge import Record
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, after, append, before
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.combat import Combat
from blindplay.strategic.economy.placement import MUSTER, Muster
from blindplay.strategic.movement.phases import CombatMovement
from blindplay.strategic.plan import Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.turn import Phase
from blindplay.strategic.units import RESERVE, Trait

RECRUIT = "infantry"
TERRITORIES_FOR_A_RECRUIT = 2
CROWD = 3


def _territories(table: Table, power: str) -> list[str]:
    return [zone for zone, owner in table.pieces.owners.items() if owner == power]


class Recruit(Step, tag="anniversary.recruit"):
    """It goes on while the leader's capital is lost (ANN-CHINA-3)."""

    def run(self, referee: Referee, /) -> Steps:
        for power in referee.movers[1:]:
            printed = (referee.board.zones[zone] for zone in _territories(referee, power))
            held = sum((zone.original_owner or zone.owner) == power for zone in printed)
            recruits = [referee.create(RECRUIT, power, RESERVE) for _ in range(held // TERRITORIES_FOR_A_RECRUIT)]
            if recruits:
                text = f"{power} recruits {referee.named(recruits)}."
                referee.game.tell(referee.team, "recruits", text, rule="ANN-CHINA-3")
        return None


def muster_points(table: Table, power: str) -> list[str]:
    """An idle factory is no part of the crowd (ANN-CHINA-4)."""
    garrisons = [unit.zone for unit in table.of(power) if not table.has(unit, Trait.FACTORY)]
    return [zone for zone in _territories(table, power) if garrisons.count(zone) < CROWD]


class Offensives(Record, tag="anniversary.offensives"):
    last: dict[str, int] = {}
    """The turn in which each led power last had its combat phases."""


def _offensive(referee: Referee, power: str) -> list[Step]:
    """Played even with no unit to move, or a missing reaction window would show that there is none."""
    last, turn = referee.game.record(Offensives).last, referee.game.state.date.turn
    if last.get(power) == turn:
        return []
    last[power] = turn
    turn_flow = referee.rules.flows["turn"]
    steps = turn_flow[turn_flow.index(OfferLead) + 1 : turn_flow.index(FollowLeader)]
    return [step(led=power) for step in steps if issubclass(step, Phase) and step.repeated]


class OfferLead(Step, tag="anniversary.offer_lead"):
    def run(self, referee: Referee, /) -> Steps:
        return [OrderOfAttack()] if len(referee.movers) > 1 else None


class OrderOfAttack(Phase, tag="anniversary.order_of_attack"):
    title = "Order of Attack"

    def begin(self, referee: Referee) -> Steps:
        return [ChooseLead(referee.team)]


class Lead(Order, frozen=True, tag="lead"):
    """Which of a turn's powers has its combat move and combat first."""

    power: Name


class ChooseLead(Question, tag="anniversary.choose_lead"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        return Prompt(
            shape="choose",
            title="Who Attacks First?",
            text="One power finishes its combat move and its battles before the other begins (ANN-CHINA-6).",
            power=view.position.moving,
            options=[Option(power, [Lead(power)]) for power in rules.movers(view.position.moving)],
        )

    def draft(self, rules: Rulebook, view: AnyView) -> Choice:
        return Choice(self.prompt(rules, view), "ANN-CHINA-6")

    def resolve(self, referee: Referee, choice: Choice, /) -> Steps:
        assert isinstance(choice.order, Lead)
        return None if choice.order.power == referee.power else _offensive(referee, choice.order.power)


class FollowLeader(Step, tag="anniversary.follow_leader"):
    def run(self, referee: Referee, /) -> Steps:
        return [step for power in referee.movers[1:] for step in _offensive(referee, power)]


PACK = Pack(
    "anniversary.china",
    orders=[Lead],
    edits=[
        append("purchase_begins", Recruit),
        before("turn", CombatMovement, OfferLead),
        after("turn", Combat, FollowLeader),
    ],
    adds=[MUSTER.add(Muster(muster_points, f"its own land with fewer than {CROWD} of its units", "ANN-CHINA-4"))],
)
