"""Every state that one side of a battle can come to, with what it can do in each."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blindplay.engine.errors import Malformed
from blindplay.strategic.battle.fire import attack_of
from blindplay.strategic.battle.tactics import Role, tactics
from blindplay.strategic.odds.allowance import TOO_MIXED, Allowance
from blindplay.strategic.odds.fight import Fight
from blindplay.strategic.units import Trait, Unit

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]

MOST_STATES = 8000
MOST_CELLS = 2_000_000
"""In a table of states and outcomes."""
STATE = 30
"""The work of finding and describing one state."""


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

        self._tactics = tactics(fight)

        enemy = fight.defenders if attacking else fight.attackers
        planes = list(filter(fight.is_plane, units))
        evasive = [unit for unit in units if fight.has(unit, Trait.EVASIVE)]
        # The bits that are safe from the enemy's subs (CORE-SUB-1), and from planes with no destroyer (ED-SUB-4).
        aloft = self._bits(planes) if any(fight.has(unit, Trait.SUBMERGES) for unit in enemy) else 0
        deep = self._bits(evasive) if any(map(fight.is_plane, enemy)) else 0
        opening = self._after_opening_fire(attacking)
        states = _reachable(set(opening), {-1, ~aloft, ~deep}, allowance)
        number = {state: index for index, state in enumerate(states)}
        self.size = len(states)
        self.start = np.array([opening.get(state, 0.0) for state in states])
        self._hit, self._torpedoed, self._bombed = (
            np.array([number[_hit(state, ~safe)] for state in states]) for safe in (0, aloft, deep)
        )

        bits = range(len(free), len(self._hits))
        alive = np.array([[state >> bit & 1 for bit in bits] for state in states], bool).reshape(self.size, len(units))

        def having(trait: Trait) -> Flags:
            return np.asarray(alive & np.array([trait in kind.traits for kind in kinds], bool))

        def any_in(*domains: str) -> Flags:
            return np.asarray(alive @ np.array([kind.domain in domains for kind in kinds], bool))

        self.stands, self.holds_ground = any_in("land", "sea", "air"), any_in("land")
        self._has_destroyer: Flags = np.any(having(Trait.ANTI_SUB), axis=1)
        self.warned: Flags = self._has_destroyer & self._tactics.strikes_at_destroyers
        """Where it is struck by subs and its victims fire back (CORE-SUB-3)."""
        self.lost: Floats = ~alive @ np.array([kind.cost for kind in kinds], float)

        numbers = np.array([attack_of(fight, unit) if attacking else fight.kind(unit).defence for unit in units], int)
        needs = alive * numbers
        if attacking:  # CORE-BAT-4
            supported = having(Trait.SUPPORTED)
            room = having(Trait.SUPPORTS) @ np.array([kind.supports for kind in kinds], int)
            needs += supported & (supported.cumsum(axis=1) <= room[:, None])
        shots, dice = np.array([kind.throw(attacking=attacking) for kind in kinds], int).reshape(-1, 2).T
        # From here on, a column is a shot.
        shooters = np.repeat(np.arange(len(units)), shots * (numbers > 0))
        chances = _chance(needs, dice, fight.rules.dice)[:, shooters]
        by_sub = np.array([Trait.SUBMERGES in kind.traits for kind in kinds], bool)[shooters]
        by_plane = np.array([kind.domain == "air" for kind in kinds], bool)[shooters]
        self.most_hits = len(shooters)

        self._strikes = role in self._tactics.strikers
        self.strike = _hits(chances[:, by_sub & self._strikes])
        """By state, the chance of each number of hits from the subs that strike first."""
        meets_destroyer = any(fight.has(unit, Trait.ANTI_SUB) for unit in enemy)
        late = not self._strikes or (meets_destroyer and not self._tactics.strikes_at_destroyers)
        by_plane &= any(fight.has(unit, Trait.EVASIVE) for unit in enemy)
        blind = by_plane & ~self._has_destroyer[:, None]
        lots = (chances * (by_sub & late), chances * blind, chances * ~by_sub * ~blind)
        self._groups = [[_hits(lot[:, group]) for lot in lots] for group in self._split(numbers[shooters], by_sub)]
        self._outcomes, self.volley = _outcomes([lot for group in self._groups for lot in group])
        """By state, the chance of each outcome of the rest of its fire. The first is that nothing hits."""

    def after_strike(self, enemy: "Force") -> Indexes:
        """By state and number of hits, the state that follows."""
        after = _repeated(self._torpedoed, enemy.strike.shape[1])
        return np.where(self._denies_strike()[:, None], after[:, :1], after)

    def after_volley(self, enemy: "Force") -> Indexes:
        """By state and outcome, the state that follows."""
        if self.size * math.prod(lot.shape[1] for group in enemy._groups for lot in group) > MOST_CELLS:
            raise Malformed(TOO_MIXED)
        after = np.arange(self.size)
        for subs, planes, others in enemy._groups:
            aimed = self._after_aimed_hits(subs.shape[1], planes.shape[1])
            if enemy._strikes:  # and so have fired already, unless that was denied them
                aimed = np.where(self._denies_strike()[:, None, None], aimed, aimed[:, :1])
            after = _repeated(self._hit, others.shape[1])[aimed[after]]
        return after.reshape(self.size, -1)[:, enemy._outcomes]

    def _denies_strike(self) -> Flags:
        return self._has_destroyer & ~self.warned

    def _after_aimed_hits(self, subs: int, planes: int) -> Indexes:
        """By state, the hits of subs and those of planes with no destroyer. As many count as can (CORE-BAT-3)."""
        state, torpedoes, bombs = np.indices((self.size, subs, planes))
        left = torpedoes + bombs
        for _ in range(subs + planes - 2):
            # Either kind can take a surface ship, so those are charged to neither until the hits run out.
            hit = np.select(
                [left <= 0, torpedoes == 0, bombs == 0],
                [state, self._bombed[state], self._torpedoed[state]],
                self._hit[state],
            )
            torpedoes -= (torpedoes > 0) & (hit != self._bombed[state])
            bombs -= (bombs > 0) & (hit != self._torpedoed[state])
            state, left = hit, left - 1
        return np.asarray(state)

    def _split(self, numbers: Indexes, by_sub: Flags) -> list[Flags]:
        """The shots after which casualties are picked. That matters only if it comes before a sub's (ED-BAT-1)."""
        breaks = np.unique(numbers[by_sub & (self._tactics.volleys == "by number") & (not self._strikes)])
        turns = np.searchsorted(breaks, numbers, "right")
        return [turns == turn for turn in range(len(breaks) + 1)]

    def _bits(self, units: list[Unit]) -> int:
        chosen = {unit.id for unit in units}
        return sum(1 << bit for bit, unit in enumerate(self._hits) if unit.id in chosen)

    def _after_opening_fire(self, attacking: bool) -> dict[int, float]:
        """AA fire falls on planes (ED-AA-2), and bombardment on any defender (ED-AMPH-2)."""
        fight = self._fight
        volleys: list[tuple[list[float], int]] = []
        if not attacking:
            ships = map(fight.kind, fight.bombarding)
            volleys.append(([_chance(kind.attack, kind.dice, fight.rules.dice) for kind in ships], -1))
        elif fight.gun:
            lots: dict[str, list[Unit]] = {}
            for plane in filter(fight.is_plane, fight.attackers):
                lots.setdefault(plane.type if self._tactics.flak_by_type else "", []).append(plane)
            flak = _chance(fight.kind(fight.gun).flak, 1, fight.rules.dice)
            volleys += [([flak] * len(lot), self._bits(lot)) for lot in lots.values()]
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


def _reachable(states: set[int], reaches: set[int], allowance: Allowance) -> list[int]:
    frontier = states
    while frontier:
        if len(states) > MOST_STATES:
            raise Malformed(TOO_MIXED)
        allowance.spend(STATE * len(frontier))
        frontier = {_hit(state, targets) for state in frontier for targets in reaches} - states
        states = states | frontier
    return sorted(states, reverse=True)


def _chance(needs: Any, dice: Any, sides: int) -> Any:
    """That the best of so many dice hits; for numbers or arrays of them."""
    return 1 - (1 - np.minimum(needs, sides) / sides) ** dice


def _hits(chances: Floats) -> Floats:
    """For each row of shots, the chance of each number of hits."""
    chances = chances[:, chances.any(axis=0)]
    totals = np.zeros((len(chances), chances.shape[1] + 1))
    totals[:, 0] = 1
    for shot in chances.T:
        scored = totals[:, :-1] * shot[:, None]
        totals[:, :-1] -= scored
        totals[:, 1:] += scored
    return totals


def _outcomes(lots: list[Floats]) -> tuple[Indexes, Floats]:
    """Of all the ways in which the lots can score together, those that can happen, and their chances by state."""
    if len(lots[0]) * math.prod(lot.shape[1] for lot in lots) > MOST_CELLS:
        raise Malformed(TOO_MIXED)
    together = np.ones((len(lots[0]), 1))
    for lot in lots:
        together = (together[:, :, None] * lot[:, None]).reshape(len(lot), -1)
    possible = np.flatnonzero(together.any(axis=0))
    return possible, together[:, possible]


def _repeated(step: Indexes, times: int) -> Indexes:
    columns = [np.arange(len(step))]
    while len(columns) < times:
        columns.append(step[columns[-1]])
    return np.stack(columns, axis=1)
