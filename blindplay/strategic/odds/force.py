"""Every state that one side of a battle can come to, with what it can do in each."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from blindplay.engine.errors import Malformed
from blindplay.strategic.battle.fire import AA_HITS_ON
from blindplay.strategic.battle.sides import Role
from blindplay.strategic.odds.allowance import TOO_MIXED, Allowance
from blindplay.strategic.odds.fight import Fight
from blindplay.strategic.units import Trait, Unit

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]

SIDES = 6
MOST_STATES = 8000
STATE = 30
"""The work of finding and describing one."""


class Force:
    """A state is the set of hits that the side can still take: bits in the order of loss, so a hit clears the lowest.

    States are numbered from the strongest, so a battle only ever moves on to higher numbers.
    """

    def __init__(self, fight: Fight, role: Role, allowance: Allowance) -> None:
        attacking = role == "attacker"
        units = fight.attackers if attacking else fight.defenders
        kinds = [fight.kind(unit) for unit in units]
        free = [unit for unit in units for _ in range(fight.kind(unit).hits - unit.damage - 1)]
        self._fight, self._hits = fight, [*free, *units]

        opening = self._after_opening_fire(attacking)
        faces_subs = any(
            fight.has(unit, Trait.SUBMERGES) for unit in (fight.defenders if attacking else fight.attackers)
        )
        afloat = self._bits([unit for unit in units if not fight.is_plane(unit)] if faces_subs else [])
        states = _reachable(set(opening), afloat, allowance)
        number = {state: index for index, state in enumerate(states)}
        self.size = len(states)
        self.start = np.array([opening.get(state, 0.0) for state in states])
        self._hit = np.array([number[_hit(state)] for state in states])
        self._torpedoed = np.array([number[_hit(state, afloat)] for state in states])  # CORE-SUB-1

        bits = range(len(free), len(self._hits))
        alive = np.array([[state >> bit & 1 for bit in bits] for state in states], bool).reshape(self.size, len(units))

        def having(trait: Trait) -> Flags:
            return np.asarray(alive & np.array([trait in kind.traits for kind in kinds], bool))

        def any_in(*domains: str) -> Flags:
            return np.asarray(alive @ np.array([kind.domain in domains for kind in kinds], bool))

        self.stands, self.holds_ground, self.afloat = (
            any_in("land", "sea", "air"),
            any_in("land"),
            any_in("land", "sea"),
        )
        self.has_destroyer: Flags = np.any(having(Trait.ANTI_SUB), axis=1)
        self.lost: Floats = ~alive @ np.array([kind.cost for kind in kinds], float)

        needs = alive * np.array([kind.attack if attacking else kind.defence for kind in kinds], int)
        if attacking:  # CORE-BAT-4
            supported = having(Trait.SUPPORTED)
            needs += supported & (supported.cumsum(axis=1) <= having(Trait.SUPPORTS).sum(axis=1, keepdims=True))
        chances = _chance(needs, np.array([kind.dice for kind in kinds], int))
        subs = np.array([Trait.SUBMERGES in kind.traits for kind in kinds], bool)
        self.strike, self.volley = _hits(chances[:, subs]), _hits(chances[:, ~subs])
        """By state, the chance of each number of hits: from the subs, and from the rest."""
        self.subs: list[int] = alive[:, subs].sum(axis=1).tolist()
        self.others: list[int] = alive[:, ~subs].sum(axis=1).tolist()

    def after_strike(self, enemy: "Force") -> Indexes:
        """By state and number of hits, the state that follows."""
        return _repeated(self._torpedoed, enemy.strike.shape[1])

    def after_volley(self, enemy: "Force") -> Indexes:
        return _repeated(self._hit, enemy.volley.shape[1])

    def can_hit(self, enemy: "Force") -> Flags:
        """By own state and the enemy's."""
        able: Flags = (self.volley[:, :1] < 1) | np.outer(self.strike[:, 0] < 1, enemy.afloat)
        return able

    def _bits(self, units: list[Unit]) -> int:
        chosen = {unit.id for unit in units}
        return sum(1 << bit for bit, unit in enumerate(self._hits) if unit.id in chosen)

    def _after_opening_fire(self, attacking: bool) -> dict[int, float]:
        """AA fire falls on each type of plane apart (ED-AA-2), and bombardment on any defender (ED-AMPH-2)."""
        fight = self._fight
        volleys: list[tuple[list[float], int]] = []
        if not attacking:
            volleys.append(([_chance(kind.attack, kind.dice) for kind in map(fight.kind, fight.bombarding)], -1))
        elif fight.guns:
            for name in dict.fromkeys(unit.type for unit in fight.attackers if fight.is_plane(unit)):
                planes = [unit for unit in fight.attackers if unit.type == name]
                volleys.append(([AA_HITS_ON / SIDES] * len(planes), self._bits(planes)))
        states = {(1 << len(self._hits)) - 1: 1.0}
        for shots, targets in volleys:
            before, states = states, {}
            scores = _hits(np.array([shots]))[0].tolist()
            for state, chance in before.items():
                for score in scores:
                    states[state] = states.get(state, 0.0) + chance * score
                    state = _hit(state, targets)
        return states


def _hit(state: int, targets: int = -1) -> int:
    open_to_it = state & targets
    return state ^ (open_to_it & -open_to_it)


def _reachable(states: set[int], afloat: int, allowance: Allowance) -> list[int]:
    frontier = states
    while frontier:
        if len(states) > MOST_STATES:
            raise Malformed(TOO_MIXED)
        allowance.spend(STATE * len(frontier))
        frontier = {_hit(state, targets) for state in frontier for targets in (-1, afloat)} - states
        states = states | frontier
    return sorted(states, reverse=True)


def _chance(needs: Any, dice: Any) -> Any:
    """That the best of so many dice hits; for numbers or arrays of them."""
    return 1 - (1 - np.minimum(needs, SIDES) / SIDES) ** dice


def _hits(chances: Floats) -> Floats:
    """For each row of shots, the chance of each number of hits."""
    totals = np.zeros((len(chances), chances.shape[1] + 1))
    totals[:, 0] = 1
    for shot in chances.T:
        scored = totals[:, :-1] * shot[:, None]
        totals[:, :-1] -= scored
        totals[:, 1:] += scored
    return totals


def _repeated(step: Indexes, times: int) -> Indexes:
    columns = [np.arange(len(step))]
    while len(columns) < times:
        columns.append(step[columns[-1]])
    return np.stack(columns, axis=1)
