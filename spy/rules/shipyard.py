"""Shipyard Combat: new ships launched beside the enemy (YARD-1, YARD-2)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.battle.course import defenders, engage
from blindplay.strategic.movement.stranding import DivertStranded
from blindplay.strategic.referee import Referee
from blindplay.strategic.turn import Phase
from blindplay.strategic.units import Trait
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
    zone: str

    def run(self, referee: Referee, /) -> Steps:
        ambushers = referee.alive(referee.game.record(Stalking).ambushes.get(self.zone, []))
        foes = referee.enemy_fleet(self.zone, referee.team) or ambushers
        if not foes:
            return None
        ships = referee.alive(referee.turn.launched[self.zone])
        if not ambushers and all(referee.has(foe, Trait.DEFENCELESS) for foe in foes):  # MEET-3
            if any(map(referee.is_surface_ship, ships)):
                meet(referee, self.zone)
            return referee.game.flow("voyages_end")
        defending = defenders(referee, self.zone, referee.team)
        battle = engage(referee, self.zone, "Shipyard fight", ships, defending, referee.team_of(foes[0]))
        battle.strength = {s.id: tables.shipyard_attack(referee.kind(s)) for s in ships}
        return referee.game.flow("battle")
