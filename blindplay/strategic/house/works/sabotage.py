"""Sabotage: an agent damages an enemy facility, or is caught trying (FW-SAB)."""

from blindplay.engine.agenda import Question, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.packs import Pack, Switch, after
from blindplay.engine.prompts import Line, Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.economy.purchase import PurchaseUnits
from blindplay.strategic.facilities import harm
from blindplay.strategic.house.works import agents
from blindplay.strategic.plan import Command, Name, Plan
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Trait

SABOTEUR = agents.Role("saboteur", "from next turn, does 1 to 4 damage to a facility; captured if it fails")
DAMAGE_DIE = 4


class Sabotage(Command, frozen=True, tag="sabotage"):
    """With no facility, the saboteur lies low. With a facility and no zone, every enemy territory is offered next."""

    stages = ("sabotage",)
    zone: Name | None = None
    facility: Name | None = None

    def enter(self, plan: "SabotagePlan") -> Line:
        if plan.order:
            raise Illegal("A saboteur acts once a turn.", "FW-AGT-3")
        plan.order = self
        if (self.zone or self.facility) and self.facility not in plan.facilities:
            raise Illegal(f"Name a facility to sabotage: {' or '.join(plan.facilities)}.", "FW-SAB-3")
        if self.zone is not None:
            plan.check_zone(self.zone)
            if not plan.is_hostile(self.zone, plan.team):
                raise Illegal(f"{self.zone} is not enemy land.", "FW-SAB-2")
            if plan.in_the_open and self not in plan.known():
                raise Illegal(f"There is no {self.facility} in {self.zone}.", "FW-SAB-2")
        return Line(self.label, [self.zone] if self.zone else [])

    @property
    def label(self) -> str:
        if self.zone:
            return f"Sabotage the {self.facility} in {self.zone}"
        return f"A {self.facility} elsewhere…" if self.facility else "Lie low"


class SabotagePlan(Plan):
    stage = "sabotage"
    title = "Sabotage"

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        super().__init__(rules, view)
        self.facilities = [
            name for name, kind in rules.types.items() if {Trait.FACTORY, Trait.FACILITY} & {*kind.traits}
        ]
        self.in_the_open = self.start.enemies is not None
        self.order: Sabotage | None = None

    def enemy_land(self) -> list[str]:
        return sorted(zone for zone in self.picture.owners if self.is_hostile(zone, self.team))

    def known(self) -> list[Sabotage]:
        """The facilities on the team's map."""
        seen = {(sighting.zone, each.type) for sighting in self.view.sightings for each in sighting.units}
        factories = [name for name in self.facilities if Trait.FACTORY in self.rules.types[name].traits]
        seen |= {(zone, factories[0]) for zone in self.start.factories if len(factories) == 1 and not self.in_the_open}
        return [Sabotage(zone, name) for name in self.facilities for zone in self.enemy_land() if (zone, name) in seen]


class ChooseSabotage(Question, tag="fw.choose_sabotage"):
    facility: str | None = None
    """One that is sought where the team has seen none (FW-FOG-5)."""

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        plan = self.draft(rules, view)
        if self.facility:
            orders = [Sabotage(zone, self.facility) for zone in plan.enemy_land()]
        else:
            orders = plan.known() + [Sabotage(None, name) for name in plan.facilities if not plan.in_the_open]
        text = f"Your saboteur succeeds 15 times in 36, and does 1 to {DAMAGE_DIE} damage. Otherwise it is captured."
        options = [Option(order.label, [order], order.zone) for order in (Sabotage(), *orders)]
        return Prompt(shape="choose", title=plan.title, text=text, power=plan.power, options=options)

    def draft(self, rules: Rulebook, view: AnyView) -> SabotagePlan:
        return SabotagePlan(rules, view)

    def resolve(self, referee: Referee, plan: SabotagePlan, /) -> Steps:
        order = plan.order or Sabotage()
        if order.zone and order.facility:
            _attempt(referee, order.zone, order.facility)
        return [ChooseSabotage(self.team, order.facility)] if order.facility and not order.zone else None


def _attempt(referee: Referee, zone: str, type_name: str) -> None:
    game, target = referee.game, referee.world.owners[zone]
    victim = referee.rules.team_of[target]
    if not agents.succeeds(referee, SABOTEUR, target):
        agents.dismiss(referee, SABOTEUR)
        game.tell(referee.team, "agent_captured", f"Your saboteur was captured in {zone}.", zone=zone, rule="FW-SAB-1")
        game.tell(victim, "agent_captured", f"{target} has captured a saboteur of {referee.power}.", rule="FW-SAB-1")
        return
    [damage] = game.roll(f"{zone}: sabotage", sides=DAMAGE_DIE, hidden=True)
    facility = next((unit for unit in referee.enemies(zone, referee.team) if unit.type == type_name), None)
    if facility is None:
        game.tell(
            referee.team, "sabotage", f"Your saboteur found no {type_name} in {zone}.", zone=zone, rule="FW-SAB-2"
        )
        return
    if referee.has(facility, Trait.FACTORY):
        referee.sight_factory(referee.team, zone)
    text = f"Your saboteur struck the {type_name} in {zone}: {damage} damage rolled."
    game.tell(referee.team, "sabotage", text, zone=zone, rule="FW-SAB-2")
    game.tell(victim, "sabotage", f"Sabotage in {zone}. {harm(referee, facility, damage)}", zone=zone, rule="FW-SAB-2")


class SendSaboteur(agents.SendAgent, tag="fw.send_saboteur"):
    role = SABOTEUR
    question = ChooseSabotage


PACK = Pack(
    "fw.sabotage",
    switch=Switch("Sabotage", "An agent can damage an enemy factory or fortification, and is captured if it fails."),
    orders=[agents.Recruit, Sabotage],
    edits=[after("turn", PurchaseUnits, SendSaboteur)],
    adds=agents.adds(SABOTEUR),
)
