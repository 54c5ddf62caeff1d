"""Which way odds are found: by a calculator that knows the game's battle, or else by fighting it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from blindplay.engine.packs import Edit, Flow, Pack, Slot, compose_flows
from blindplay.strategic.battle import course, fire, withdrawal
from blindplay.strategic.odds import exact, trial
from blindplay.strategic.odds.allowance import Allowance
from blindplay.strategic.odds.fight import Fight, Odds
from blindplay.strategic.units import UnitType


@dataclass(frozen=True)
class Calculator:
    flows: Mapping[str, Flow]
    """The steps that it stands for, `battle` from the line-up on. If a game's differ at all, it is not used."""
    calculate: Callable[[Fight, Allowance], Odds]

    def despite(self, *edits: Edit) -> "Calculator":
        """The same calculator, for flows that differ only by edits that leave the odds as they are."""
        return Calculator(compose_flows([Pack("calculated", flows=self.flows, edits=edits)]), self.calculate)


CALCULATORS = Slot[Calculator]("calculators of odds")
UNCALCULATED = Slot[Callable[[UnitType], bool]]("tests for unit types that fight in ways that no calculator knows")

# Not taken from the core's own flows: a step added there must not pass for one that is calculated.
CORE = Calculator(
    {
        "battle": [course.LineUp, fire.AntiAircraft, fire.Bombardment, course.NextRound],
        "battle_round": [
            fire.SubsStrike,
            fire.AttackerFires,
            fire.DefenderFires,
            fire.RemoveCasualties,
            withdrawal.AttackerDecides,
            withdrawal.DefenderSubmerges,
        ],
    },
    exact.calculate,
)


def odds(fight: Fight, share: float = 1, allowance: Allowance | None = None) -> Odds:
    """One question's fights calculate from one `allowance`. Sampling could use it all, so each has a `share`."""
    present = [fight.kind(unit) for unit in [*fight.attackers, *fight.defenders, *fight.bombarding]]
    usual = not any(is_unusual(kind) for is_unusual in fight.rules.added(UNCALCULATED) for kind in present)
    for calculator in [*fight.rules.added(CALCULATORS), CORE] if usual and fight.rounds is None else ():
        if all(trial.steps_for(fight, name) == steps for name, steps in calculator.flows.items()):
            return calculator.calculate(fight, allowance or Allowance())
    return trial.sample(fight, work=trial.MOST_WORK * share)
