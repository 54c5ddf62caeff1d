"""The course of one battle, from the line-up through its rounds to what each side learns."""

from collections import Counter

import msgspec

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.knowledge import Sighting
from blindplay.strategic.battle.account import account
from blindplay.strategic.battle.capture import capture
from blindplay.strategic.battle.fire import RemoveCasualties, can_hit
from blindplay.strategic.battle.sides import BattleStep, sides
from blindplay.strategic.battle.works import holds_out
from blindplay.strategic.movement.sailing import Advance, PassHazards, cross
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle, Side, SideAccount, Voyage
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit


def defenders(referee: Referee, zone: str, attacking_team: str, foe: str | None = None) -> list[Unit]:
    """All that an attack meets, hidden subs aside. Planes back from scouting ride as cargo (SCOUT-2)."""
    return [
        unit
        for unit in (referee.forces(zone, foe) if foe else referee.enemies(zone, attacking_team))
        if (referee.is_combatant(unit) or holds_out(referee, unit)) and not referee.has(unit, Trait.HIDDEN)
        if not (unit.power == referee.power and referee.is_plane(unit) and Mark.IDLE in unit.marks)
    ]


def engage(referee: Referee, zone: str, title: str, attackers: list[Unit], defending: list[Unit], foe: str) -> Battle:
    """Line up a battle against the team `foe`; the flow `battle` then fights it."""
    attacker = Side(referee.team_of(attackers[0]), list(ids(attackers)))
    referee.world.battle = Battle(zone=zone, title=title, attacker=attacker, defender=Side(foe, list(ids(defending))))
    return referee.world.battle


def is_over(referee: Referee, battle: Battle) -> bool:
    """Between rounds: a side is gone or has ended it, its rounds are up, or neither can hit the other (CORE-BAT-5)."""
    if battle.ending or battle.round == battle.last_round:
        return True
    attackers, defending = referee.alive(battle.attacker.units), referee.alive(battle.defender.units)
    return not (can_hit(referee, battle, "attacker", defending) or can_hit(referee, battle, "defender", attackers))


def is_way_out(referee: Referee, zone: str, team: str) -> bool:
    """Judged on what the team knows: under fog, a fleet that none of its ships is beside does not count (CONTACT-6)."""
    if referee.board.is_land(zone):
        return referee.is_friendly(zone, team)
    if referee.game.rules.fog:
        # A fleet alongside is sure to block only if every ship that can be seen does.
        blocked = zone in referee.contacts(team) and not referee.rules.harmless_ships()
    else:
        departures = referee.world.battle.departures if referee.world.battle else {}
        on_the_way = [sub for sub in referee.alive(departures) if departures[sub.id] == zone]
        blocked = any(referee.blocks(ship) and referee.team_of(ship) != team for ship in referee.at(zone) + on_the_way)
    return not blocked and zone not in (*referee.turn.fought, *referee.turn.attacks)


class LineUp(BattleStep, tag="line_up"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        battle.attacker.began = referee.stacks(referee.alive(battle.attacker.units))
        battle.defender.began = referee.stacks(referee.alive(battle.defender.units))
        referee.game.note(f"{battle.title} in {battle.zone}")
        return None


class NextRound(BattleStep, tag="next_round"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if is_over(referee, battle):
            return [RemoveCasualties(), Conclude()]
        battle.round += 1
        return [*referee.game.flow("battle_round"), *referee.game.flow("after_round"), self]


class Conclude(BattleStep, tag="conclude"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        attackers = referee.alive(battle.attacker.units)
        takes = not battle.defender.units and any(map(referee.is_land_unit, attackers))
        for side in (battle.attacker, battle.defender):
            for unit in referee.alive([*side.units, *side.withdrawn]):
                if referee.is_combatant(unit):
                    unit.damage = 0  # ED-BB-1
                fought_in_combat = unit.power == referee.power and referee.turn.moves.mode == "combat"
                if fought_in_combat and not referee.is_plane(unit) and not referee.has(unit, Trait.HIDDEN):
                    unit.mark(Mark.DONE)  # CORE-MOVE-2
        self._report(referee, battle, takes)
        referee.world.battle = None
        if takes:
            capture(referee, battle.zone)
        return [*_depart(referee, battle), *_retreat(referee, battle)]

    def _report(self, referee: Referee, battle: Battle, takes: bool) -> None:
        told = account(referee, battle, *_outcome(battle, takes))
        losses = (
            f"the {referee.rules.sides[side.team]} lost {_losses(referee, side)}"
            for side in (told.attacker, told.defender)
        )
        text = f"{battle.title} in {battle.zone}: {told.outcome} In all, {' and '.join(losses)}."
        for side, enemy in (sides(battle, "attacker"), sides(battle, "defender")):
            gone = [*battle.retreated, *battle.departures, *battle.bound_for]
            left = [unit for unit in [*enemy.units, *enemy.withdrawn] if unit not in gone]
            pieces = [battle.gun or "", *battle.works] if side is battle.attacker else []
            seen = [unit for unit in referee.alive(dict.fromkeys(left + pieces)) if unit.zone == battle.zone]
            seen = [unit for unit in seen if unit.aboard not in battle.bound_for]
            if not enemy.partial:
                referee.sight_exactly(side.team, battle.zone, seen, "battle", enemy.team)
            elif seen:
                words = f"Survived the {battle.title.lower()}: {referee.named(seen)}."
                referee.game.sight(
                    side.team, Sighting(battle.zone, "contact", "battle", referee.game.state.date, (), words)
                )
            detail = msgspec.to_builtins(told)
            referee.game.tell(side.team, "battle", text, kind="battle", zone=battle.zone, rule=told.rule, detail=detail)


def _losses(referee: Referee, side: SideAccount) -> str:
    lost: Counter[str] = Counter()
    for stacks, sign in ((side.began, 1), (side.left, -1)):
        for stack in stacks:
            lost[stack.type] += sign * stack.count
    return referee.listed(+lost) or "nothing"


def _outcome(battle: Battle, takes: bool) -> tuple[str, str]:
    """In words, with its rule."""
    attacker, defender = battle.attacker, battle.defender
    leave, rule = ("withdraw", "ED-SUB-3") if battle.departures else ("submerge", "CORE-SUB-4")
    if takes:
        return "the attacker takes the territory.", "CORE-CAP-1"
    if battle.ending:
        return battle.ending.words, battle.ending.rule
    if battle.abandoned:
        return "the attacker retreats.", "CORE-RET-1"
    if not attacker.units and any(unit not in battle.retreated for unit in attacker.withdrawn):
        return f"the attacking subs {leave}." if defender.units else "no defender is left.", rule
    if not defender.units and defender.withdrawn:
        return f"the defending subs {leave}.", rule
    if attacker.units and defender.units and battle.round == battle.last_round:
        return f"it ends after round {battle.round}.", battle.limited_by
    if attacker.units and defender.units:
        return "neither side can hit the other.", "CORE-BAT-5"
    if defender.units:
        return "the defender holds.", "CORE-BAT-2"
    if battle.works and not defender.began:
        return "no land unit gets through to take it.", "CORE-CAP-1"
    if not defender.began:
        return "only AA fire met the planes.", "CORE-AA-1"
    return "no defender is left." if attacker.units else "both sides are destroyed.", "CORE-BAT-2"


def _depart(referee: Referee, battle: Battle) -> list[Step]:
    """Subs that withdrew reach their zones, and are no longer part of any voyage."""
    for voyage in referee.turn.moves.voyages:
        voyage.ships = [ship for ship in voyage.ships if ship not in battle.departures]
    steps = []
    for zone in sorted(set(battle.departures.values())):
        leaving = referee.alive(sub for sub, bound_for in battle.departures.items() if bound_for == zone)
        for team in referee.teams_of(leaving):
            if own := cross(referee, [sub for sub in leaving if referee.team_of(sub) == team], zone, cost=0):
                for sub in own:
                    if sub.power == referee.power:
                        sub.mark(Mark.RETREATED)
                text = f"Withdrawn from {battle.zone} to {zone}: {referee.named(own)}."
                referee.game.tell(team, "withdrawn", text, zone=battle.zone, rule="ED-SUB-3")
            steps += referee.game.flow("ships_withdrawn", ships=list(ids(own)))
    return steps


def _retreat(referee: Referee, battle: Battle) -> list[Step]:
    """Planes stay aloft over the zone, to land with the rest after combat (CORE-RET-2)."""
    ways = dict.fromkeys(battle.retreated, battle.retreat_to) if battle.retreat_to else battle.bound_for
    steps = []
    for zone in sorted(set(ways.values())):
        leaving = [unit for unit in referee.alive(ways) if ways[unit.id] == zone and not referee.is_plane(unit)]
        if referee.board.is_land(battle.zone):
            for unit in leaving:
                referee.shift(unit, zone, cost=0)
        elif leaving and referee.team_of(leaving[0]) != referee.team:
            steps += referee.game.flow("ships_withdrawn", ships=list(ids(cross(referee, leaving, zone, cost=0))))
        else:
            steps += _sail_back(referee, leaving, [battle.zone, zone])
    return steps


def _sail_back(referee: Referee, ships: list[Unit], route: list[str]) -> list[Step]:
    for ship in ships:
        ship.mark(Mark.RETREATED)
    voyages = referee.turn.moves.voyages
    voyages.append(Voyage(list(ids(ships)), route, retreat=True))
    index, flow = len(voyages) - 1, referee.game.flow
    return [PassHazards([index]), Advance(index), *flow("enter_zone", index=index), *flow("voyages_end")]
