"""Which way the war lies: for troops, for planes and for ships. Each is a figure for every zone, to be climbed."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from blindplay.bots.general.reckoning import joined
from blindplay.bots.general.situation import Situation
from blindplay.strategic.units import tally

BY_LAND = 0.8
BY_SEA = 0.85
BY_AIR = 0.7
TO_PORT = 0.93
"""What is left of a prize's pull at each step away from it."""
MARCHING_DISTANCE = 4
IPCS_A_BERTH = 4
LANDFALLS_WEIGHED = 15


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
        prizes = {zone: self.situation.prize(zone) * self._footholds[zone] for zone in self.enemy.owners}
        return spread(prizes | self._alarms, self.roads, BY_LAND)

    @cached_property
    def _alarms(self) -> dict[str, float]:
        """What the team stands to lose with each stronghold."""
        situation = self.situation
        forces = {zone: joined(situation.force(zone), situation.recruits(zone)) for zone in situation.strongholds}
        return {zone: situation.prize(zone) * situation.danger(zone, force) for zone, force in forces.items()}

    @cached_property
    def _footholds(self) -> dict[str, float]:
        """Less than 1 on a land mass where the enemy has more than the team has there and could land."""
        worth, found = self.situation.reckoner.worth, dict[str, float]()
        for start in self.enemy.owners:
            if start not in found:
                mass = spread({start: 1}, self.roads, 1)
                ours = self._assault + sum(worth(self.situation.force(zone)) for zone in mass)
                theirs = 1 + sum(worth(self.enemy.at(zone)) for zone in mass)
                found |= dict.fromkeys(mass, min(1, ours / theirs))
        return found

    @cached_property
    def _assault(self) -> float:
        """The worth of what the power could send against a coast."""
        plan, worth = self.plan, self.situation.reckoner.worth
        berths = max(2, sum(plan.kind(ship).hold for ship in self.transports))
        return IPCS_A_BERTH * berths + worth(tally(filter(plan.is_plane, plan.commanded()))) / 2

    @cached_property
    def fronts(self) -> Field:
        """The best prize as a plane flies."""
        return spread({zone: self.situation.prize(zone) for zone in self.enemy.owners}, self.board.neighbours, BY_AIR)

    @cached_property
    def theatre(self) -> Field:
        """Where planes are of use: with their power's troops and transports near the enemy, and in a siege."""
        plan, size = self.plan, Counter[str]()
        for unit in plan.commanded():
            if plan.kind(unit).hold or (unit.zone in self.mainland and plan.is_combatant(unit)):
                size[unit.zone] += 2 if plan.kind(unit).hold else not plan.is_plane(unit)
        wanted = {zone: count**0.5 * self.fronts[zone] for zone, count in size.items() if zone}
        near = spread(joined(wanted, joined(self._alarms, share=3)), self.board.neighbours, BY_AIR)
        return Field({zone: (1 + near[zone]) * pull**0.5 for zone, pull in self.fronts.items()})

    def lure(self, zone: str) -> float:
        """Troops march to the war if they can, and else to a port."""
        return self.ashore(zone) or self.ports[zone] / 1000

    def ashore(self, coast: str) -> float:
        return self.pull[coast] * (coast in self.mainland)

    @cached_property
    def landfall(self) -> tuple[str, float] | None:
        """The one sea zone that all convoys make for, with its prize. The nearer they are, the likelier it stays so."""
        worth, prizes = self.situation.reckoner.worth, Field()
        for coast in self.pull:
            # A beach is no better than the chance of getting off it.
            prize = self.ashore(coast) * min(1, self._assault / (1 + 1.5 * worth(self.enemy.at(coast)))) ** 2
            for sea in self.board.seas(coast):
                prizes[sea] = max(prize, prizes[sea])
        reaches = [spread({sea: ships}, self.lanes, BY_SEA**2) for sea, ships in self._bases().items()]
        merits = {sea: prize * sum(reach[sea] for reach in reaches) for sea, prize in prizes.items()}
        likeliest = heapq.nlargest(LANDFALLS_WEIGHED, merits, key=merits.__getitem__)
        best = max(likeliest, key=lambda sea: merits[sea] * self._command_of(sea), default=None)
        return (best, prizes[best]) if best else None

    def _bases(self) -> Field:
        """Where convoys would set out from, in transports: those afloat, and those that troops ashore could fill."""
        bases = Field(Counter(ship.zone for ship in self.transports if ship.zone))
        for coast in self.plan.start.owners:
            stranded = 0 if coast in self.mainland else len(self.situation.troops(coast))
            troops, seas = stranded + self.situation.yards.get(coast, 0), self.board.seas(coast)
            for sea in seas if troops else ():
                bases[sea] += troops / 2 / len(seas)
        return bases

    def _command_of(self, sea: str) -> float:
        """From 0 to 1: the power's navy, with a turn's income, against the enemy's planes and, far more, its ships."""
        plan, worth = self.plan, self.situation.reckoner.worth
        ours = plan.income(plan.power) + worth(
            tally(u for u in plan.commanded() if plan.is_ship(u) and not plan.kind(u).hold)
        )
        threat = joined(self.situation.threat_to(sea), self.enemy.at(sea))
        ships = {name: count for name, count in threat.items() if plan.rules.types[name].domain == "sea"}
        return (ours / (1 + ours + worth(threat) / 2 + worth(ships))) ** 2

    @cached_property
    def beaches(self) -> Field:
        return spread(dict([self.landfall] if self.landfall else []), self.lanes, BY_SEA)

    @cached_property
    def ports(self) -> Field:
        """For troops that cannot march to the war, the best coast to be fetched from."""
        coasts = (coast for coast in self.plan.start.owners if self.board.seas(coast) and coast not in self.mainland)
        prizes = {coast: max(self.beaches[sea] for sea in self.board.seas(coast)) for coast in coasts}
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
