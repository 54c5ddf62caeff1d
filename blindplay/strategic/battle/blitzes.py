"""Blitzes through land that stops no tank, but is not to be had without a roll of the dice."""

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.battle.combat import attackers
from blindplay.strategic.battle.course import defenders, engage
from blindplay.strategic.battle.works import is_perilous
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Unit


def _blitzers(referee: Referee, zone: str) -> list[Unit]:
    crossed = referee.alive(march.unit for march in referee.turn.moves.marches if zone in march.path[1:-1])
    return [unit for unit in crossed if unit.zone != zone]


def driven_through(referee: Referee) -> list[str]:
    """The land that tanks have crossed and left again in this move, whoever holds it for now."""
    crossed = {zone for march in referee.turn.moves.marches for zone in march.path[1:-1]}
    return [zone for zone in sorted(crossed) if _blitzers(referee, zone)]


class RunTheGauntlet(Step, tag="run_the_gauntlet"):
    """Before the contacts are found, so that a tank that is lost on its way attacks nothing beyond."""

    def run(self, referee: Referee, /) -> Steps:
        return [Gauntlet(zone) for zone in driven_through(referee)]


class Gauntlet(Step, tag="gauntlet"):
    """Troops that stop in the territory go in with the tanks, since it is one attack."""

    zone: str

    def run(self, referee: Referee, /) -> Steps:
        tanks = _blitzers(referee, self.zone)
        open_land = referee.is_hostile(self.zone, referee.team) and not defenders(referee, self.zone, referee.team)
        if not (tanks and open_land and is_perilous(referee, self.zone, tanks)):
            return None
        troops = [*tanks, *filter(referee.is_land_unit, attackers(referee, self.zone))]
        engage(referee, self.zone, "Blitz", troops, [], referee.rules.team_of[referee.world.owners[self.zone]])
        return referee.game.flow("battle")
