"""Spying Movement: spies and spy planes go where a report could change the most, and the borders are watched."""

from blindplay.bots.general.batch import Batch
from blindplay.bots.general.situation import Situation
from blindplay.engine.orders import Order
from blindplay.strategic.board import paths
from blindplay.strategic.units import Trait, Unit
from spy.rules.missions import borders
from spy.rules.missions.plan import SpyingPlan
from spy.rules.missions.spies import Spy

WORTH_A_FEE = 3
TRIES = 6
"""Targets that are tried for one unit."""


class Reconnaissance:
    def __init__(self, plan: SpyingPlan) -> None:
        self.plan, self.batch, self.situation = plan, Batch(plan), Situation(plan)
        self.enemy = self.situation.enemy
        self.wanted = self._wanted()

    def orders(self) -> list[Order]:
        plan = self.plan
        agents = [unit for unit in plan.alive(plan.ready()) if plan.has(unit, Trait.PASSENGER) and not unit.aboard]
        for agent in sorted(agents, key=plan.is_plane):
            self._send(agent)
        if free := borders.suggest(self.batch.plan):
            self.batch.give(free.orders)
        self._pay_for_looks()
        return self.batch.finish()

    def _wanted(self) -> dict[str, float]:
        """What a report on each zone is worth: more the less is known, and most where it could be attacked now."""
        plan, board, near = self.plan, self.plan.board, set[str]()
        for zone in {unit.zone for unit in plan.commanded() if unit.zone and plan.is_combatant(unit)}:
            waters = paths(zone, 2, board.seas) if board.is_sea(zone) else ()
            carrying = any(plan.kind(ship).hold for ship in self.situation.units[zone])
            near.update(waters or board.lands(zone), board.seas(zone))
            near.update(coast for sea in waters if carrying for coast in board.lands(sea))
        ports = {sea for factory in self.enemy.factories for sea in board.seas(factory)}
        wanted = {}
        for zone in [*self.enemy.owners, *sorted(filter(board.is_sea, near | ports))]:
            stake = self.situation.reckoner.worth(self.enemy.at(zone))
            stake += self.situation.prize(zone) if zone in self.enemy.owners else 15 * (zone in ports)
            wanted[zone] = stake * (1 - self.enemy.trust(zone)) * (1 if zone in near else 0.2)
        return wanted

    def _send(self, agent: Unit) -> None:
        plan = self.plan
        if plan.is_plane(agent):
            in_reach = paths(agent.zone, plan.flying_range(agent) - 1, plan.board.neighbours)
        else:
            in_reach = paths(agent.zone, plan.moves_left(agent) - 1, plan.board.lands)
        targets = sorted((zone for zone in in_reach if self.wanted.get(zone)), key=lambda zone: -self.wanted[zone])
        for zone in targets[:TRIES]:
            if self.wanted[zone] < plan.kind(agent).cost:
                return
            offers = self.batch.plan.hints([agent.id], [zone]).offers
            if offers and self._needs_no_ship(offers[0].orders) and self.batch.give(offers[0].orders, reviewed=True):
                del self.wanted[zone]
                return

    def _needs_no_ship(self, orders: list[Order]) -> bool:
        return len(orders) == 1 and not (isinstance(orders[0], Spy) and orders[0].ships)

    def _pay_for_looks(self) -> None:
        for zone in sorted(self.wanted, key=lambda each: -self.wanted[each]):
            plan = self.batch.plan
            if self.wanted[zone] < WORTH_A_FEE or not plan.picture.treasuries[plan.power].ipcs:
                return
            beside = (unit for here in plan.board.lands(zone) for unit in self.situation.troops(here))
            lookout = next((unit for unit in beside if unit.id not in plan.busy), None)
            if lookout and zone in self.enemy.owners and zone not in plan.looks:
                self.batch.give([borders.Look(lookout.id, zone)])
