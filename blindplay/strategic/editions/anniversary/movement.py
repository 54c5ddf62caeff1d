"""Moving in Anniversary: ships that block nothing, China's bounds, paratroopers and mechanized infantry."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, after, before, replace
from blindplay.strategic.battle import combat, fire, raids
from blindplay.strategic.board import Path
from blindplay.strategic.editions.anniversary import bounds, paratroopers
from blindplay.strategic.editions.anniversary.units import CARRIES
from blindplay.strategic.movement import carrying_out
from blindplay.strategic.movement.bars import BARS, KEPT_ABOARD, Bar
from blindplay.strategic.movement.customs import CUSTOMS
from blindplay.strategic.movement.orders import Load, Unload
from blindplay.strategic.movement.plan import BOUNDS, CHECKS, FAVOURED, LIFTS, PROPOSERS, RISKS, TARGETS, MovePlan
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait, Unit, UnitType


def is_surface_warship(kind: UnitType) -> bool:
    return (bool(kind.attack) or not kind.hold) and Trait.SUBMERGES not in kind.traits


class StandDown(Step, tag="anniversary.stand_down"):
    """Subs and transports alone are attacked only by order, or by planes flown there (ANN-SEA-1, MEET-3)."""

    def run(self, referee: Referee, /) -> Steps:
        moves = referee.turn.moves
        landing = {call.ship for call in moves.unloads}
        short = {ship for voyage in moves.voyages if voyage.leg + 1 < len(voyage.route) for ship in voyage.ships}
        ordered = {unit for unit, marks in moves.marks.items() if Mark.ATTACKING in marks} - landing - short
        attackers = [unit for unit in referee.of(referee.power) if Mark.ATTACKING in unit.marks]
        engaged = {unit.zone for unit in attackers if unit.id in ordered or referee.is_plane(unit)}
        for ship in attackers:
            fleet = referee.enemy_fleet(ship.zone, referee.team)
            if fleet and ship.zone not in engaged and not any(map(referee.blocks, fleet)):
                ship.marks = tuple(mark for mark in ship.marks if mark != Mark.ATTACKING)
        return None


def weigh_cargo_work(plan: MovePlan, order: Order) -> Iterator[str]:
    """Under fog, a fleet alongside may be warships or only transports."""
    if plan.customs.attacks_by_order:
        return
    loading = isinstance(order, Load)
    if plan.start.enemies is not None or not isinstance(order, Load | Unload) or (plan.combat and not loading):
        return
    call = next(call for call in (plan.loads if loading else plan.unloads) if call.unit == order.units[0])
    sea = plan.routes.get(call.ship, (plan.start.units[call.ship].zone,))[call.leg]
    if sea in plan.start.contacts:
        yield f"This fails unless the enemy fleet in {sea} is transports alone (ANN-SEA-1)."


def rides_a_tank(plan: MovePlan, unit: Unit, route: Path) -> bool:
    """Each tank already ordered along just this route has room for one infantry (ANN-TECH-5)."""
    if not plan.has(unit, Trait.LIGHT) or unit.aboard or len(route) - 1 <= plan.kind(unit).move:
        return False
    column = plan.alive(other for other, its in plan.routes.items() if its == route)
    column = [other for other in column if other.power == unit.power]
    return sum(plan.has(other, CARRIES) for other in column) > sum(plan.has(other, Trait.LIGHT) for other in column)


PACK = Pack(
    "anniversary.movement",
    orders=[paratroopers.Drop],
    edits=[
        after("moves", carrying_out.March, paratroopers.Airlift),
        replace("combat", raids.FlakOnTheWay),  # ED-AA-1
        before("combat", combat.FindContacts, StandDown),
        after("battle", fire.AntiAircraft, paratroopers.FallWithBombers),
    ],
    adds=[
        CUSTOMS.add(
            {
                "blocks_sea": is_surface_warship,
                "subs_linger": True,
                "unloads_after_combat": "nothing",
                "rockets_cross_impassable": False,
            }
        ),
        BARS.add(KEPT_ABOARD, Bar(paratroopers.PARACHUTED, "has been dropped this turn", paratroopers.RULE)),
        BOUNDS.add(bounds.CHINESE),
        LIFTS.add(rides_a_tank),
        RISKS.add(weigh_cargo_work),
        CHECKS.add(paratroopers.check),
        FAVOURED.add(paratroopers.propose_first),
        PROPOSERS.add(paratroopers.propose_last),
        TARGETS.add(paratroopers.targets),
    ],
)
