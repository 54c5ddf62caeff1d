"""Who would fight where, if a draft of the combat move met nothing on its way."""

from collections.abc import Container

from blindplay.strategic.battle.combat import BOMBARDED, attackers, bombarding
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.units import Mark, Unit


def drafted_attacks(draft: MovePlan, occupied: Container[str]) -> dict[str, list[Unit]]:
    """By zone, with the ships that bombard. `occupied` is where the enemy is thought to be."""
    plan = draft.fork()
    moves = plan.moves()
    fleets = [plan.alive(voyage.ships) for voyage in moves.voyages]
    sailing = [ship for ships in fleets if any(map(plan.is_surface_ship, ships)) for ship in ships]
    planes = plan.alive(flight.unit for flight in moves.flights)
    ordered = {unit.zone for unit in plan.commanded() if Mark.ATTACKING in unit.marks and not plan.coast(unit)}
    for unit in [*sailing, *planes]:
        unit.mark(Mark.ATTACKING)
    seas = {unit.zone for unit in plan.commanded() if Mark.ATTACKING in unit.marks}
    if plan.customs.attacks_by_order:
        seas = ordered | {plane.zone for plane in planes}
    zones = (
        plan.battle_zones() | seas | {unit.zone for unit in plan.commanded() if plan.is_hostile(unit.zone, plan.team)}
    )
    attacks = {}
    for zone in sorted(zones):
        beaches = [plan.units[call.ship].zone for call in plan.unloads if call.coast == zone]
        ships = bombarding(plan, {sea for sea in beaches if sea not in occupied or sea not in zones}, len(beaches))
        for ship in ships:
            ship.mark(BOMBARDED)
        if units := attackers(plan, zone):
            attacks[zone] = units + ships
    return attacks


def in_the_way(plan: MovePlan, zone: str, occupied: Container[str]) -> list[str]:
    """Where tanks or ships that are bound for an attack, or for its beach, may be stopped (CONTACT-1, CONTACT-2)."""
    bound = [unit for unit in plan.alive(plan.routes) if unit.zone == zone]
    crossed = {each for unit in bound if plan.is_surface_ship(unit) for each in plan.routes[unit.id][1:-1]}
    for unit in filter(plan.is_land_unit, bound):
        crossed.update(each for each in plan.routes[unit.id][1:-1] if plan.is_hostile(each, plan.team))
    for ship in plan.alive(call.ship for call in plan.unloads if call.coast == zone):
        crossed.update([*plan.routes.get(ship.id, ())[1:], ship.zone])
    open_seas = plan.customs.attacks_by_order
    return sorted(each for each in crossed if each in occupied and not (open_seas and plan.board.is_sea(each)))
