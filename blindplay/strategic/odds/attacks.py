"""Who would fight where, if a draft of the combat move met nothing on its way."""

from collections.abc import Container

from blindplay.strategic.battle.combat import BOMBARDED, attackers, bombarding
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.units import Mark, Unit


def drafted_attacks(draft: MovePlan, fleets: Container[str]) -> dict[str, list[Unit]]:
    """By zone, with the ships that bombard. `fleets` are where the enemy's are thought to be."""
    plan = draft.fork()
    moves = plan.moves()
    fleets_under_way = [plan.alive(voyage.ships) for voyage in moves.voyages]
    sailing = [ship for ships in fleets_under_way if any(map(plan.is_surface_ship, ships)) for ship in ships]
    for unit in [*sailing, *plan.alive(flight.unit for flight in moves.flights)]:
        unit.mark(Mark.ATTACKING)
    zones = plan.battle_zones() | {
        unit.zone for unit in plan.commanded() if Mark.ATTACKING in unit.marks or plan.is_hostile(unit.zone, plan.team)
    }
    attacks = {}
    for zone in sorted(zones):
        beaches = {plan.units[call.ship].zone for call in plan.unloads if call.coast == zone}
        ships = bombarding(plan, {sea for sea in beaches if sea not in fleets})
        for ship in ships:
            ship.mark(BOMBARDED)
        if units := attackers(plan, zone):
            attacks[zone] = units + ships
    return attacks
