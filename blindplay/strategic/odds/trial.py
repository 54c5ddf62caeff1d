"""Odds found by fighting: the real engine's battle, again and again, in a game made up from the question."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from blindplay.engine.agenda import Question, Step
from blindplay.engine.errors import Malformed
from blindplay.engine.game import Game
from blindplay.engine.packs import Flow
from blindplay.strategic.battle.course import Conclude, LineUp, engage
from blindplay.strategic.battle.sides import BattleStep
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


def from_line_up(rules: Rulebook) -> Flow:
    """The steps before the line-up only settle who takes part, which a question has said already."""
    flow = [step for step in rules.flows["battle"] if not (issubclass(step, BattleStep) and step.calculable)]
    return flow[flow.index(LineUp) :] if LineUp in flow else flow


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
    battle = engage(referee, zone, "Battle", fight.attackers, fight.defenders, rules.enemies_of(referee.team)[0])
    battle.gun = fight.gun.id if fight.gun else None
    battle.bombarding = list(ids(fight.bombarding))
    for side in (battle.attacker, battle.defender):
        side.automatic = side.ranked = True
    game.state.agenda[:] = [step() for step in reversed(from_line_up(rules))]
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
    attackers, defenders = (referee.alive(ids(side)) for side in (fight.attackers, fight.defenders))
    won = bool(attackers) and not defenders
    return {
        "win": won,
        "loss": bool(defenders) and not attackers,
        "draw": bool(attackers) == bool(defenders),
        "takes": won and any(map(fight.is_land_unit, attackers)),
        "attacker_loses": fight.cost(fight.attackers) - fight.cost(attackers),
        "defender_loses": fight.cost(fight.defenders) - fight.cost(defenders),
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
