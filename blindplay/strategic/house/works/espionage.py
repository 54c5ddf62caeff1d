"""Espionage: an agent wins its power one special move against the target's next attack (FW-ESP)."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from blindplay.engine.agenda import Choice, Question, Step, Steps
from blindplay.engine.knowledge import Record
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Slot, Switch, after, append
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.blitzes import driven_through
from blindplay.strategic.battle.combat import attackers
from blindplay.strategic.economy.purchase import PurchaseUnits
from blindplay.strategic.house.works import agents
from blindplay.strategic.house.works.records import kept_by
from blindplay.strategic.house.works.special_move import Contingency, SpecialPlan
from blindplay.strategic.movement.orders import Move, arrows
from blindplay.strategic.movement.sailing import cross
from blindplay.strategic.plan import Name, ids
from blindplay.strategic.position import Fixture
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.rules import FIXTURES
from blindplay.strategic.units import Mark, Unit

INFORMER = agents.Role("espionage agent", "from next turn, may win a special move against an enemy's attack")

ENGAGED = Slot[Callable[[Referee], Iterable[str]]]("units that have begun an attack in the enemy's combat move")


class Tips(Record, tag="fw.tips"):
    """A team's powers that hold a special move, each with the enemy that it is good against."""

    held: dict[str, str] = {}


class Infiltrate(Order, frozen=True, tag="infiltrate"):
    """The enemy power on which the espionage agent works this turn."""

    power: Name


class ChooseInfiltration(Question, tag="fw.choose_infiltration"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        powers = [name for name, power in rules.powers.items() if power.has_turn]
        turn = powers.index(view.position.moving)
        targets = [name for name in powers[turn:] + powers[:turn] if rules.team_of[name] != self.team]
        text = "Your agent succeeds 15 times in 36, and then you have a special move against that power's next attack."
        options = [Option(f"Spy on {name}", [Infiltrate(name)]) for name in targets]
        return Prompt(shape="choose", title="Espionage", text=text, power=view.position.moving, options=options)

    def draft(self, rules: Rulebook, view: AnyView) -> Choice:
        return Choice(self.prompt(rules, view), "FW-AGT-1")

    def resolve(self, referee: Referee, choice: Choice, /) -> Steps:
        assert isinstance(choice.order, Infiltrate)
        target, game = choice.order.power, referee.game
        if agents.succeeds(referee, INFORMER, target):
            game.record(Tips, self.team).held[referee.power] = target
            text = f"Your agent has the plans of {target}: {referee.power} has a special move against its next attack."
            advice = " File what to do under Standing orders." * (
                game.rules.fog and not game.standing(self.team, Contingency)
            )
            game.tell(self.team, "espionage", text + advice, rule="FW-ESP-2")
        else:
            game.tell(self.team, "espionage", f"Your agent learned nothing of the plans of {target}.", rule="FW-ESP-1")
        return None


class SendInformer(agents.SendAgent, tag="fw.send_informer"):
    role = INFORMER
    question = ChooseInfiltration


def _holders(referee: Referee) -> list[str]:
    """In turn order, the powers with a special move against the one whose turn it is."""
    tips = {
        power: target for team in referee.rules.teams for power, target in kept_by(referee, team, Tips).held.items()
    }
    return [power for power in referee.rules.powers if tips.get(power) == referee.world.moving]


def _attacks(referee: Referee, team: str) -> Counter[str]:
    """A team's spaces that the combat move just made attacks, with the number of attackers. A raid is no attack."""
    moves = referee.turn.moves
    own = [unit for unit in referee.of(referee.power) if referee.kind(unit).hits]
    fighting = [unit for unit in own if {Mark.IDLE, Mark.RAIDING}.isdisjoint(unit.marks)]
    spaces = [unit.zone for unit in fighting] + [call.coast for call in referee.turn.landings]
    sailed = {ship for voyage in moves.voyages for ship in voyage.ships}

    def opens_fire(unit: Unit) -> bool:
        fleet = [ship for ship in referee.forces(unit.zone, team) if referee.is_surface_ship(ship)]
        ordered = Mark.ATTACKING in moves.marks.get(unit.id, ()) or any(unit.id == each.unit for each in moves.flights)
        bound = unit.id in sailed or unit.id in moves.forced
        return bool(fleet) and (ordered or (bound and any(map(referee.blocks, fleet))))

    seas = {
        unit.zone for unit in fighting if (Mark.ATTACKING in unit.marks or unit.id in moves.forced) and opens_fire(unit)
    }
    at_sea = [sea for sea in seas for _ in attackers(referee, sea)]
    blitzed = driven_through(referee)
    return Counter([*(zone for zone in spaces if referee.is_friendly(zone, team) and zone not in blitzed), *at_sea])


class SpecialMoves(Step, tag="fw.special_moves"):
    def run(self, referee: Referee, /) -> Steps:
        return [MakeSpecialMove(power) for power in _holders(referee) if referee.turn.moves.mode == "combat"]


class MakeSpecialMove(Step, tag="fw.make_special_move"):
    """The holder is asked only where that gives nothing away: in open play, or in a live window."""

    power: str

    def run(self, referee: Referee, /) -> Steps:
        game, team = referee.game, referee.rules.team_of[self.power]
        attacks = _attacks(referee, team)
        blitzed = [zone for zone in driven_through(referee) if referee.is_friendly(zone, team)]
        busy = {unit for each in referee.rules.added(ENGAGED) for unit in each(referee)}
        engaged = [unit.id for unit in referee.of(self.power) if unit.id in busy]
        plan = SpecialPlan(referee.rules, game.view(team), self.power, attacks, blitzed, engaged)
        filed = sorted(game.standing(team, Contingency), key=lambda each: each.rank)
        due = ((each.zone, plan.as_planned(each)) for each in filed if attacks[str(each.zone)] >= max(each.at_least, 1))
        zone, usual = next(((zone, order) for zone, order in due if order), (None, None))
        if game.rules.fog and not game.is_held(referee.team):
            return _carry_out(referee, self.power, usual, zone) if usual and zone else None
        ways = {
            zone
            for unit in plan.alive(plan.ready())
            for there in plan.reachable([unit.id])
            for zone in (unit.zone, there)
        }
        attacked = sorted(ways.intersection(attacks))
        # Of any other blitz it is told nothing (KNOW-5).
        beside = [zone for zone in blitzed if any(each in attacked for each in referee.board.neighbours(zone))]
        return [ChooseSpecialMove(team, self.power, attacked, usual, beside, engaged)] if ways else None


class ChooseSpecialMove(Question, tag="fw.choose_special_move"):
    power: str
    attacked: list[str]
    usual: Move | None = None
    blitzed: list[str] = []
    engaged: list[str] = []

    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        text = (
            f"Under attack: {', '.join(self.attacked)}. Reinforce one of these from a single neighbour, or withdraw "
            "from one to a single neighbour, leaving a unit behind. Commit nothing to let the attack come."
        )
        return Prompt(shape="route", title=SpecialPlan.title, text=text, power=self.power)

    def draft(self, rules: Rulebook, view: AnyView) -> SpecialPlan:
        plan = SpecialPlan(rules, view, self.power, self.attacked, self.blitzed, self.engaged)
        plan.usual = self.usual
        return plan

    def resolve(self, referee: Referee, plan: SpecialPlan, /) -> Steps:
        if not plan.routes:
            return None
        here, there = path = next(iter(plan.routes.values()))
        return _carry_out(
            referee, self.power, Move(tuple(plan.routes), path), there if there in self.attacked else here
        )


def _carry_out(referee: Referee, power: str, order: Move, zone: str) -> Steps:
    """`zone` is the space whose attack set the move off."""
    team, there, units = referee.rules.team_of[power], order.path[-1], referee.alive(order.units)
    del referee.game.record(Tips, team).held[power]
    rule = "FW-ESP-3" if zone == there else "FW-ESP-4"
    text = f"{zone} is under attack. Special move of {power}: {referee.named(units)}, {arrows(order.path)}."
    referee.game.tell(team, "special_move", text, zone=zone, rule=rule)
    ships, others = list(filter(referee.is_ship, units)), [unit for unit in units if not referee.is_ship(unit)]
    for unit in others:
        unit.aboard = None
        referee.shift(unit, there, cost=0)
    cross(referee, ships, there, cost=0)
    for plane in filter(referee.needs_deck, others if referee.board.is_sea(there) else ()):
        referee.board_carrier(plane, there)
    return referee.game.flow("ships_withdrawn", ships=list(ids(ships))) if ships else None


class LetTipsLapse(Step, tag="fw.let_tips_lapse"):
    def run(self, referee: Referee, /) -> Steps:
        for power in _holders(referee):
            del referee.game.record(Tips, referee.rules.team_of[power]).held[power]
        return None


def _held(referee: Referee, viewer: str | None) -> Iterator[Fixture]:
    for team in [viewer] if viewer else referee.rules.teams:
        for power, target in kept_by(referee, team, Tips).held.items():
            yield Fixture("special move", team, None, f"Special move of {power} against {target}")


PACK = Pack(
    "fw.espionage",
    switch=Switch("Espionage", "An agent can win you a special move against the enemy's next attack."),
    orders=[agents.Recruit, Infiltrate, Contingency],
    edits=[after("turn", PurchaseUnits, SendInformer), append("moves", SpecialMoves), append("turn", LetTipsLapse)],
    adds=[*agents.adds(INFORMER), FIXTURES.add(_held)],
)
