"""The dice of a battle: opening fire, the subs' strike and each side's volley (CORE-BAT-2)."""

from blindplay.engine.agenda import Halt, Step, Steps, Throw
from blindplay.strategic.battle.casualties import SufferHits
from blindplay.strategic.battle.sides import (
    BattleStep,
    Role,
    current,
    has_destroyer,
    other,
    remove_casualties,
    sides,
    subs,
    unhurt,
)
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle, Shot, Volley
from blindplay.strategic.referee import Referee
from blindplay.strategic.turn import current_phase
from blindplay.strategic.units import Trait, Unit

AA_HITS_ON = 1


def strengths(referee: Referee, battle: Battle, role: Role, units: list[Unit]) -> dict[str, int]:
    if role == "defender":
        return {unit.id: referee.kind(unit).defence for unit in units}
    needs = {unit.id: battle.strength.get(unit.id, referee.kind(unit).attack) for unit in units}
    support = sum(referee.has(unit, Trait.SUPPORTS) for unit in units)
    for unit in [unit for unit in units if referee.has(unit, Trait.SUPPORTED)][:support]:  # CORE-BAT-4
        needs[unit.id] += 1
    return needs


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
            each = referee.kind(units[0]).dice
            throws.append(Throw(f"{referee.named(units)} at {needs}", len(units) * each, needs, each))
        return wait_for_dice(referee, self.name, throws)

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        side, _ = sides(battle, self.role)
        shots = [self._shoot(referee, battle, units, needs) for units, needs in self._groups(referee, battle)]
        if not shots:
            return None
        hits = sum(shot.hits for shot in shots)
        battle.volleys.append(Volley(battle.round, self.name, side.team, shots, hits))
        return [SufferHits(other(self.role), hits, list(ids(self._targets(referee, battle))))] if hits else None

    def _targets(self, referee: Referee, battle: Battle) -> list[Unit]:
        _, enemy = sides(battle, self.role)
        by_subs = all(referee.has(unit, Trait.SUBMERGES) for unit in referee.alive(self.units))
        return [unit for unit in unhurt(referee, enemy) if not (by_subs and referee.is_plane(unit))]  # CORE-SUB-1

    def _groups(self, referee: Referee, battle: Battle) -> list[tuple[list[Unit], int]]:
        """The units that roll together, each lot with the number that it needs."""
        units = referee.alive(self.units) if self._targets(referee, battle) else []
        needs = strengths(referee, battle, self.role, units)
        order = list(referee.rules.types)
        groups: dict[tuple[int, int, int], list[Unit]] = {}
        for unit in units:
            if needs[unit.id]:
                groups.setdefault((order.index(unit.type), -needs[unit.id], referee.kind(unit).dice), []).append(unit)
        return [(groups[key], needs[groups[key][0].id]) for key in sorted(groups)]

    def _shoot(self, referee: Referee, battle: Battle, units: list[Unit], needs: int) -> Shot:
        _, enemy = sides(battle, self.role)
        kind = referee.kind(units[0])
        purpose = f"{battle.zone}: {self.name}, {kind.name} at {needs}"
        real = referee.game.has_real_dice
        dice = referee.game.roll(purpose, len(units) * kind.dice)
        for unit in units:
            if unit.id not in battle.strength:
                referee.show_technology(unit, enemy.team, "attack" if self.role == "attacker" else "defence", "dice")
        hits = sum(min(dice[start : start + kind.dice]) <= needs for start in range(0, len(dice), kind.dice))
        return Shot(kind.name, needs, tuple(dice), hits, real, kind.dice)


class AntiAircraft(BattleStep, tag="anti_aircraft"):
    """One gun fires one die at each plane, type by type (CORE-AA-1, ED-AA-2)."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if not battle.gun:
            return None
        flying = {unit.type for unit in referee.alive(battle.attacker.units) if referee.is_plane(unit)}
        return [*(AimAtPlanes(name) for name in referee.rules.types if name in flying), RemoveCasualties()]


class AimAtPlanes(BattleStep, tag="aim_at_planes"):
    type: str

    def halt(self, referee: Referee, /) -> Halt | None:
        planes = self._planes(referee, current(referee))
        throw = Throw(f"at {AA_HITS_ON}, on {referee.named(planes)}", len(planes), AA_HITS_ON)
        return wait_for_dice(referee, "AA fire", [throw])

    def _planes(self, referee: Referee, battle: Battle) -> list[Unit]:
        return [unit for unit in referee.alive(battle.attacker.units) if unit.type == self.type]

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        planes = list(ids(self._planes(referee, battle)))
        real = referee.game.has_real_dice
        dice = referee.game.roll(f"{battle.zone}: AA fire at each {self.type}", len(planes))
        hits = sum(die <= AA_HITS_ON for die in dice)
        shot = Shot(referee.units[str(battle.gun)].type, AA_HITS_ON, tuple(dice), hits, real)
        battle.volleys.append(Volley(0, f"AA fire at {self.type}s", battle.defender.team, [shot], hits))
        return [SufferHits("attacker", hits, planes)] if hits else None


class Bombardment(BattleStep, tag="bombardment"):
    """Its victims do not fire back (CORE-AMPH-3, ED-AMPH-2)."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        for ship in referee.alive(battle.bombarding):
            referee.show_technology(ship, battle.defender.team, Trait.BOMBARDS)
        return [Fire("attacker", battle.bombarding, "Bombardment"), RemoveCasualties()]


class SubsStrike(BattleStep, tag="subs_strike"):
    """Both sides' subs fire first, every round (CORE-SUB-2, ED-SUB-2)."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        return [
            Fire("attacker", list(ids(subs(referee, battle, battle.attacker))), "Attacking subs strike"),
            Fire("defender", list(ids(subs(referee, battle, battle.defender))), "Defending subs strike"),
            SinkSurprised(),
        ]


class SinkSurprised(BattleStep, tag="sink_surprised"):
    """The subs' victims fire back only if their side has a destroyer (CORE-SUB-3)."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        for side in (battle.attacker, battle.defender):
            if not has_destroyer(referee, side):
                remove_casualties(referee, side)
        return None


def _volleys(referee: Referee, battle: Battle, role: Role) -> list[Step]:
    side, _ = sides(battle, role)
    struck = subs(referee, battle, side)
    units = [unit for unit in referee.alive(side.units) if unit not in struck]
    late_subs = [unit for unit in units if referee.has(unit, Trait.SUBMERGES)]
    name = f"{role.capitalize()} fires"
    # Subs go first because their hits can fall on fewer units, and as many hits as possible must count.
    return [Fire(role, list(ids(group)), name) for group in (late_subs, [u for u in units if u not in late_subs])]


class AttackerFires(BattleStep, tag="attacker_fires"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        return _volleys(referee, battle, "attacker")


class DefenderFires(BattleStep, tag="defender_fires"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        return _volleys(referee, battle, "defender")


class RemoveCasualties(BattleStep, tag="remove_casualties"):
    def fight(self, referee: Referee, battle: Battle) -> Steps:
        remove_casualties(referee, battle.attacker)
        remove_casualties(referee, battle.defender)
        return None
