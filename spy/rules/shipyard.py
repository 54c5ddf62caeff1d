"""Shipyard Combat: new ships launched beside the enemy (YARD-1, YARD-2)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.battle.course import defenders, engage
from blindplay.strategic.movement.stranding import DivertStranded
from blindplay.strategic.referee import Referee
from blindplay.strategic.turn import Phase
from blindplay.strategic.units import Trait, Unit
from spy.rules import tables
from spy.rules.meetings import meet
from spy.rules.subs.ambush import lie_in_wait
from spy.rules.subs.reactions import EndFollowing, Stalking, SubsNotice


class SubsWatchLaunch(Step, tag="blind.subs_watch_launch"):
    def run(self, referee: Referee, /) -> Steps:
        launched = referee.turn.launched
        zones = [zone for zone in sorted(launched) if any(map(referee.is_surface_ship, referee.alive(launched[zone])))]
        return [*(step for zone in zones for step in (SubsNotice(zone), AwaitShipyard(zone))), EndFollowing()]


class AwaitShipyard(Step, tag="blind.await_shipyard"):
    zone: str

    def run(self, referee: Referee, /) -> Steps:
        lie_in_wait(referee, self.zone)
        return None


class ShipyardCombat(Phase, tag="blind.shipyard_combat"):
    title = "Shipyard Combat"
    automatic = fights = True

    def begin(self, referee: Referee) -> Steps:
        return [*(FightAtYard(zone) for zone in sorted(referee.turn.launched)), DivertStranded()]


class FightAtYard(Step, tag="blind.fight_at_yard"):
    """Against each enemy team in turn, for as long as a new ship is afloat."""

    zone: str
    met: tuple[str, ...] = ()

    def run(self, referee: Referee, /) -> Steps:
        ambushes = referee.game.record(Stalking).ambushes
        enemies = [*referee.enemy_fleet(self.zone, referee.team), *referee.alive(ambushes.get(self.zone, []))]
        teams = [team for team in referee.teams_of(enemies) if team not in self.met]
        ships = [ship for ship in referee.alive(referee.turn.launched[self.zone]) if ship.zone == self.zone]
        if not (teams and ships):
            ambushes.pop(self.zone, None)
            return None
        fight = self._fight(referee, ships, [unit for unit in enemies if referee.team_of(unit) == teams[0]])
        return [*fight, *[FightAtYard(self.zone, (*self.met, teams[0]))] * (len(teams) > 1)]

    def _fight(self, referee: Referee, ships: list[Unit], foes: list[Unit]) -> list[Step]:
        if all(referee.has(foe, Trait.DEFENCELESS) for foe in foes):  # MEET-3
            if any(map(referee.is_surface_ship, ships)):
                meet(referee, self.zone)
            return referee.game.flow("voyages_end")
        defending = defenders(referee, self.zone, referee.team, referee.team_of(foes[0]))
        battle = engage(referee, self.zone, "Shipyard fight", ships, defending, referee.team_of(foes[0]))
        battle.strength = {s.id: tables.shipyard_attack(referee.kind(s)) for s in ships}
        return referee.game.flow("battle")
