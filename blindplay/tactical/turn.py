"""The set-up, and how a turn begins and ends: initiative, casualties and victory."""

import hmac
from itertools import groupby

from blindplay.engine.agenda import Choice, Question, Step, Steps
from blindplay.engine.prompts import Option, Prompt
from blindplay.engine.rules import AnyView
from blindplay.tactical import chronicle, fog, shots
from blindplay.tactical.deployment import ChooseDeployment
from blindplay.tactical.muster import ChooseArmy
from blindplay.tactical.orders import DefensiveFire, TakeInitiative
from blindplay.tactical.phases import Phase
from blindplay.tactical.position import Piece
from blindplay.tactical.referee import Referee
from blindplay.tactical.rulebook import Rulebook
from blindplay.tactical.table import listed

OBJECTIVE_TURN, COST_TURN, LAST_TURN = 7, 10, 15


class SetUp(Phase, tag="skirmish.set_up"):
    """All four questions are open together, so that a side deploys without waiting for the other's army."""

    title = "Set-up"

    def begin(self, referee: Referee) -> Steps:
        seed, teams = referee.game.state.dice.seed.encode(), referee.rules.teams
        whims = {team: hmac.digest(seed, f"deployment|{team}".encode(), "sha256").hex()[:16] for team in teams}
        return [*map(ChooseArmy, teams), *(ChooseDeployment(team, whims[team]) for team in teams)]


class PlayTurn(Step, tag="skirmish.turn"):
    number: int = 1

    def run(self, referee: Referee, /) -> Steps:
        referee.game.start_turn(self.number, f"turn {self.number}")
        referee.world.first = None
        fog.sweep_markers(referee)
        fog.look(referee)  # in turn 1 it is the first, so that neither side deploys with the other in view
        return [*referee.game.flow("turn"), PlayTurn(self.number + 1)]


class Initiative(Phase, tag="skirmish.initiative"):
    """Nobody sees the dice, from which a side could work out the other's commander (MIN-INI-1, MIN-FOG-8)."""

    title = "Initiative"
    automatic = True

    def begin(self, referee: Referee) -> Steps:
        teams = referee.rules.teams
        while True:
            scores = {team: self._roll(referee, team) for team in teams}
            if len(set(scores.values())) > 1:
                break
        winner = referee.world.acting = max(scores, key=scores.__getitem__)
        referee.game.announce("initiative", f"The {teams[winner]} won the initiative.", "MIN-INI-1")
        return [ChooseInitiative(winner)]

    def _roll(self, referee: Referee, team: str) -> tuple[int, int]:
        leaders = (unit for unit in referee.of(team) if not unit.disrupted)
        bonus = max((referee.card(unit).level("commander") for unit in leaders), default=0)
        return sum(referee.game.roll(f"Initiative: {referee.rules.teams[team]}", 2, hidden=True)) + bonus, bonus


class ChooseInitiative(Question, tag="skirmish.choose_initiative"):
    def prompt(self, rules: Rulebook, view: AnyView) -> Prompt:
        options = [Option("Go first", [TakeInitiative(first=True)]), Option("Go second", [TakeInitiative(first=False)])]
        text = "The first player moves, and later attacks, before the other."
        return Prompt(shape="choose", title="You have the initiative.", text=text, options=options)

    def draft(self, rules: Rulebook, view: AnyView) -> Choice:
        return Choice(self.prompt(rules, view), "MIN-INI-1")

    def resolve(self, referee: Referee, choice: Choice, /) -> Steps:
        first = choice.order == TakeInitiative(first=True)
        referee.world.first = self.team if first else referee.rules.enemy_of(self.team)
        text = f"The {referee.rules.teams[self.team]} chose to go {'first' if first else 'second'}."
        referee.game.announce("initiative", text, "MIN-INI-1")
        return None


class Casualty(Phase, tag="skirmish.casualty"):
    """MIN-SEQ-3."""

    title = "Casualty"
    automatic = True

    def begin(self, referee: Referee) -> Steps:
        fates = {unit.id: shots.fate(referee, unit, unit.hits) for unit in referee.units.values()}
        for unit in referee.units.values():
            unit.disrupted, unit.damaged = bool(unit.hits) or unit.shaken, unit.damaged or fates[unit.id] == "damaged"
            unit.hits, unit.shaken = 0, False
        fog.look(referee)
        doomed = [u for u in referee.units.values() if "destroyed" in (fates[u.id], fates.get(u.aboard or ""))]
        for name, there in groupby(sorted(doomed, key=lambda unit: unit.hex), lambda unit: unit.hex):
            _remove(referee, name, list(there))
        for plane in filter(referee.is_aircraft, referee.units.values()):
            plane.hex = ""
        fog.look(referee)
        return None


def _remove(referee: Referee, name: str, units: list[Piece]) -> None:
    """The enemy learns of those in its sight, and so never of a passenger (MIN-TRN-2, MIN-FOG-2)."""
    world, game = referee.world, referee.game
    for unit in units:
        chronicle.note_loss(referee, unit)
    for team in referee.rules.teams:
        own = [unit.card for unit in units if unit.team == team]
        seen = [unit.card for unit in units if unit.team != team and fog.forget(referee, unit)]
        world.lost[team] += own
        world.intelligence[team].kills += seen
        for words, cards in (("You lost", own), ("The enemy lost", seen)):
            if cards:
                game.tell(team, "casualty", f"{words} in {name}: {listed(cards)}.", zone=name, rule="MIN-SEQ-3")
    for unit in units:
        del world.units[unit.id]
        game.file(unit.team, DefensiveFire(unit.id, clear=True))


class CheckVictory(Step, tag="skirmish.check_victory"):
    def run(self, referee: Referee, /) -> Steps:
        game, teams, turn = referee.game, referee.rules.teams, referee.game.state.date.round
        standing = [team for team in teams if any(referee.card(unit).is_ground for unit in referee.of(team))]
        holding = [team for team in teams if referee.holders(team)]
        (least, _), (most, stronger) = sorted((referee.strength(team), team) for team in teams)
        if not standing:
            game.finish([], "A draw: both armies were wiped out.", "MIN-WIN-3")
        elif len(standing) == 1:
            game.finish(
                standing, f"The {teams[standing[0]]} won: the enemy has no soldier or vehicle left.", "MIN-WIN-3"
            )
        elif turn >= OBJECTIVE_TURN and len(holding) == 1:
            game.finish(holding, f"The {teams[holding[0]]} won by holding the objective.", "MIN-WIN-1")
        elif turn >= COST_TURN and most > least:
            game.finish([stronger], f"The {teams[stronger]} won with {most:g} points left to {least:g}.", "MIN-WIN-2")
        elif turn >= LAST_TURN:
            game.finish([], f"A draw: nobody had won after turn {LAST_TURN}.", "MIN-WIN-3")
        elif turn >= OBJECTIVE_TURN:
            game.announce("play_on", "Play on.", "MIN-FOG-8")
        return None
