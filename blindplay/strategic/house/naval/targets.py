"""On a roll of 1, guns, planes and the better ships pick their victim (NAV-TGT)."""

from blindplay.engine.agenda import Choice, Question, Step, Steps
from blindplay.engine.forms import Field, Form
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle import beaches
from blindplay.strategic.battle.casualties import absorb, is_last_resort, show_losses, take_hits
from blindplay.strategic.battle.fire import AIMS, Hit
from blindplay.strategic.battle.sides import BattleStep, blind_spots, current, is_asked, other, sides, unhurt, wake
from blindplay.strategic.battle.tactics import Role
from blindplay.strategic.house.needs import CLASSIC, PRINTED_UNITS
from blindplay.strategic.odds.methods import UNCALCULATED
from blindplay.strategic.odds.trial import HEEDED
from blindplay.strategic.plan import Ids, Name
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.standing import WHERE, PowerOrder, check_names, whose
from blindplay.strategic.units import Trait, Unit, UnitType

PICKS_ON = 1
WEAKEST_SHIP_TO_PICK = 2


def picks(kind: UnitType, firing_at: int) -> bool:
    if kind.domain == "sea":
        return firing_at >= WEAKEST_SHIP_TO_PICK
    return kind.domain == "air" or Trait.ARTILLERY in kind.traits


def picked_hit(referee: Referee, role: Role, hit: Hit) -> Step | None:
    picked = hit.die == PICKS_ON and picks(referee.kind(hit.shooter), hit.needs)
    return PickedHit(role, hit.shooter.id) if picked else None


class Victims(PowerOrder, frozen=True, tag="victims"):
    """Pick these types first, and then the dearest with its cargo (NAV-FOG-2)."""

    first: Ids = ()

    def check(self, rules: Rulebook, view: AnyView) -> None:
        super().check(rules, view)
        check_names(self.first, rules.types, "unit type")

    def terms(self) -> str:
        return f"pick {', then '.join([*self.first, 'the dearest'])}"

    def rank(self, type_name: str) -> int:
        return self.first.index(type_name) if type_name in self.first else len(self.first)

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        types = {name: name for name, kind in rules.types.items() if kind.hits}
        text = "A roll of 1 that picks its victim takes the types listed here, then the dearest with its cargo."
        fields = [WHERE, whose(rules), Field("first", "Pick first", "ranking", [], types)]
        return Form("victims", "Picked victims", text, fields)


class PickedHit(BattleStep, tag="nav.picked_hit"):
    role: Role
    """The shooter's."""
    shooter: str

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        side, _ = sides(battle, self.role)
        if absorb(referee, battle, other(self.role), 1) or not (victims := self.victims(referee, battle)):
            return None
        order, types = Victims.of(referee, referee.units[self.shooter].power, battle.zone), referee.rules.types
        # The list is ordered by price alone: by cargo, it would show what is aboard.
        choices = sorted({unit.type for unit in victims}, key=lambda name: (order.rank(name), -types[name].cost, name))
        in_window = referee.game.is_held(referee.team) and side.team in referee.rules.enemies_of(referee.team)
        if len(choices) > 1 and (in_window or is_asked(referee, side)):
            return [PickVictim(side.team, self.role, self.shooter, choices)]
        self.strike(referee, battle, order)
        return None

    def victims(self, referee: Referee, battle: Battle) -> list[Unit]:
        """Those that the shooter could hit (NAV-TGT-2)."""
        side, enemy = sides(battle, self.role)
        shooter = referee.units[self.shooter]
        safe = [unit for blind, unseen in blind_spots(referee, side, enemy) if shooter in blind for unit in unseen]
        units = [unit for unit in unhurt(referee, enemy) if referee.is_combatant(unit) and unit not in safe]
        if self.role == "defender" and battle.round == 1 and referee.has(shooter, Trait.COASTAL):  # NAV-ART-2
            units += beaches.assault_ships(referee, battle)
        return [unit for unit in units if not is_last_resort(referee, unit, other(self.role))] or units

    def strike(self, referee: Referee, battle: Battle, order: Victims) -> None:
        _, enemy = sides(battle, self.role)

        def worth(unit: Unit) -> int:
            cargo = [each for each in referee.burden(unit) if each.id not in enemy.units or each.id in enemy.riders]
            lost = [unit, *cargo, *beaches.troops_of(referee, battle, unit)]
            return sum(referee.rules.types[each.type].cost for each in lost if not referee.has(each, Trait.PASSENGER))

        victim = min(self.victims(referee, battle), key=lambda unit: (order.rank(unit.type), -worth(unit), unit.type))
        if victim.id in enemy.units:
            wake(referee, enemy, 1)
            take_hits(referee, battle, other(self.role), [victim.id])
        else:
            troops = beaches.troops_of(referee, battle, victim)
            wake(referee, enemy, len(troops))
            show_losses(referee, battle, referee.stacks([victim, *(u for u in troops if u.id not in enemy.doomed)]))
            beaches.sink(referee, battle, victim)


class Pick(Order, frozen=True, tag="pick"):
    """The type of the victim."""

    type: Name


class PickVictim(Question, tag="nav.pick_victim"):
    role: Role
    shooter: str
    types: list[str]

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        moving, shooter = view.position.moving, view.position.units[self.shooter]
        return Prompt(
            shape="choose",
            title="Pick a Victim",
            text=f"Your {rules.types[shooter.type].label} rolled a 1, and picks what it hits (NAV-TGT-1).",
            power=moving if rules.team_of[moving] == self.team else None,
            zone=view.position.battle.zone,
            options=[Option(rules.types[name].counted(1), [Pick(name)]) for name in self.types],
        )

    def draft(self, rules: Rulebook, view: AnyView) -> Choice:
        return Choice(self.prompt(rules, view), "NAV-TGT-2")

    def resolve(self, referee: Referee, choice: Choice, /) -> Steps:
        assert isinstance(choice.order, Pick)
        PickedHit(self.role, self.shooter).strike(referee, current(referee), Victims(first=(choice.order.type,)))
        return None


PACK = Pack(
    "nav.targets",
    switch=Switch("Picked targets", "A gun, a plane or a ship that fires at 2 or better picks its victim on a 1."),
    needs=[CLASSIC, PRINTED_UNITS],
    orders=[Victims, Pick],
    adds=[
        AIMS.add(picked_hit),
        UNCALCULATED.add(lambda kind: picks(kind, max(kind.attack, kind.defence))),
        HEEDED.add(Victims),
    ],
)
