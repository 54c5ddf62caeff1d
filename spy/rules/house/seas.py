"""Shared seas under fog: what fleets see of each other, and what hidden subs may stay out of (NAV-FOG-1 to 5)."""

from collections import Counter
from collections.abc import Iterator, Mapping

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Seen
from blindplay.engine.packs import Pack, after, before, replace
from blindplay.engine.prompts import Option
from blindplay.strategic.battle.combat import attack, attackers
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.house.naval import interception, shared_seas
from blindplay.strategic.house.naval.disengaging import LIVE
from blindplay.strategic.house.naval.interceptors import LOOKOUTS, STAYS_OUT, by_standing_order, warships
from blindplay.strategic.house.naval.sea_orders import Intercepting, Joining
from blindplay.strategic.movement.orders import Attack
from blindplay.strategic.movement.plan import PROPOSERS, MovePlan
from blindplay.strategic.open_play import FOG
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit, tally
from spy.rules import meetings, opening
from spy.rules.marks import REPORTED
from spy.rules.reports import banded, banded_report, on_the_surface
from spy.rules.subs import ambush, reactions
from spy.rules.subs.detection import subs_among

# What fleets see


def exchange_reports(referee: Referee, zone: str, newcomers: str, passing: Mapping[str, str]) -> None:
    """Both sides get a Good report, with no subs or cargo under any setting (NAV-FOG-4)."""
    for team in (newcomers, *referee.teams_of(referee.enemy_fleet(zone, newcomers))):
        seen = {unit.id: unit.type for unit in on_the_surface(referee, team, zone)}
        types = ({**passing, **seen} if team != newcomers else seen).values()
        afloat = Counter(name for name in types if referee.rules.types[name].domain != "land")
        banded_report(referee, team, zone, "good", "meeting", afloat)


class MeetAfterOpening(Step, tag="blind.meet_after_opening"):
    def run(self, referee: Referee, /) -> Steps:
        if referee.rules.settings["blind.opening"] == "on":
            for zone, teams in meetings.fleets(referee).items():
                exchange_reports(referee, zone, teams[0], {})
        return None


class MeetInBattle(BattleStep, tag="blind.meet_in_battle"):
    """An interception shows only those who fight, so the fleets report on each other afresh afterwards."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        afloat = any(map(referee.is_surface_ship, referee.alive(battle.defender.units)))
        if battle.interception and afloat and referee.enemy_fleet(battle.zone, referee.team):
            referee.game.record(meetings.Standoffs).entered.append(battle.zone)
        return None


def good_look(referee: Referee, team: str, ships: list[Unit]) -> tuple[Seen, ...]:
    """A Good report, made exact where a battle has just shown these very ships (NAV-FOG-3)."""
    fleet = list(filter(referee.is_surface_ship, ships))
    planes = (plane for ship in fleet for plane in referee.cargo(ship) if referee.needs_deck(plane))
    bands = banded(referee, "good", tally([*fleet, *planes]))
    if not fleet or fleet[0].zone not in referee.turn.moves.settled:
        return bands
    counted: Counter[str] = Counter()
    for sighting in (
        referee.game.state.teams[team].sightings.get(fleet[0].zone, []) if team in referee.rules.teams else ()
    ):
        if sighting.grade == "exact" and sighting.date == referee.game.state.date:
            counted.update(seen.type for seen in sighting.units for _ in range(seen.low))
    return tuple(Seen(each.type, max(each.low, counted[each.type]), each.high) for each in bands)


# Hidden subs


def stays_out(referee: Referee, ship: Unit, enemies: list[Unit]) -> bool:
    """It lies low or, in the enemy's turn, has reported (SUB-5) or has ambushed these ships (NAV-FOG-5)."""
    if not referee.has(ship, Trait.HIDDEN):
        return False
    spent = REPORTED in ship.marks or not set(ids(enemies)).isdisjoint(referee.turn.ambushed.get(ship.id, ()))
    return reactions.lies_low(referee, ship) or (spent and referee.team_of(ship) != referee.team)


def waits_to_intercept(referee: Referee, sub: Unit) -> bool:
    return Intercepting in referee.rules.orders and Joining.of(referee, sub.power, sub.zone).when != "never"


class SubsJoinIfOrdered(ambush.SubsJoin, tag="blind.subs_join_if_ordered"):
    """An attack also engages the subs that have been detected. An interception has its sides already."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        return None if battle.interception else super().fight(referee, battle)

    def volunteers(self, referee: Referee, battle: Battle, sub: Unit) -> bool:
        team = referee.team_of(sub)
        defends = team == battle.defender.team
        if defends and sub.id in referee.turn.detected:
            return True
        enemies = referee.alive((battle.attacker if defends else battle.defender).units)
        ships = [*(ship for ship in warships(referee, battle.zone, team, []) if ship is not sub), sub]
        return not reactions.lies_low(referee, sub) and sub in by_standing_order(referee, battle.zone, ships, enemies)


def _quarry(referee: Referee, zone: str) -> list[Unit]:
    """Detected subs with no fleet beside them, where an attack has been ordered."""
    if referee.enemy_fleet(zone, referee.team) or all(Mark.ATTACKING not in u.marks for u in attackers(referee, zone)):
        return []
    return [sub for sub in subs_among(referee, referee.enemies(zone, referee.team)) if sub.id in referee.turn.detected]


class FindDetectedSubs(Step, tag="blind.find_detected_subs"):
    def run(self, referee: Referee, /) -> Steps:
        zones = {sub.zone for sub in referee.alive(referee.turn.detected)}.difference(referee.turn.attacks)
        referee.turn.attacks += [zone for zone in sorted(zones) if _quarry(referee, zone)]
        return None


class AttackDetectedSubs(Step, tag="blind.attack_detected_subs"):
    """One team's at a time, for as long as the attacker wins or keeps a surface ship there."""

    zone: str
    fought: tuple[str, ...] = ()

    def run(self, referee: Referee, /) -> Steps:
        teams = referee.teams_of(_quarry(referee, self.zone))
        foes = [team for team in teams if team not in self.fought]
        unbeaten = len(foes) < len(teams)
        if not foes or (unbeaten and not any(map(referee.is_surface_ship, attackers(referee, self.zone)))):
            return None
        attack(referee, self.zone, "Sea battle", foes[0])
        then = [AttackDetectedSubs(self.zone, (*self.fought, foes[0]))] * (len(foes) > 1)
        return [*referee.game.flow("battle"), *then]


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    zone = units[0].zone
    if plan.combat and not via and zone not in plan.start.contacts:
        marked = (each for each in plan.view.sightings if (each.zone, each.date) == (zone, plan.view.date))
        if any(each.grade == "contact" and each.units for each in marked):
            fighting = [unit for unit in units if not plan.is_land_unit(unit) and plan.kind(unit).hits]
            yield Option("Attack the subs found here", [Attack(ids(fighting or units))], zone)


PACKS = [
    Pack(
        "blind.nav.shared_seas",
        when={FOG.name: "on", shared_seas.PACK.name: "on"},
        orders=[Joining],
        edits=[
            after("game", opening.OpeningRound, MeetAfterOpening),
            after("combat", shared_seas.StandDown, FindDetectedSubs),
            before("sea_battle", ambush.FightHeldAmbush, AttackDetectedSubs),
            replace("battle", ambush.SubsJoin, SubsJoinIfOrdered, MeetInBattle),
        ],
        adds=[
            meetings.INTRODUCTIONS.add(exchange_reports),
            LOOKOUTS.add(good_look),
            STAYS_OUT.add(stays_out),
            reactions.SILENT.add(waits_to_intercept),
            LIVE.add(lambda rules: rules.settings["blind.reactions"] == "live"),
            PROPOSERS.add(propose),
        ],
    ),
    # It brings only its rules in words.
    Pack("blind.nav.interception", when={FOG.name: "on", interception.PACK.name: "on"}),
]
