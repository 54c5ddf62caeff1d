"""Which way the war lies: for troops, for planes and for ships. Each is a figure for every zone, to be climbed."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from blindplay.bots.general.reckoning import joined
from blindplay.bots.general.situation import Situation
from blindplay.strategic.units import tally

BY_LAND = 0.8
BY_SEA = 0.88
BY_AIR = 0.7
TO_PORT = 0.9
"""What is left of a prize's pull at each step away from it."""
MARCHING_DISTANCE = 4
IPCS_A_BERTH = 4


class Field(dict[str, float]):
    """A figure for each zone, which is 0 where none is given."""

    def __missing__(self, zone: str) -> float:
        return 0


class Bearings:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.plan, self.board = situation, situation.plan, situation.board
        self.enemy = situation.enemy
        self.transports = [unit for unit in self.plan.commanded() if self.plan.kind(unit).hold]

    @cached_property
    def mainland(self) -> set[str]:
        """The territories from which troops can march to the enemy within a few turns."""
        near = set(self.enemy.owners)
        for _ in range(MARCHING_DISTANCE):
            near |= {other for zone in near for other in self.roads(zone)}
        return near

    @cached_property
    def pull(self) -> Field:
        """The best prize that can be marched to: one to take, or one to save."""
        situation = self.situation
        prizes = {zone: situation.prize(zone) for zone in self.enemy.owners}
        for zone in situation.strongholds:
            danger = situation.danger(zone, joined(situation.force(zone), situation.recruits(zone)))
            prizes[zone] = situation.prize(zone) * danger
        return spread(prizes, self.roads, BY_LAND)

    @cached_property
    def fronts(self) -> Field:
        """The best prize as a plane flies."""
        return spread({zone: self.situation.prize(zone) for zone in self.enemy.owners}, self.board.neighbours, BY_AIR)

    @cached_property
    def theatre(self) -> Field:
        """Where planes are of use: with their own power's troops and transports, the nearer the enemy the better."""
        plan, size = self.plan, Counter[str]()
        for unit in plan.commanded():
            if plan.kind(unit).hold or (unit.zone in self.mainland and plan.is_combatant(unit)):
                size[unit.zone] += 2 if plan.kind(unit).hold else not plan.is_plane(unit)
        near = spread(
            {zone: count**0.5 * self.fronts[zone] for zone, count in size.items() if zone},
            self.board.neighbours,
            BY_AIR,
        )
        return Field({zone: (1 + near[zone]) * pull**0.5 for zone, pull in self.fronts.items()})

    def lure(self, zone: str) -> float:
        """Troops march to the war if they can, and else to a port."""
        return self.ashore(zone) or self.ports[zone] / 1000

    def ashore(self, coast: str) -> float:
        return self.pull[coast] * (coast in self.mainland)

    @cached_property
    def beaches(self) -> Field:
        """The best coast that troops can be shipped to."""
        plan, worth = self.plan, self.situation.reckoner.worth
        berths = max(2, sum(plan.kind(ship).hold for ship in self.transports))
        assault = IPCS_A_BERTH * berths + worth(tally(filter(plan.is_plane, plan.commanded()))) / 2
        prizes: dict[str, float] = {}
        for coast in self.pull:
            # A beach is no better than the chance of getting off it.
            prize = self.ashore(coast) * min(1, assault / (1 + 1.5 * worth(self.enemy.at(coast)))) ** 2
            for sea in self.board.seas(coast):
                prizes[sea] = max(prize, prizes.get(sea, 0))
        return spread(prizes, self.lanes, BY_SEA)

    @cached_property
    def ports(self) -> Field:
        """For troops that cannot march to the war, the best coast to be fetched from."""
        slipways = {sea: 1 for yard in self.situation.yards for sea in self.board.seas(yard)}
        ferries = spread(Counter(slipways) + Counter(s.zone for s in self.transports if s.zone), self.lanes, TO_PORT)
        prizes = {
            coast: max(self.beaches[sea] * ferries[sea] ** 0.5 for sea in self.board.seas(coast))
            for coast in self.plan.start.owners
            if self.board.seas(coast) and coast not in self.mainland
        }
        return spread(prizes, self.roads, TO_PORT)

    def roads(self, zone: str) -> list[str]:
        return [other for other in self.board.lands(zone) if other in self.plan.start.owners]

    def lanes(self, sea: str) -> list[str]:
        return [other for other in self.board.seas(sea) if self.plan.can_sail(sea, other, self.plan.team)]


def spread(prizes: Mapping[str, float], onward: Callable[[str], Iterable[str]], fading: float) -> Field:
    """For each zone, the best of the prizes, faded by the way there."""
    found: dict[str, float] = {}
    queue = sorted((-prize, zone) for zone, prize in prizes.items() if prize)
    while queue:
        prize, zone = heapq.heappop(queue)
        if zone not in found:
            found[zone] = -prize
            for other in onward(zone):
                if other not in found:
                    heapq.heappush(queue, (prize * fading, other))
    return Field(found)
