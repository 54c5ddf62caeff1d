"""Buying ships: transports for the troops that cannot march to the war, and the warships that keep them afloat."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from blindplay.bots.general.bearings import BY_SEA, Bearings, spread
from blindplay.bots.general.placing import slipway
from blindplay.bots.general.reckoning import Force, joined
from blindplay.bots.general.situation import DOUBT_OF_A_THREAT
from blindplay.strategic.units import Trait, UnitType, tally

RISK_TO_SHIPS = 0.35
RISK_OFF_THE_BEACH = 0.45
IPCS_A_TRANSPORT = 5
"""Of income, which keep one busy."""
IPCS_A_TROOP = 6
"""Of income, at a port, after ships and planes have had their share."""
SAILING_DISTANCE = 4
"""Ships count toward the fleet if they are so near the new ones, or nearer the landfall."""


class Navy:
    def __init__(self, bearings: Bearings, kinds: list[UnitType]) -> None:
        self.bearings, self.situation, self.plan = bearings, bearings.situation, bearings.plan
        self.transport = min((kind for kind in kinds if kind.hold), key=lambda kind: kind.cost, default=None)
        self.warships = [k for k in kinds if k.domain == "sea" and k.defence > 1 and Trait.SUBMERGES not in k.traits]
        self.ports = [yard for yard in self.situation.yards if yard not in bearings.mainland]
        """The factories whose troops cannot march to the war."""
        self.is_marooned = len(self.ports) == len(self.situation.yards)

    def stranded(self) -> int:
        """The troops that wait, or could wait, at the ports."""
        situation, homeland = self.situation, spread(dict.fromkeys(self.ports, 1), self.bearings.roads, 1)
        return sum(unit.id not in situation.guards for zone in homeland for unit in situation.troops(zone))

    def programme(self, ipcs: int) -> list[UnitType] | None:
        """What to buy now. None if ships are needed, and too few could be had to survive their launch."""
        sea, transport, landfall = slipway(self.bearings), self.transport, self.bearings.landfall
        if not (transport and self.ports and sea and landfall):
            return []
        count = min(self._transports_wanted(transport), ipcs * 2 // 3 // transport.cost)
        if not count and not self.bearings.transports:
            return []
        beaches = self.bearings.beaches
        astern = beaches[sea] * BY_SEA**SAILING_DISTANCE
        fleet = self._fleet({zone for zone in beaches if beaches[zone] >= astern}, landfall[0])
        escort = list(self._escort(landfall[0], joined(fleet, {transport.name: count}), ipcs, RISK_OFF_THE_BEACH))
        count = min(count, (ipcs - _cost(escort)) // transport.cost)
        at_home = self._fleet({sea, *self.plan.board.seas(sea)}, sea)
        for transports in range(count, -1, -1):
            ships = [*escort, *[transport] * transports]
            afloat = joined(at_home, Counter(kind.name for kind in ships))
            guards = list(self._escort(sea, afloat, ipcs - _cost(ships), RISK_TO_SHIPS)) if any(afloat.values()) else []
            guarded = self._manned(joined(afloat, Counter(kind.name for kind in guards)), sea)
            if (ships or guards or not count) and self.situation.danger(sea, guarded) <= RISK_TO_SHIPS:
                return [*guards, *ships]
        return None

    def _transports_wanted(self, transport: UnitType) -> int:
        income = self.plan.income(self.plan.power)
        made = min(sum(self.situation.yards[port] for port in self.ports), income // IPCS_A_TROOP)
        wanted = min(income // IPCS_A_TRANSPORT, ceil((self.stranded() + 2 * made) / transport.hold))
        return max(0, wanted - len(self.bearings.transports))

    def _fleet(self, waters: set[str], sea: str) -> Force:
        """The power's own ships in these waters, and its allies' in the sea zone itself."""
        plan = self.plan
        near = (unit for unit in plan.units.values() if unit.zone in waters and plan.is_combatant(unit))
        return tally(unit for unit in near if unit.power == plan.power or unit.zone == sea)

    def _escort(self, sea: str, fleet: Force, ipcs: int, risk: float) -> Iterator[UnitType]:
        """Warships, the most for the money first, until the fleet would be safe there or the money is gone."""

        def strength(*more: UnitType) -> float:
            manned = self._manned(joined(fleet, Counter(kind.name for kind in more)), sea)
            return self.situation.reckoner.line(manned, attacking=False).strength

        threat = joined(self.situation.threat_to(sea), self.situation.enemy.at(sea))
        while self.situation.reckoner.outlook(threat, self._manned(fleet, sea), DOUBT_OF_A_THREAT).win > risk:
            affordable = [kind for kind in self.warships if kind.cost <= ipcs]
            if not affordable:
                return
            best = max(affordable, key=lambda kind: (strength(kind) - strength()) / kind.cost)
            fleet, ipcs = joined(fleet, {best.name: 1}), ipcs - best.cost
            yield best

    def _manned(self, fleet: Force, sea: str) -> Force:
        """With fighters from the shore on its empty decks."""
        plan, types = self.plan, self.plan.rules.types
        room = sum(count * (types[name].deck - (types[name].domain == "air")) for name, count in fleet.items())
        ashore = (unit for unit in plan.of(plan.power) if room > 0 and plan.needs_deck(unit) and not unit.aboard)
        near = [unit for unit in ashore if unit.zone in plan.board.distances(sea, plan.kind(unit).move)]
        return joined(fleet, tally(near[: int(room)]))


def _cost(kinds: list[UnitType]) -> int:
    return sum(kind.cost for kind in kinds)
