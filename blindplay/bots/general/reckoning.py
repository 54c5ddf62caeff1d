"""Quick odds. A turn weighs thousands of battles, and against forces that are only estimated, so none is exact.

By Lanchester's square law, a side's strength is the sum, over the hits that it can take, of the fire that it still has
when each lands. The stronger side wins more surely the more dice are rolled.
"""

from collections.abc import Iterable, Mapping
from math import erf, hypot, log, sqrt
from typing import NamedTuple

from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.units import Trait, UnitType

Force = Mapping[str, float]
"""Counts by type. An estimate has fractions."""

TRACE = 1e-6


class Outlook(NamedTuple):
    """From the attacker's side, if it is fought to the end. Losses are IPCs on average."""

    win: float
    takes: float
    attacker_loses: float
    defender_loses: float

    @property
    def trade(self) -> float:
        return self.defender_loses - self.attacker_loses


class Rank(NamedTuple):
    """The hits that the units of one type can take, each with the fire and the IPCs that it costs."""

    hits: float
    fire: float
    cost: float
    flies: bool = False


class Line:
    def __init__(self, ranks: list[Rank]) -> None:
        """In the order of loss."""
        self.ranks = ranks
        self.hits = self.fire = self.strength = 0.0
        self.aloft = self.air_fire = 0.0
        """The strength and the fire that are left when only planes are."""
        flying = True
        for rank in reversed(ranks):
            self.strength += rank.hits * (self.fire + rank.fire * (rank.hits + 1) / 2)
            self.hits += rank.hits
            self.fire += rank.hits * rank.fire
            if flying := flying and rank.flies:
                self.aloft, self.air_fire = self.strength, self.fire

    def cost_of_beating(self, enemy: "Line") -> float:
        # Both sides fire at once, so even a hopeless enemy gets its first volley in.
        volley = self.fire * enemy.fire
        spent = max(enemy.strength + volley / 2, volley)
        spent *= self.strength / (hypot(self.strength, spent) or 1)  # given that it wins, it had some to spare
        fire, cost = self.fire, 0.0
        for rank in self.ranks:
            each = max(fire - rank.fire * (rank.hits - 1) / 2, TRACE)
            lost = min(rank.hits, max(spent, 0) / each)
            spent, fire, cost = spent - lost * each, fire - rank.hits * rank.fire, cost + lost * rank.cost
        return cost


class Reckoner:
    def __init__(self, rules: Rulebook) -> None:
        self.types, self.sides = rules.types, rules.dice
        self.by_cost = sorted((kind for kind in rules.types.values() if kind.hits), key=lambda kind: kind.cost)

    def worth(self, force: Force) -> float:
        return sum(self.types[name].cost * count for name, count in force.items() if self.types[name].hits)

    def line(self, force: Force, *, attacking: bool) -> Line:
        kinds = [kind for kind in self.by_cost if force.get(kind.name)]
        support = sum(force[kind.name] * kind.supports for kind in kinds if Trait.SUPPORTS in kind.traits)
        ranks = [Rank(force[kind.name] * (kind.hits - 1), 0, 0) for kind in kinds if kind.hits > 1]
        for kind in kinds:
            count, needs = force[kind.name], float(kind.attack * kind.shots if attacking else kind.defence)
            if attacking and Trait.SUPPORTED in kind.traits:
                needs += min(1, support / count)
            if Trait.DEFENCELESS not in kind.traits:
                ranks.append(Rank(count, needs / self.sides, kind.cost, kind.domain == "air"))
        return Line(ranks)

    def outlook(self, attack: Force, defence: Force, doubt: float = 0) -> Outlook:
        """`doubt` is the share by which the enemy's numbers could well be out."""
        flak = max((self.types[name].flak * min(1, count) for name, count in self._guns(defence)), default=0)
        through = {name: n * (1 - flak / self.sides * (self.types[name].domain == "air")) for name, n in attack.items()}
        us, them = self.line(through, attacking=True), self.line(defence, attacking=False)
        noise = hypot(doubt, sqrt((_scatter(us) + _scatter(them)) / 3))
        win = _chance(us.strength, them.strength, noise)
        grounded = any(count and self.types[name].domain == "land" for name, count in attack.items())
        return Outlook(
            win,
            _chance(us.strength - us.aloft, them.strength + us.air_fire * them.fire / 2, noise) if grounded else 0,
            self.worth(attack) - win * (self.worth(through) - us.cost_of_beating(them)),
            win * self.worth(defence) + (1 - win) * them.cost_of_beating(us),
        )

    def _guns(self, force: Force) -> Iterable[tuple[str, float]]:
        return ((name, count) for name, count in force.items() if Trait.ANTI_AIR in self.types[name].traits)


def joined(*forces: Force, share: float = 1) -> dict[str, float]:
    total: dict[str, float] = {}
    for force in forces:
        for name, count in force.items():
            total[name] = total.get(name, 0) + count * share
    return total


def is_troop(kind: UnitType) -> bool:
    return kind.domain == "land" and kind.hits > 0 and kind.move > 0


def _scatter(line: Line) -> float:
    return max(0.1, 1 - line.fire / line.hits) / max(line.hits, 1) if line.hits else 0


def _chance(ours: float, theirs: float, noise: float) -> float:
    if ours < TRACE or theirs < TRACE:
        return float(ours >= TRACE)
    return (1 + erf(log(ours / theirs) / 2 / noise / sqrt(2))) / 2
