"""What the enemy could bring against a zone before the team moves again."""

from collections.abc import Collection
from functools import cached_property

from blindplay.bots.general.enemy import Enemy
from blindplay.bots.general.reckoning import Force, is_troop, joined
from blindplay.strategic.board import paths

SECOND_WAVE = 0.3
"""What the powers count for that would attack after the strongest (CORE-MULTI-1)."""
FARTHEST = 5
VOYAGE = 2
AT_LARGE = 0.75
"""The share of a fleet that is taken to be still nearby, for each round since it was seen."""
ROUNDS_AT_LARGE = 3
UNSEEN_TRANSPORTS = 0.08
"""Off a factory whose waters are unwatched, for each IPC of its territory and each of the first rounds."""
ROUNDS_OF_BUILDING = 4


class Threats:
    def __init__(self, enemy: Enemy) -> None:
        self.enemy, self.plan, self.board, self.types = enemy, enemy.plan, enemy.plan.board, enemy.types

    def to(self, zone: str, held: Collection[str]) -> Force:
        """Apart from whatever is in it. Tanks cannot pass the `held` territories."""
        board, enemy, at_sea = self.board, self.enemy, self.board.is_sea(zone)
        marches = {} if at_sea else paths(zone, 2, lambda z: board.lands(z) if z == zone or z not in held else ())
        shores = [zone] if at_sea else board.seas(zone)
        waters = {sea for shore in shores for sea in paths(shore, VOYAGE, board.seas)}
        waves: dict[str | None, list[Force]] = {None: [self._fleet_at_large(shores, at_sea)]}
        for origin, distance in board.distances(zone, FARTHEST).items():
            power = enemy.owners.get(origin)
            if not distance or (power and self.plan.rules.powers[power].idle):
                continue
            wave = waves.setdefault(power, [])
            for name, count in enemy.at(origin).items():
                kind = self.types[name]
                if kind.domain == "air":
                    reaches = distance <= kind.move // 2 + at_sea
                elif kind.domain == "land":
                    reaches = origin in marches and len(marches[origin]) - 1 <= kind.move
                else:
                    reaches = at_sea and origin in waters
                if reaches and kind.hits:
                    wave.append({name: count})
            if not at_sea and origin in waters:
                wave.append(self._landing(enemy.at(origin)))
            if not at_sea and origin in enemy.factories and waters.intersection(board.seas(origin)):
                wave.append(self._troops(self._unseen_berths(origin)))
        forces = sorted((joined(*wave) for wave in waves.values()), key=enemy.reckoner.worth, reverse=True)
        return joined(forces[0], joined(*forces[1:], share=SECOND_WAVE))

    def _unseen_berths(self, factory: str) -> float:
        unwatched = 1 - min(map(self.enemy.trust, self.board.seas(factory)))
        rounds = min(self.plan.view.date.round, ROUNDS_OF_BUILDING)
        return 2 * unwatched * rounds * self.board.zones[factory].value * UNSEEN_TRANSPORTS

    def _fleet_at_large(self, shores: Collection[str], at_sea: bool) -> Force:
        """Only the largest, since several sightings may be of one."""
        near = (fleet for fleet, waters in self._at_large if not waters.isdisjoint(shores))
        return max(near if at_sea else map(self._landing, near), key=self.enemy.reckoner.worth, default={})

    @cached_property
    def _at_large(self) -> list[tuple[dict[str, float], set[str]]]:
        """The fleets that may have left where they were seen, with the waters that they could soon be in."""
        enemy, found = self.enemy, []
        for sea, report in enemy.intelligence.latest.items():
            if self.board.is_sea(sea) and report.units and 0 < (age := enemy.age(report)) <= ROUNDS_AT_LARGE:
                fleet = joined(enemy.reported(sea, {}), share=(1 - enemy.trust(sea)) * AT_LARGE**age)
                found.append((fleet, set(paths(sea, VOYAGE + age, self.board.seas))))
        return found

    def _landing(self, fleet: Force) -> Force:
        return self._troops(sum(self.types[name].hold * count for name, count in fleet.items()))

    def _troops(self, count: float) -> Force:
        usual = {name: share for name, share in self.enemy.troops.items() if is_troop(self.types[name])}
        return joined(usual, share=count / sum(usual.values())) if usual and count else {}
