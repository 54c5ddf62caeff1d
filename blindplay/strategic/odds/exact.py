"""Exact odds, under any tactics. A battle is a chain of pairs of states, and this follows its chance to the end."""

import numpy as np

from blindplay.strategic.battle.tactics import tactics
from blindplay.strategic.odds.allowance import Allowance
from blindplay.strategic.odds.fight import Fight, Odds
from blindplay.strategic.odds.force import Flags, Floats, Force, Indexes

ROW, CELL, PRODUCT = 60, 1 / 150, 1 / 40_000
"""The work of settling a row, of each cell in its matrices, and of each multiplication."""
PLACES = 12
"""Beyond these lies the noise of floating point, which could put a chance above 1."""
BLOCK = 32
"""Columns solved at once."""

# Once glibc has freed a block this large, it stops giving every freed matrix back to the system: a third of the time.
np.empty(2**19)


def calculate(fight: Fight, allowance: Allowance) -> Odds:
    attacker, defender = Force(fight, "attacker", allowance), Force(fight, "defender", allowance)
    # A round treats both sides alike, so the larger may be the one that is gone through state by state.
    swapped = attacker.size < defender.size
    us, them = (defender, attacker) if swapped else (attacker, defender)
    products = them.size + them.strike.shape[1] * (them.most_hits + 1)
    allowance.spend(us.size * (ROW + them.size**2 * (CELL + PRODUCT * products)))
    shelled = bool(fight.bombarding) and tactics(fight).bombarded_fire_back
    start = _after_first_round(attacker, defender) if shelled else np.outer(attacker.start, defender.start)
    ends = _Chain(us, them, start.T).ends().T if swapped else _Chain(us, them, start).ends()
    figures = {
        "win": attacker.stands @ ends @ ~defender.stands,
        "loss": ~attacker.stands @ ends @ defender.stands,
        "draw": ends[np.equal.outer(attacker.stands, defender.stands)].sum(),
        "takes": attacker.holds_ground @ ends @ ~defender.stands,
        "attacker_loses": attacker.lost @ ends.sum(axis=1),
        "defender_loses": ends.sum(axis=0) @ defender.lost,
    }
    return Odds(**{name: abs(round(float(figure), PLACES)) for name, figure in figures.items()}, sampled=None)


def _after_first_round(attacker: Force, defender: Force) -> Floats:
    """Of a landing in which all the defenders fire, even those that bombardment has hit (ED-AMPH-2)."""
    left = [np.bincount(after, defender.start, defender.size) for after in defender.after_volley(attacker).T]
    begun = np.flatnonzero(attacker.start)
    chance = attacker.start[begun, None] * attacker.volley[begun] @ np.array(left)
    pairs = np.zeros((attacker.size, defender.size))
    for scored, after in zip(defender.volley[0], attacker.after_volley(defender)[begun].T, strict=True):
        np.add.at(pairs, after, scored * chance)
    return pairs


def _can_hit(chances: Floats, after: Indexes) -> Flags:
    """By the state that fires and the state that is fired at."""
    return np.asarray(chances @ (after != np.arange(len(after))[:, None]).T > 0)


class _Chain:
    """Our states are rows and theirs are columns. Chance flows down the rows, each of which is settled once."""

    def __init__(self, us: Force, them: Force, start: Floats) -> None:
        self.us, self.them, size = us, them, them.size
        self.arriving = start.copy()
        """The chance that a round ends in each pair, from the rows settled so far."""
        self.surprised = np.zeros_like(self.arriving)
        """Chance in mid-round, once the subs have struck."""
        self.fired_on: dict[int, Floats] = {}
        """The same for columns that fire as they were before our strike: by row, their outcome and column."""

        self.we_are_struck, self.we_are_hit = us.after_strike(them), us.after_volley(them)
        struck, hit = them.after_strike(us), them.after_volley(us)
        we_can_hit = _can_hit(us.strike, struck) | _can_hit(us.volley, hit)
        they_can_hit = _can_hit(them.strike, self.we_are_struck) | _can_hit(them.volley, self.we_are_hit)
        self.goes_on = we_can_hit | they_can_hit.T  # CORE-BAT-5

        self.any_warned = bool(them.warned.any())
        self.columns = np.arange(size)
        # By the outcome of our fire and their state: a cell in a flattened matrix of moves.
        self.strike_cells, self.volley_cells = (after.T + size * self.columns for after in (struck, hit))
        self.their_volley = np.ascontiguousarray(them.volley.T)
        self.possible = np.nonzero(self.their_volley)
        self.their_chances = self.their_volley[self.possible]

    def ends(self) -> Floats:
        """The chance that the battle ends in each pair of states."""
        return np.array([self._settle(row) for row in range(self.us.size)])

    def _settle(self, row: int) -> Floats:
        us, goes_on, warned = self.us, self.goes_on[row], self.them.warned
        volleyed = self._moves(us.volley[row], self.volley_cells)
        torpedoed = self._moves(us.strike[row], self.strike_cells) if us.strike[row, 1:].any() else None
        targets, fire = self._fire_at(row)
        if row in self.fired_on:
            self._take_hits([row], self.fired_on.pop(row) @ volleyed)
        arriving = self.arriving[row] + self.surprised[row] * fire[0] @ volleyed

        # For each row that their subs can leave us in, beginning with this one, its chance by column.
        struck = self.we_are_struck[row]
        rows = list(dict.fromkeys(struck.tolist()))
        landing = np.equal.outer(rows, struck) @ self.them.strike.T * goes_on

        # Rounds in which we lose nothing stay in this row, any number of times.
        if torpedoed is None:
            unscathed = np.diag(landing[0] * fire[0])
        else:
            unscathed = torpedoed * landing[0, :, None]
            unscathed *= np.where(warned[:, None], fire[0, :, None], fire[0]) if self.any_warned else fire[0]
        visits = _visits(arriving, unscathed, volleyed)

        # With a destroyer a side fires as it was before the subs' strike, and without as it is after (CORE-SUB-3).
        chance, fired = landing * visits, None
        if torpedoed is not None:
            if self.any_warned:
                fired = _times((chance * warned)[:, None] * self.their_volley, torpedoed)
            chance = chance * ~warned @ torpedoed
        if us.warned[row]:
            exchanged = chance[:, None] * self.their_volley
            if fired is not None:
                exchanged += fired
            self._take_hits(rows, _times(exchanged, volleyed))
        else:
            self.surprised[rows] += chance
            self.arriving[targets] += fire * self.surprised[row] @ volleyed
            if fired is not None:
                self._take_hits([row], fired[0] @ volleyed)
                for later, each in zip(rows[1:], fired[1:], strict=True):
                    self.fired_on[later] = self.fired_on.get(later, 0) + each
        return np.where(goes_on, 0, visits)

    def _fire_at(self, row: int) -> tuple[Indexes, Floats]:
        """The rows that their volley can leave us in, beginning with this one, and the chance of each by column."""
        [targets] = np.bincount(self.we_are_hit[row]).nonzero()
        leads_to = targets.searchsorted(self.we_are_hit[row])
        (outcomes, columns), size = self.possible, self.them.size
        chances = np.bincount(leads_to[outcomes] * size + columns, self.their_chances, len(targets) * size)
        return targets, chances.reshape(-1, size).astype(float, copy=False)

    def _moves(self, chances: Floats, cells: Indexes) -> Floats:
        """A matrix from each of their states to each other, given the chance of each outcome of our fire."""
        size, [outcomes] = self.them.size, chances.nonzero()
        moves = np.bincount(cells[outcomes].ravel(), chances[outcomes].repeat(size), size * size)
        return moves.reshape(size, size).astype(float, copy=False)

    def _take_hits(self, rows: list[int], chance: Floats) -> None:
        cells = self.we_are_hit[rows][..., None] * self.them.size + self.columns
        np.add.at(self.arriving.reshape(-1), cells.ravel(), chance.ravel())


def _visits(arriving: Floats, first: Floats, then: Floats) -> Floats:
    """How often each column is met, if every visit leads on by `first @ then`.

    Both lead only to later columns or the same, so small linear systems in turn do the work of one large one.
    """
    visits = arriving.copy()
    for start in range(0, len(visits), BLOCK):
        block, later = slice(start, start + BLOCK), slice(start + BLOCK, None)
        if not visits[block].any():
            continue
        system = first[block, block] @ then[block, block]
        system.flat[:: len(system) + 1] -= 1
        visits[block] = np.linalg.solve(system.T, -visits[block])
        if later.start < len(visits):
            visits[later] += visits[block] @ first[block] @ then[:, later]
    return visits


def _times(stack: Floats, matrix: Floats) -> Floats:
    """`stack @ matrix` as one product, which is far quicker than numpy's one for each layer."""
    return (stack.reshape(-1, len(matrix)) @ matrix).reshape(stack.shape)
