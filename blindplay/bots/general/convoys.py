"""Ships in the non-combat move: transports ferry troops toward the war, and warships stay with them."""

from functools import cached_property

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.shipping import Lift, Shipping
from blindplay.bots.general.situation import FADING, Situation
from blindplay.strategic.movement.orders import Move
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import ids
from blindplay.strategic.units import Unit, tally

SEA_FADING = 0.85
"""As `FADING`, for each zone that a ship must sail."""
WORTH_THE_VOYAGE = 1.3
"""How much nearer the war troops must come for it."""
RISK_AT_SEA = 0.4


class Convoys:
    def __init__(self, situation: Situation, batch: Batch[MovePlan], spare: set[str], pinned: set[str]) -> None:
        """Takes the troops that it ships out of `spare`. `pinned` ships have their orders."""
        self.situation, self.batch, self.spare, self.plan = situation, batch, spare, batch.plan
        self.shipping = Shipping(situation, self.plan)
        self.transports = [ship for ship in self.shipping.transports if ship.id not in pinned]
        self.warships = [ship for ship in self.shipping.warships if ship.id not in pinned]

    def sail(self) -> None:
        for ship in sorted(self.transports, key=lambda each: not self.shipping.cargo(each)):
            if not self._ferry(ship):
                self._steer(ship, self._port_for(ship))
        self._escort()

    def _ferry(self, ship: Unit) -> bool:
        pull, choices = self.situation.pull, []
        for lift in self.shipping.lifts(ship, self.spare):
            if self.situation.enemy.has_fleet(lift.sea) or not self._is_safe(lift.sea, ship):
                continue
            left = self._ashore(lift.source) * WORTH_THE_VOYAGE if lift.source else 0
            coasts = [
                coast for coast in self.plan.board.lands(lift.sea) if self.plan.is_friendly(coast, self.plan.team)
            ]
            ends: list[tuple[float, str | None]] = [(self._ashore(coast), coast) for coast in coasts]
            ends.append((self.beaches.get(lift.sea, 0) * FADING, None))
            for near, coast in ends:
                if near > left and (coast is None or pull[coast]):
                    choices.append((near * len(lift.troops) - left * len(lift.boarding), lift, coast))
        return any(self._give(lift, coast) for _, lift, coast in sorted(choices, key=lambda choice: -choice[0])[:3])

    def _give(self, lift: Lift, coast: str | None) -> bool:
        if given := self.batch.give(lift.orders(coast)):
            self.spare -= set(ids(lift.troops))
        return given

    def _ashore(self, coast: str) -> float:
        return self.situation.pull[coast] * (coast in self.situation.mainland)

    @cached_property
    def beaches(self) -> dict[str, float]:
        """For each sea zone, the best that troops could be brought to from there, faded by the voyage."""
        situation, board = self.situation, self.plan.board
        lift = 2 * 4 * max(1, len(self.shipping.transports)) + situation.reckoner.worth(self._air_force())
        prizes: dict[str, float] = {}
        for coast in situation.pull:
            prize = self._ashore(coast)
            if coast in situation.enemy.owners:  # a beach is no better than the chance of getting off it
                prize *= min(1, lift / (1 + 2 * situation.reckoner.worth(situation.enemy.at(coast)))) ** 2
            for sea in board.seas(coast):
                prizes[sea] = max(prize, prizes.get(sea, 0))
        return situation.spread(prizes, self.shipping.lanes, SEA_FADING)

    def _air_force(self) -> dict[str, int]:
        return tally(filter(self.plan.is_plane, self.plan.commanded()))

    def _port_for(self, ship: Unit) -> dict[str, float]:
        """Where an empty transport is wanted: beside stranded troops, or beside a factory that will make some."""
        situation, prizes = self.situation, {}
        for coast in situation.pull:
            if coast in situation.mainland or not self.plan.is_friendly(coast, self.plan.team):
                continue
            waiting = sum(unit.id in self.spare for unit in situation.troops(coast)) + situation.yards.get(coast, 0)
            for sea in self.plan.board.seas(coast) if waiting else ():
                prizes[sea] = max(min(waiting, 4), prizes.get(sea, 0))
        home = {sea: 1.0 for yard in situation.yards for sea in self.plan.board.seas(yard)}
        return situation.spread(prizes or home, self.shipping.lanes, SEA_FADING)

    def _escort(self) -> None:
        """Each goes toward the transports that are most at risk, or with none toward the war."""
        plan = self.batch.plan
        convoys: dict[str, float] = {}
        for ship in plan.commanded():
            if plan.kind(ship).hold and ship.zone:
                threat = self.situation.reckoner.worth(self.situation.enemy.threat_to(ship.zone))
                convoys[ship.zone] = convoys.get(ship.zone, 0) + 1 + min(threat, 40)
        wanted = self.situation.spread(convoys, self.shipping.lanes, 0.5) if convoys else self.beaches
        for ship in self.warships:
            self._steer(ship, wanted, manned=set(convoys))

    def _steer(self, ship: Unit, wanted: dict[str, float], manned: set[str] | None = None) -> None:
        """To the safe zone where it is most wanted, or failing that to the safest."""
        ways = self.shipping.reach(ship)
        seas = [sea for sea in ways if not self.situation.enemy.has_fleet(sea)] or [ship.zone]
        safe = [sea for sea in seas if sea in (manned or ()) or self._is_safe(sea, ship)]
        if safe:
            sea = max(safe, key=lambda each: wanted.get(each, 0))
        else:
            sea = min(seas, key=lambda each: self._danger(each, ship))
        if sea != ship.zone:
            self.batch.give([Move((ship.id,), ways[sea])])

    def _is_safe(self, sea: str, ship: Unit) -> bool:
        return self._danger(sea, ship) <= RISK_AT_SEA

    def _danger(self, sea: str, ship: Unit) -> float:
        """With every warship that could be there too."""
        ships = {each.id: each for each in [ship, *self.shipping.warships]}
        return self.situation.danger(sea, self.shipping.fleet(sea, ships.values()))
