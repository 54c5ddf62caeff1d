"""Ambushes, and hidden subs joining battles (SUB-7, SUB-12)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.battle.combat import AttackFleet, sits_out
from blindplay.strategic.battle.course import defenders, engage
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.movement.sailing import FleetStep, stop
from blindplay.strategic.position import Battle, Voyage
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Unit
from spy.rules import stories
from spy.rules.meetings import is_blocked
from spy.rules.subs.detection import subs_among
from spy.rules.subs.reactions import Stalking, SubsNotice, lies_low, lurking
from spy.rules.subs.standing import orders_for


class SubsMeetFleet(FleetStep, tag="blind.subs_meet_fleet"):
    """Subs do not notice subs, and a retreat draws no ambush (CONTACT-6)."""

    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        if voyage.retreat or not any(map(referee.is_surface_ship, ships)):
            return None
        return [SubsNotice(voyage.zone), SpringAmbush(self.index)]


def lie_in_wait(referee: Referee, zone: str) -> bool:
    """Add the subs that have just chosen to attack to the zone's ambush. Says whether there were any."""
    stalking = referee.game.record(Stalking)
    subs, stalking.attacking = stalking.attacking, []
    if subs:
        stalking.ambushes[zone] = list(dict.fromkeys([*stalking.ambushes.get(zone, []), *subs]))
    return bool(subs)


class SpringAmbush(FleetStep, tag="blind.spring_ambush"):
    def meet(self, referee: Referee, voyage: Voyage, ships: list[Unit]) -> Steps:
        for sub in referee.game.record(Stalking).attacking:
            referee.turn.ambushed.setdefault(sub, []).extend(voyage.ships)
        if not lie_in_wait(referee, voyage.zone):
            _note_passage(referee, voyage, ships)
            return None
        stop(referee, voyage, "SUB-7")
        if referee.turn.moves.mode != "combat":
            return _ambush(referee, voyage.zone)
        if voyage.zone not in referee.turn.attacks:
            referee.turn.attacks.append(voyage.zone)
        return None


def _note_passage(referee: Referee, voyage: Voyage, ships: list[Unit]) -> None:
    """Not where a battle may yet bring the subs up."""
    zone, subs = voyage.zone, lurking(referee, voyage.zone)
    if not subs or referee.enemy_fleet(zone, referee.team) or zone in referee.game.record(Stalking).ambushes:
        return
    cargo = [unit for ship in ships for unit in referee.cargo(ship)]
    fleet = referee.named(ships) + (f", with {referee.named(cargo)} aboard" if cargo else "")
    verb = "stopped right above" if voyage.arrived else "sailed right over"
    text = f"A fleet of {referee.power} {verb} {referee.named(subs)} in {zone}: {fleet}."
    referee.game.note(text, stories.OVER_A_SUB, referee.team, zone, stories.stake(referee, [*ships, *cargo]))


class FightHeldAmbush(Step, tag="blind.fight_held_ambush"):
    """If the mover attacks a fleet there, the subs join that as defenders instead."""

    zone: str

    def run(self, referee: Referee, /) -> Steps:
        ordered = any(Mark.ATTACKING in unit.marks for unit in referee.of(referee.power) if unit.zone == self.zone)
        attacks = is_blocked(referee, self.zone, referee.team) or (
            ordered and referee.enemy_fleet(self.zone, referee.team)
        )
        if not attacks:
            return _ambush(referee, self.zone)
        waiting = referee.alive(referee.game.record(Stalking).ambushes.get(self.zone, []))
        crowded = len(referee.teams_of([*waiting, *referee.enemy_fleet(self.zone, referee.team)])) > 1
        return [AttackFleet(self.zone), *[NextAmbush(self.zone)] * crowded]


class NextAmbush(Step, tag="blind.next_ambush"):
    """A third team's subs join no battle of two others, and strike at what it leaves of the mover's fleet."""

    zone: str

    def run(self, referee: Referee, /) -> Steps:
        if any(map(referee.is_surface_ship, referee.forces(self.zone, referee.team))):
            return _ambush(referee, self.zone)
        referee.game.record(Stalking).ambushes.pop(self.zone, None)
        return None


def _spring(referee: Referee, zone: str, teams: tuple[str, ...]) -> list[Unit]:
    """Take these teams' subs out of the zone's ambush."""
    ambushes = referee.game.record(Stalking).ambushes
    waiting = referee.alive(ambushes.pop(zone, []))
    if others := [sub.id for sub in waiting if referee.team_of(sub) not in teams]:
        ambushes[zone] = others
    return [sub for sub in waiting if referee.team_of(sub) in teams]


def _ambush(referee: Referee, zone: str) -> Steps:
    teams = referee.teams_of(referee.alive(referee.game.record(Stalking).ambushes.get(zone, [])))
    subs = _spring(referee, zone, tuple(teams[:1]))
    if not subs:
        return None
    battle = engage(referee, zone, "Ambush", subs, defenders(referee, zone, teams[0], referee.team), referee.team)
    battle.break_off = {sub.id: orders_for(referee, sub).rounds for sub in subs}
    return [*referee.game.flow("battle"), *[NextAmbush(zone)] * (len(teams) > 1)]


class SubsJoin(BattleStep, tag="blind.subs_join"):
    """Unless ordered to lie low. The moving power's own attack with it, if nothing bars them."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        ambushers = [sub.id for sub in _spring(referee, battle.zone, (battle.attacker.team, battle.defender.team))]
        for sub in subs_among(referee, referee.at(battle.zone)):
            sent = sub.id in ambushers or (sub.power == referee.power and Mark.ATTACKING in sub.marks)
            if not sent and not self.volunteers(referee, battle, sub):
                continue
            if referee.team_of(sub) == battle.defender.team:
                battle.defender.units.append(sub.id)
            elif sub.power == referee.power and not sits_out(sub) and sub.id not in battle.attacker.units:
                battle.attacker.units.append(sub.id)
        return None

    def volunteers(self, referee: Referee, battle: Battle, sub: Unit) -> bool:
        return not lies_low(referee, sub)
