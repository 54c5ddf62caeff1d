"""Odds found by fighting: the real engine's battle, again and again, in a game made up from the question."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from blindplay.engine.agenda import Question, Step
from blindplay.engine.errors import Malformed
from blindplay.engine.game import Game
from blindplay.engine.orders import StandingOrder
from blindplay.engine.packs import Flow, Slot
from blindplay.strategic.battle.course import Conclude, LineUp, engage
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.battle.works import holds_out
from blindplay.strategic.odds.fight import Fight, Odds
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Treasury, World
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook

MOST_BATTLES = 2000
MOST_WORK = 1_000_000
"""Steps times units: under a second. It is counted and not timed, so that one question always gets one answer."""
STEP = 10
"""What a step costs with no units, in units."""

HEEDED = Slot[type[StandingOrder]]("standing orders that a made-up battle follows")


def steps_for(fight: Fight, name: str) -> Flow:
    """Those of a flow that bear on this fight. Most ahead of the line-up only settle who takes part, which is given."""
    flow, present = fight.rules.flows[name], [fight.kind(unit) for unit in fight.units.values()]
    start = flow.index(LineUp) if LineUp in flow else 0
    return [
        step
        for place, step in enumerate(flow)
        if not (issubclass(step, BattleStep) and step.is_idle(present))
        if place >= start or (issubclass(step, BattleStep) and step.fires_early)
    ]


def stage(fight: Fight) -> Game[Rulebook, World]:
    """A game that holds nothing but this battle, about to begin."""
    rules = fight.rules
    game: Game[Rulebook, World] = Game.new(rules, "odds")
    world, referee = game.world, game.referee
    kind = "sea" if fight.at_sea else "land"
    zone = next((name for name, each in rules.board.zones.items() if each.kind == kind), None)
    if zone is None:
        raise Malformed(f"This board has no {kind} to fight on.")
    world.moving = fight.attackers[0].power
    world.treasuries = {power: Treasury(0, each.technologies) for power, each in fight.pieces.treasuries.items()}
    for unit in fight.units.values():
        world.units[unit.id] = placed = unit.copy()
        placed.zone = zone
    foes = (team for team in map(fight.team_of, fight.units.values()) if team != referee.team)
    foe = next(foes, rules.enemies_of(referee.team)[0])
    battle = engage(referee, zone, "Battle", fight.attackers, fight.defenders, foe)
    battle.landings, battle.last_round = list(fight.landings), fight.rounds
    for team, orders in fight.standing.items():
        game.state.teams[team].standing = [order for order in orders if type(order) in rules.added(HEEDED)]
    battle.gun = fight.gun.id if fight.gun else None
    battle.bombarding = list(ids(fight.bombarding))
    for side in (battle.attacker, battle.defender):
        side.automatic = side.ranked = True
    game.state.agenda[:] = [step() for step in reversed(steps_for(fight, "battle"))]
    return game


def run(game: Game[Rulebook, World]) -> Iterator[Step]:
    """Fight a staged battle, giving each step before it runs. A pack's question gets the empty answer."""
    agenda = game.state.agenda
    while agenda and not isinstance(step := agenda[-1], Conclude):
        yield step
        if isinstance(step, Question):
            draft = step.draft(game.rules, game.view(step.team))
            agenda.pop()
            following = step.resolve(game.referee, draft)
        else:
            following = agenda.pop().run(game.referee)
        agenda.extend(reversed(following or ()))


def result(fight: Fight, referee: Referee) -> dict[str, int]:
    """How a battle has ended, by the fields of `Odds`."""
    attackers, left = (referee.alive(ids(side)) for side in (fight.attackers, fight.defenders))
    defenders = [unit for unit in left if referee.is_combatant(unit) or holds_out(referee, unit)]
    ships = referee.alive(ids(fight.offshore))
    won = bool(attackers) and not defenders
    return {
        "win": won,
        "loss": bool(defenders) and not attackers,
        "draw": bool(attackers) == bool(defenders),
        "takes": won and any(map(fight.is_land_unit, attackers)),
        "attacker_loses": fight.cost(fight.attackers + fight.offshore) - fight.cost(attackers + ships),
        "defender_loses": fight.cost(fight.defenders) - fight.cost(left),
    }


def sample(fight: Fight, battles: int = MOST_BATTLES, work: float = MOST_WORK, seed: int = 0) -> Odds:
    """Stops when `work` is spent. The last battle is finished, since dropping it would favour short ones."""
    dice, totals = Random(seed), Counter[str]()
    fought = spent = 0
    while fought < battles and spent < work:
        game = stage(fight)
        game.script = lambda purpose, sides: int(dice.random() * sides) + 1
        for _ in run(game):
            spent += STEP + len(game.world.units)
            if spent > 2 * work:
                raise Malformed("Under these rules this battle goes on too long to give odds for.")
        totals.update(result(fight, game.referee))
        fought += 1
    return Odds(**{name: total / fought for name, total in totals.items()}, sampled=fought)
