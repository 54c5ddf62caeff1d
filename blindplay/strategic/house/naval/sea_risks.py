"""What a draft of moves can be warned of, going by the team's last sightings."""

from blindplay.engine.orders import Order
from blindplay.strategic.movement.orders import Move, Unload
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.units import UnitType


def last_seen(plan: MovePlan, zone: str) -> list[UnitType]:
    reports = (each for each in plan.view.sightings if each.zone == zone and each.grade != "contact")
    return next(([plan.rules.types[seen.type] for seen in report.units] for report in reports), [])


def is_patrolled(plan: MovePlan, sea: str) -> bool:
    """Warships were last seen there, or a fleet of which nothing is known lies there now."""
    ships = [kind for kind in last_seen(plan, sea) if kind.domain == "sea"]
    if sea in plan.start.contacts:
        return not ships or any(not kind.hold for kind in ships)
    seen_empty = any(unit.zone == sea and plan.is_ship(unit) for unit in plan.start.units.values())
    return not seen_empty and any(not kind.hold for kind in ships)


def seas_left(plan: MovePlan, order: Order) -> list[str]:
    """The zones that the order takes a fleet out of."""
    if isinstance(order, Move) and any(map(plan.is_surface_ship, plan.alive(order.units))):
        return list(dict.fromkeys(order.path[:-1]))
    return []


def landing_from(plan: MovePlan, order: Order) -> str | None:
    """The sea zone, if the order is for a landing."""
    if not (plan.combat and isinstance(order, Unload)):
        return None
    return next(plan.units[call.ship].zone for call in plan.unloads if call.unit == order.units[0])
