"""Transports with nothing to defend them (ANN-TRN-1, ANN-TRN-2)."""

from typing import ClassVar

from blindplay.engine.agenda import Steps
from blindplay.engine.prompts import Option
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.casualties import take_hits
from blindplay.strategic.battle.fire import can_hit
from blindplay.strategic.battle.sides import BattleStep, remove_casualties
from blindplay.strategic.battle.withdrawal import FightOn, PressOn
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle, Volley
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Trait


class SinkDefenceless(BattleStep, tag="anniversary.sink_defenceless"):
    """Once they are the only targets, and their side cannot hit back. A short battle is left to the dice."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        defenders = referee.alive(battle.defender.units)
        prey = [unit for unit in defenders if referee.has(unit, Trait.DEFENCELESS)]
        if (
            prey
            and not (battle.last_round or battle.ending)
            and can_hit(referee, battle, "attacker", prey)
            and not can_hit(referee, battle, "attacker", [unit for unit in defenders if unit not in prey])
            and not can_hit(referee, battle, "defender", referee.alive(battle.attacker.units))
        ):
            battle.volleys.append(Volley(battle.round, "Sunk without dice", battle.attacker.team, [], len(prey)))
            take_hits(referee, battle, "defender", ids(prey))
            remove_casualties(referee, battle.defender)
        return None


class StandOff(BattleStep, tag="anniversary.stand_off"):
    """The battle is over if transports face only transports, but the attacker may still retreat."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        ours, theirs = referee.alive(battle.attacker.units), referee.alive(battle.defender.units)
        unarmed = ours and theirs and all(referee.has(unit, Trait.DEFENCELESS) for unit in ours + theirs)
        return [StayOrRetreat(referee.team, battle.retreats, False, [])] if unarmed and battle.may_retreat else None


class StayOrRetreat(PressOn, tag="anniversary.stay_or_retreat"):
    title: ClassVar[str] = "Stay or Retreat?"
    after_a_round: ClassVar[bool] = False

    def fights(self, rules: Rulebook, view: AnyView) -> list[Option]:
        return [Option("Stay", [FightOn()])]
