"""Ships in the non-combat move: transports ferry troops toward the war, each with the escort that it needs."""

from collections.abc import Iterable, Iterator

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.bearings import BY_SEA, Bearings, Field, spread
from blindplay.bots.general.reckoning import Force
from blindplay.bots.general.shipping import Lift, Shipping
from blindplay.strategic.movement.orders import Move
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import ids
from blindplay.strategic.units import Unit

WORTH_THE_VOYAGE = 1.4
"""How much nearer the war troops must come for it."""
STILL_ABOARD = 0.55
"""What troops off a beach count for, against troops on it."""
RISK_AT_SEA = 0.3
RISK_WITH_AN_ESCORT = 0.12
TRIES = 3


class Convoys:
    def __init__(self, bearings: Bearings, batch: Batch[MovePlan], spare: set[str], pinned: set[str]) -> None:
        """Takes the troops that it ships out of `spare`. `pinned` ships have their orders."""
        self.bearings, self.situation, self.batch, self.spare = bearings, bearings.situation, batch, spare
        self.plan = plan = batch.plan
        self.shipping = Shipping(self.situation, plan)
        self.transports = [ship for ship in self.shipping.transports if ship.id not in pinned]
        self.warships = [ship for ship in self.shipping.warships if ship.id not in pinned]
        self.anchored: dict[str, list[Unit]] = {}
        """The team's ships that are certain to end the turn in each zone."""
        undecided = set(ids([*self.transports, *self.warships]))
        for ship in plan.ships():
            if ship.id not in undecided:
                self.anchored.setdefault(ship.zone, []).append(ship)

    def sail(self) -> None:
        for sea in self._convoys():
            self._escort(sea)
        for ship in sorted(self.transports, key=lambda each: -len(self.shipping.cargo(each))):
            self._escort(self._ferry(ship) or self._steer(ship, self._harbours()))
        convoys = {sea: self._transports_in(sea) * (1 + self._threat(sea)) for sea in self._convoys()}
        wanted = spread(convoys, self.bearings.lanes, BY_SEA) if convoys else self.bearings.beaches
        while self.warships:
            self._steer(self.warships.pop(), wanted)

    def _convoys(self) -> list[str]:
        """The zones with transports to protect, the most first."""
        return sorted(filter(self._transports_in, self.anchored), key=self._transports_in, reverse=True)

    def _transports_in(self, sea: str) -> int:
        return sum(ship.power in self.plan.powers and self.plan.kind(ship).hold > 0 for ship in self.anchored[sea])

    def _threat(self, sea: str) -> float:
        return self.situation.reckoner.worth(self.situation.threat_to(sea))

    # Transports

    def _ferry(self, ship: Unit) -> str | None:
        """Gives the zone where it ends, if it has troops to carry."""
        for _, lift, coast in sorted(self._passages(ship), key=lambda passage: -passage[0])[:TRIES]:
            if self.batch.give(lift.orders(coast)):
                self.spare -= set(ids(lift.troops))
                self.anchored.setdefault(lift.sea, []).append(ship)
                return lift.sea
        return None

    def _passages(self, ship: Unit) -> Iterator[tuple[float, Lift, str | None]]:
        """Each with its worth, and the coast where the troops go ashore, if they do."""
        bearings, plan = self.bearings, self.plan
        dangers = {sea: self._danger(sea, ship) for sea in self._open(ship)}
        for lift in self.shipping.lifts(ship, self.spare):
            if (danger := dangers.get(lift.sea, 1)) > RISK_AT_SEA:
                continue
            left = bearings.ashore(lift.source) * WORTH_THE_VOYAGE if lift.source else 0
            coasts = (coast for coast in plan.board.lands(lift.sea) if plan.is_friendly(coast, plan.team))
            ends = [(bearings.ashore(coast), coast) for coast in coasts]
            for near, coast in [*ends, (bearings.beaches[lift.sea] * STILL_ABOARD, None)]:
                if near > left:
                    yield (near * len(lift.troops) - left * len(lift.boarding)) * (1 - danger), lift, coast

    def _harbours(self) -> Field:
        """Where an empty transport is wanted: beside stranded troops, or beside a factory that will make some."""
        situation, bearings, prizes = self.situation, self.bearings, Field()
        for coast in bearings.ports:
            waiting = sum(unit.id in self.spare for unit in situation.troops(coast)) + situation.yards.get(coast, 0)
            for sea in self.plan.board.seas(coast) if waiting and coast not in bearings.mainland else ():
                prizes[sea] = max(min(waiting, 4) * bearings.beaches[sea], prizes[sea])
        home = {sea: bearings.beaches[sea] for yard in situation.yards for sea in self.plan.board.seas(yard)}
        return spread(prizes or home, bearings.lanes, BY_SEA)

    # Safety

    def _escort(self, sea: str) -> None:
        """The warships that make the zone safe, if any do; those that are there already come first."""
        able = sorted(self._able(sea), key=lambda ship: (ship.zone != sea, -self.plan.kind(ship).defence))
        if self.situation.danger(sea, self._fleet(sea, able)) > (1 + RISK_AT_SEA) / 2:
            return  # they would only be lost too
        while able and self.situation.danger(sea, self._fleet(sea, [])) > RISK_WITH_AN_ESCORT:
            self.warships.remove(ship := able.pop(0))
            self._send(ship, sea)

    def _steer(self, ship: Unit, wanted: Field) -> str:
        """To the safe zone where it is most wanted, or failing that to the safest."""
        dangers = {sea: self._danger(sea, ship) for sea in self._open(ship)}
        if safe := [sea for sea, danger in dangers.items() if danger <= RISK_AT_SEA]:
            return self._send(ship, max(safe, key=lambda sea: wanted[sea] * (1 - dangers[sea] / 2)))
        return self._send(ship, min(dangers, key=dangers.__getitem__))

    def _send(self, ship: Unit, sea: str) -> str:
        if sea != ship.zone and not self.batch.give([Move((ship.id,), self.shipping.reach(ship)[sea])]):
            sea = ship.zone
        self.anchored.setdefault(sea, []).append(ship)
        return sea

    def _open(self, ship: Unit) -> list[str]:
        return [sea for sea in self.shipping.reach(ship) if not self.situation.enemy.has_fleet(sea)] or [ship.zone]

    def _able(self, sea: str) -> list[Unit]:
        return [ship for ship in self.warships if sea in self.shipping.reach(ship)]

    def _danger(self, sea: str, ship: Unit) -> float:
        """With every warship that could come too."""
        return self.situation.danger(sea, self._fleet(sea, [ship, *self._able(sea)]))

    def _fleet(self, sea: str, coming: Iterable[Unit]) -> Force:
        return self.shipping.defence(sea, [*self.anchored.get(sea, ()), *coming])
