"""Classic is won by capitals, or by the Axis's income (CLA-WIN-1)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.goals import Goal
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook

CAPITALS_TO_WIN = 2
INCOME_TO_WIN = {"axis": 84}


def _capitals(rules: Rulebook, team: str) -> Goal:
    zones = tuple(
        power.capital for power in rules.powers.values() if power.capital and power.team != team and power.has_turn
    )
    need = min(CAPITALS_TO_WIN, len(zones)) or 1
    text = f"Hold {need} enemy capitals, and all your own, when a round ends."
    return Goal(team=team, title="Enemy capitals", text=text, rule="CLA-WIN-1", zones=zones, need=need, proviso=True)


def _income(rules: Rulebook, team: str) -> Goal:
    zones, need = tuple(name for name, zone in rules.board.zones.items() if zone.value), INCOME_TO_WIN[team]
    text = f"Hold land worth {need} IPCs when a round ends."
    return Goal(team=team, title="Combined income", text=text, rule="CLA-WIN-1", zones=zones, need=need, by_value=True)


def ways_to_win(rules: Rulebook) -> Iterator[Goal]:
    if rules.scenario.victory:
        return
    yield from (_capitals(rules, team) for team in rules.teams)
    yield from (_income(rules, team) for team in rules.teams if team in INCOME_TO_WIN)


class JudgeVictory(Step, tag="classic.judge_victory"):
    def run(self, referee: Referee, /) -> Steps:
        for goal in ways_to_win(referee.rules):
            secure = all(map(referee.holds_capital, referee.rules.powers_of(goal.team)))
            held = goal.held(referee)
            if held >= goal.need and (secure or not goal.proviso) and referee.game.plays(goal.team):
                prize = f"an income of {held} IPCs" if goal.by_value else f"{held} enemy capitals"
                referee.game.finish([goal.team], f"The {referee.rules.teams[goal.team]} won with {prize}.", goal.rule)
        return None
