"""The dice of a battle: opening fire, the subs' strike and each side's volley (CORE-BAT-2)."""

from collections.abc import Callable
from typing import NamedTuple

from blindplay.engine.agenda import Halt, Step, Steps, Throw
from blindplay.engine.packs import Slot
from blindplay.strategic.battle.casualties import Cap, SufferHits
from blindplay.strategic.battle.sides import (
    BattleStep,
    able_to_hit,
    blind_spots,
    current,
    gunners,
    has_destroyer,
    other,
    remove_casualties,
    sides,
    strikers,
    unhurt,
)
from blindplay.strategic.battle.tactics import Role, tactics
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle, Shot, Volley
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.turn import current_phase
from blindplay.strategic.units import Trait, Unit


class Hit(NamedTuple):
    shooter: Unit
    needs: int
    die: int


AIMS = Slot[Callable[[Referee, Role, Hit], Step | None]]("steps that place a hit, before its victims' owner chooses")


def attack_of(table: Table, unit: Unit) -> int:
    kind = table.kind(unit)
    cargo = table.cargo(unit) if Trait.ATTACKS_EMPTY in kind.traits else []
    return kind.attack if all(table.has(each, Trait.PASSENGER) for each in cargo) else 0


def strengths(referee: Referee, battle: Battle, role: Role, units: list[Unit]) -> dict[str, int]:
    if role == "defender":
        return {unit.id: referee.kind(unit).defence for unit in units}
    supported = ids(_support(referee, battle)[1])
    return {
        unit.id: 0
        if unit.id in battle.attacker.riders or referee.has(unit, Trait.DEFENCELESS)
        else battle.strength.get(unit.id, attack_of(referee, unit)) + (unit.id in supported)
        for unit in units
    }


def _support(referee: Referee, battle: Battle) -> tuple[list[Unit], list[Unit]]:
    """The attackers that give support, and those that get it (CORE-BAT-4)."""
    units = referee.alive(battle.attacker.units)
    givers = [unit for unit in units if referee.has(unit, Trait.SUPPORTS)]
    room = sum(referee.kind(unit).supports for unit in givers)
    return givers, [unit for unit in units if referee.has(unit, Trait.SUPPORTED)][:room] if room else []


def can_hit(referee: Referee, battle: Battle, role: Role, targets: list[Unit]) -> bool:
    able = referee.alive(able_to_hit(referee, *sides(battle, role), targets))
    return any(strengths(referee, battle, role, able).values())


def best_gun(table: Table, guns: list[Unit]) -> Unit:
    """The one that fires (CORE-AA-1)."""
    return max(guns, key=lambda gun: table.kind(gun).flak)


def wait_for_dice(referee: Referee, title: str, throws: list[Throw]) -> Halt | None:
    phase = current_phase(referee)
    if not (referee.game.state.real_dice and throws and phase and phase.fights):
        return None
    return Halt(f"{current(referee).zone}: {title}", referee.team, throws=throws)


class Fire(BattleStep, tag="fire"):
    role: Role
    units: list[str]
    name: str

    def halt(self, referee: Referee, /) -> Halt | None:
        throws = []
        for units, needs in self._groups(referee, current(referee)) if referee.game.state.real_dice else ():
            shots, each = referee.kind(units[0]).throw(attacking=self.role == "attacker")
            label = f"{referee.named(units)} at {needs}"
            throws.append(Throw(label, len(units) * shots * each, needs, each, referee.rules.dice))
        return wait_for_dice(referee, self.name, throws)

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        side, enemy = sides(battle, self.role)
        groups = self._groups(referee, battle)
        shots = [self._shoot(referee, battle, units, needs) for units, needs in groups]
        if not shots:
            return None
        givers, supported = _support(referee, battle)
        if len(supported) > len(givers) and supported[0].id in self.units:
            referee.show_technology(givers[0], enemy.team, "supports")
        hits = [hit for shot, (units, _) in zip(shots, groups, strict=True) for hit in _hits(units, shot)]
        battle.volleys.append(Volley(battle.round, self.name, side.team, shots, len(hits)))
        return self._land(referee, battle, hits) if hits else None

    def _land(self, referee: Referee, battle: Battle, hits: list[Hit]) -> list[Step]:
        """Aimed hits come first, and the owner chooses where the rest fall."""
        side, enemy = sides(battle, self.role)
        aimed, rest = [], []
        for hit in hits:
            if step := next(filter(None, (aim(referee, self.role, hit) for aim in referee.rules.added(AIMS))), None):
                aimed.append(step)
            else:
                rest.append(hit)
        caps = [
            Cap(sum(hit.shooter not in blind for hit in rest), safe)
            for blind, unseen in blind_spots(referee, side, enemy)
            if (safe := ids(unit for unit in unseen if unit.id not in enemy.doomed))
        ]
        suffered = SufferHits(other(self.role), len(rest), caps=[cap for cap in caps if cap.most < len(rest)])
        return [*aimed, suffered] if rest else aimed

    def _groups(self, referee: Referee, battle: Battle) -> list[tuple[list[Unit], int]]:
        """The units that roll together, each lot with the number that it needs."""
        side, enemy = sides(battle, self.role)
        idle = set(side.units).difference(able_to_hit(referee, side, enemy, targets := unhurt(referee, enemy)))
        units = referee.alive(unit for unit in self.units if targets and unit not in idle)
        needs = strengths(referee, battle, self.role, units)
        order = list(referee.rules.types)
        groups: dict[tuple[int, int, tuple[int, int]], list[Unit]] = {}
        for unit in units:
            if needs[unit.id]:
                throw = referee.kind(unit).throw(attacking=self.role == "attacker")
                groups.setdefault((order.index(unit.type), -needs[unit.id], throw), []).append(unit)
        return [(groups[key], needs[groups[key][0].id]) for key in sorted(groups)]

    def _shoot(self, referee: Referee, battle: Battle, units: list[Unit], needs: int) -> Shot:
        _, enemy = sides(battle, self.role)
        kind, attacking = referee.kind(units[0]), self.role == "attacker"
        shots, each = kind.throw(attacking=attacking)
        real = referee.game.has_real_dice
        purpose = f"{battle.zone}: {self.name}, {kind.name} at {needs}"
        dice = referee.game.roll(purpose, len(units) * shots * each, sides=referee.rules.dice)
        stats = ("attack", "dice", "shots") if attacking else ("defence", "defence_dice")
        for unit in units:
            if unit.id not in battle.strength:
                referee.show_technology(unit, enemy.team, *stats)
        hits = sum(min(dice[start : start + each]) <= needs for start in range(0, len(dice), each))
        return Shot(kind.name, needs, tuple(dice), hits, real, each)


def _hits(units: list[Unit], shot: Shot) -> list[Hit]:
    best = [min(shot.dice[start : start + shot.each]) for start in range(0, len(shot.dice), shot.each)]
    shots = len(best) // len(units)
    return [Hit(units[nth // shots], shot.needs, die) for nth, die in enumerate(best) if die <= shot.needs]


class AntiAircraft(BattleStep, tag="anti_aircraft"):
    """One gun fires one die at each plane (CORE-AA-1, ED-AA-2)."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        flying = {unit.type for unit in referee.alive(battle.attacker.units) if referee.is_plane(unit)}
        if not battle.gun or not flying:
            return None
        by_type = [AimAtPlanes(name) for name in referee.rules.types if name in flying]
        return [*(by_type if tactics(referee).flak_by_type else [AimAtPlanes()]), RemoveCasualties()]


class AimAtPlanes(BattleStep, tag="aim_at_planes"):
    type: str | None = None
    """With none, at all of them."""

    def halt(self, referee: Referee, /) -> Halt | None:
        battle = current(referee)
        planes, needs = self._planes(referee, battle), referee.kind(referee.units[str(battle.gun)]).flak
        throw = Throw(f"at {needs}, on {referee.named(planes)}", len(planes), needs, sides=referee.rules.dice)
        return wait_for_dice(referee, "AA fire", [throw])

    def _planes(self, referee: Referee, battle: Battle) -> list[Unit]:
        attackers = referee.alive(battle.attacker.units)
        return [unit for unit in attackers if referee.is_plane(unit) and self.type in (None, unit.type)]

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        planes, gun = list(ids(self._planes(referee, battle))), referee.units[str(battle.gun)]
        needs, target, real = referee.kind(gun).flak, self.type or "plane", referee.game.has_real_dice
        dice = referee.game.roll(f"{battle.zone}: AA fire at each {target}", len(planes), sides=referee.rules.dice)
        referee.show_technology(gun, battle.attacker.team, "flak")
        hits = sum(die <= needs for die in dice)
        shot = Shot(gun.type, needs, tuple(dice), hits, real)
        battle.volleys.append(Volley(0, f"AA fire at {target}s", battle.defender.team, [shot], hits))
        return [SufferHits("attacker", hits, planes)] if hits else None


class Bombardment(BattleStep, tag="bombardment"):
    """CORE-AMPH-3, ED-AMPH-2."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        for ship in referee.alive(battle.bombarding):
            referee.show_technology(ship, battle.defender.team, Trait.BOMBARDS)
        fire = Fire("attacker", battle.bombarding, "Bombardment")
        return [fire] if tactics(referee).bombarded_fire_back else [fire, RemoveCasualties()]


class SubsStrike(BattleStep, tag="subs_strike"):
    """Subs fire first, every round (CORE-SUB-2, ED-SUB-2)."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        strikes = [
            Fire("attacker", list(ids(strikers(referee, battle, "attacker"))), "Attacking subs strike"),
            Fire("defender", list(ids(strikers(referee, battle, "defender"))), "Defending subs strike"),
        ]
        return [*strikes, SinkSurprised()] if any(strike.units for strike in strikes) else None


class SinkSurprised(BattleStep, tag="sink_surprised"):
    """The subs' victims fire back only if their side has a destroyer (CORE-SUB-3)."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        for side in (battle.attacker, battle.defender):
            if not has_destroyer(referee, side):
                remove_casualties(referee, side)
        return None


def _the_rest_fire(referee: Referee, battle: Battle, role: Role) -> list[Step]:
    side, _ = sides(battle, role)
    ahead = [*strikers(referee, battle, role), *gunners(referee, battle, role)]
    units = [unit for unit in referee.alive(side.units) if unit not in ahead]
    return volleys(referee, battle, role, units, f"{role.capitalize()} fires")


def volleys(referee: Referee, battle: Battle, role: Role, units: list[Unit], name: str) -> list[Step]:
    """The fire of these units, in the lots after each of which casualties are picked (ED-BAT-1)."""
    match tactics(referee).volleys:
        case "whole":
            turns = dict.fromkeys(ids(units), 0)
        case "subs apart":  # and first, since their hits can fall on fewer units, and as many as possible must count
            turns = {unit.id: 0 if referee.has(unit, Trait.SUBMERGES) else 1 for unit in units}
        case "by number":
            turns = strengths(referee, battle, role, units)
    return [Fire(role, [unit for unit in turns if turns[unit] == turn], name) for turn in sorted(set(turns.values()))]


class AttackerFires(BattleStep, tag="attacker_fires"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        return _the_rest_fire(referee, battle, "attacker")


class DefenderFires(BattleStep, tag="defender_fires"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        return _the_rest_fire(referee, battle, "defender")


class RemoveCasualties(BattleStep, tag="remove_casualties"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        remove_casualties(referee, battle.attacker)
        remove_casualties(referee, battle.defender)
        return None
