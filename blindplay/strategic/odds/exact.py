"""Exact odds for the core's battle. It is a chain of pairs of states, and this follows all its chance to the end."""

import numpy as np

from blindplay.strategic.odds.allowance import Allowance
from blindplay.strategic.odds.fight import Fight, Odds
from blindplay.strategic.odds.force import Floats, Force

ROW, CELL, PRODUCT = 60, 1 / 150, 1 / 40_000
"""The work of settling a row, of each cell in its matrices, and of each multiplication."""
PLACES = 12
"""Beyond these lies the noise of floating point, which could put a chance above 1."""

# Once glibc has freed a block this large, it stops giving every freed matrix back to the system: a third of the time.
np.empty(2**19)


def calculate(fight: Fight, allowance: Allowance) -> Odds:
    attacker, defender = Force(fight, "attacker", allowance), Force(fight, "defender", allowance)
    # A round treats both sides alike, so the larger may be the one that is gone through state by state.
    swapped = attacker.size < defender.size
    us, them = (defender, attacker) if swapped else (attacker, defender)
    products = them.size + them.strike.shape[1] * them.volley.shape[1]
    allowance.spend(us.size * (ROW + them.size**2 * (CELL + PRODUCT * products)))
    ends = _Chain(us, them).ends()
    ends = ends.T if swapped else ends
    figures = {
        "win": attacker.stands @ ends @ ~defender.stands,
        "loss": ~attacker.stands @ ends @ defender.stands,
        "draw": ends[np.equal.outer(attacker.stands, defender.stands)].sum(),
        "takes": attacker.holds_ground @ ends @ ~defender.stands,
        "attacker_loses": attacker.lost @ ends.sum(axis=1),
        "defender_loses": ends.sum(axis=0) @ defender.lost,
    }
    return Odds(**{name: abs(round(float(figure), PLACES)) for name, figure in figures.items()}, sampled=None)


class _Chain:
    """Our states are rows and theirs are columns. Chance flows down the rows, each of which is settled once."""

    def __init__(self, us: Force, them: Force) -> None:
        self.us, self.them, size = us, them, them.size
        self.goes_on = np.outer(us.stands, them.stands) & (us.can_hit(them) | them.can_hit(us).T)  # CORE-BAT-5
        self.arriving = np.outer(us.start, them.start)
        """The chance that a round ends in each pair, from the rows settled so far."""
        self.surprised: dict[int, Floats] = {}
        """Chance in mid-round: by the row to which their subs have brought us, hits yet to be taken, and column."""

        self.we_are_struck, self.we_are_hit = us.after_strike(them), us.after_volley(them)
        self.columns = columns = np.arange(size)
        struck, hit = them.after_strike(us).T, them.after_volley(us).T
        # By the hits of our volley, those of our strike, and their state: a cell in a flattened matrix of moves.
        self.cells = hit[:, struck] + size * columns
        # With a destroyer a side fires as it was before the subs' strike, and without as it is after (CORE-SUB-3).
        self.they_miss = them.volley[np.where(them.has_destroyer, columns, struck), 0]
        self.their_volley = np.ascontiguousarray(them.volley.T)

    def ends(self) -> Floats:
        """The chance that the battle ends in each pair of states."""
        return np.array([self._settle(row) for row in range(self.us.size)])

    def _settle(self, row: int) -> Floats:
        us, goes_on = self.us, self.goes_on[row]
        strike, volley = us.strike[row, : us.subs[row] + 1, None], us.volley[row, : us.others[row] + 1, None, None]
        volleyed = self._moves(volley)
        if row in self.surprised:
            self._take_hits([row], self.surprised.pop(row) @ volleyed)

        # For each row that their subs can leave us in, beginning with this one, its chance by column.
        struck = self.we_are_struck[row]
        rows = list(dict.fromkeys(struck.tolist()))
        landing = np.equal.outer(rows, struck) @ self.them.strike.T * goes_on

        # Rounds in which we lose nothing stay in this row, any number of times: one linear system sums them all.
        system = self._moves(volley * (strike * self.they_miss[: len(strike)] * -landing[0]))
        system.flat[:: len(system) + 1] += 1
        visits = np.linalg.solve(system.T, self.arriving[row])

        exchanged = self._exchange(landing * visits, strike)
        if not us.has_destroyer[row]:
            for later, chance in zip(rows[1:], exchanged[1:], strict=True):
                self.surprised[later] = self.surprised.get(later, 0) + chance
            rows, exchanged = rows[:1], exchanged[:1]
        self._take_hits(rows, _times(exchanged, volleyed))
        return np.where(goes_on, 0, visits)

    def _exchange(self, chance: Floats, strike: Floats) -> Floats:
        """Our subs strike, and the rest of their side fires. The result has a middle axis, for the hits on us."""
        if len(strike) == 1:
            return chance[:, None] * self.their_volley
        moves, warned = self._moves(strike[None]), self.them.has_destroyer
        exchanged: Floats = (chance * ~warned @ moves)[:, None] * self.their_volley
        if warned.any():
            exchanged += _times((chance * warned)[:, None] * self.their_volley, moves)
        return exchanged

    def _moves(self, chances: Floats) -> Floats:
        """A matrix from each of their states to each other, given chances that are laid out like `cells`."""
        size, cells = self.them.size, self.cells[: chances.shape[0], : chances.shape[1]]
        weights = np.empty(cells.shape)
        weights[:] = chances
        return np.bincount(cells.ravel(), weights.ravel(), size * size).reshape(size, size).astype(float, copy=False)

    def _take_hits(self, rows: list[int], chance: Floats) -> None:
        cells = self.we_are_hit[rows][..., None] * self.them.size + self.columns
        np.add.at(self.arriving.reshape(-1), cells.ravel(), chance.ravel())


def _times(stack: Floats, matrix: Floats) -> Floats:
    """`stack @ matrix` as one product, which is far quicker than numpy's one for each layer."""
    return (stack.reshape(-1, len(matrix)) @ matrix).reshape(stack.shape)
