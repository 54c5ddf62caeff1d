"""Rounds, turns and phases, from the set-up to victory."""

from typing import ClassVar

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.position import Turn
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait


class Phase(Step):
    """Every phase is a step and a part of the log, also when it has nothing to do (TURN-1)."""

    title: ClassVar[str]

    def run(self, referee: Referee, /) -> Steps:
        referee.game.start_phase(self.title)
        return self.begin(referee)

    def begin(self, referee: Referee) -> Steps:
        raise NotImplementedError


class SetUp(Step, tag="set_up"):
    def run(self, referee: Referee, /) -> Steps:
        for name, zone in referee.board.zones.items():
            for power, counts in zone.units.items():
                for type_name, count in counts.items():
                    for _ in range(count):
                        referee.create(type_name, power, name)
        referee.board_carriers()
        return None


class ShowSetUp(Step, tag="show_set_up"):
    """The set-up is public, as intelligence of that date (KNOW-1)."""

    def run(self, referee: Referee, /) -> Steps:
        for team in referee.rules.teams:
            for zone in referee.board.zones:
                enemies = referee.enemies(zone, team)
                if enemies or referee.is_hostile(zone, team):
                    referee.sight_exactly(team, zone, enemies, "set-up")
                if any(referee.has(unit, Trait.FACTORY) for unit in enemies):
                    referee.sight_factory(team, zone)
        return None


class PlayRound(Step, tag="round"):
    number: int = 1

    def run(self, referee: Referee, /) -> Steps:
        turns = [PlayTurn(self.number, power) for power in referee.rules.powers]
        return [*turns, *referee.game.flow("round_end"), PlayRound(self.number + 1)]


class PlayTurn(Step, tag="turn"):
    round: int
    power: str

    def run(self, referee: Referee, /) -> Steps:
        referee.game.start_turn(self.round, f"round {self.round}, {self.power}")
        world = referee.world
        world.moving, world.turn, world.taken = self.power, Turn(), {}
        for unit in referee.of(self.power):
            unit.refresh()
        return referee.game.flow("turn")


class CountCities(Step, tag="count_cities"):
    """Victory is checked only at the end of a round (CORE-WIN-1)."""

    def run(self, referee: Referee, /) -> Steps:
        for team, name in referee.rules.teams.items():
            if (held := referee.cities(team)) >= int(referee.rules.settings["victory.cities"]):
                referee.game.finish([team], f"The {name} won with {held} victory cities.", "CORE-WIN-1")
        return None
