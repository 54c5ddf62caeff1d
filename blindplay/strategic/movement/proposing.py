"""Turning "these units, to there" into orders: attacks, loading and landing, from the team's own picture."""

from collections.abc import Callable, Iterator

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.packs import Slot
from blindplay.engine.prompts import Option
from blindplay.strategic.board import Path
from blindplay.strategic.movement.orders import Attack, Load, Move, Raid, Rocket, Unload, rocket_range
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.movement.routing import moves, voyages
from blindplay.strategic.plan import ids
from blindplay.strategic.units import Trait, Unit

LANDERS = Slot[Callable[[MovePlan, list[Unit], str, bool], list[Order]]]("ways to put troops ashore in an assault")
"""Given the troops, aboard and off the coast, and whether any that cannot go may be left out."""


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    if not via:
        if plan.combat and units[0].zone in plan.start.contacts:
            fighting = [unit for unit in units if not plan.is_land_unit(unit) and plan.kind(unit).hits]
            yield Option("Attack the fleet here", [Attack(ids(fighting or units))], units[0].zone)
        return
    target = via[-1]
    usual = (_to_sea if plan.board.is_sea(target) else _to_land)(plan, units, via)
    if not (plan.combat and all(plan.has(unit, Trait.ROCKETS) for unit in units)):
        yield from usual
        return
    rockets = list(_rockets(plan, units[0], via))
    try:
        yield from usual if plan.kind(units[0]).hits else ()
    except Illegal:
        if not any(plan.takes(option.orders) for option in rockets):
            raise
    yield from rockets


def _rockets(plan: MovePlan, gun: Unit, via: list[str]) -> Iterator[Option]:
    target = via[-1]
    if len(via) == 1 or not plan.customs.launchers_move:
        yield Option(f"Fire a rocket at {target}", [Rocket(gun.id, target)], target)
    if plan.customs.launchers_move and gun.zone and (via[:-1] or target not in rocket_range(plan, gun.zone)):
        for site in via[-2:-1] or plan.board.lands(gun.zone):
            yield Option(f"Move to {site} and fire a rocket at {target}", [Rocket(gun.id, target, site)], target)


def _to_sea(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    target = via[-1]
    carried = {u.id for u in units if u.aboard in ids(units) and (plan.launches_late or not plan.needs_deck(u))}
    troops = [unit for unit in units if _ships_as_cargo(plan, unit) and not unit.aboard]
    orders: list[Order] = [*moves(plan, [u for u in units if u.id not in carried and u not in troops], via)]
    if troops:
        orders += _lift(plan, orders, troops, target)
        yield Option(f"Board for {target}", orders, target)
    elif orders:
        attack, label = f"Attack any fleet in {target}", f"Move to {target}"
        if plan.combat and all(plan.has(unit, Trait.HIDDEN) for unit in units):
            yield Option(attack, [*orders, Attack(ids(units))], target)
        elif plan.combat and (armed := _may_spare(plan, units, target)):
            yield Option(attack, [*orders, Attack(ids(armed))], target)
            if plan.start.enemies is None and not plan.customs.attacks_by_order:
                spared = " or ".join(kind.counted(2)[2:] for kind in plan.rules.harmless_ships())
                label = f"{attack} except lone {spared}"
        yield Option(label, orders, target)


def _may_spare(plan: MovePlan, units: list[Unit], sea: str) -> list[Unit]:
    """The warships among these, if they could meet only ships that they are free to leave alone (ED-SEA-1)."""
    if plan.start.enemies is None:
        choice = bool(plan.rules.harmless_ships())
    else:
        choice = sea in plan.in_sight and sea not in plan.hostile_seas
    if not choice or any(plan.is_plane(unit) and plan.kind(unit).hits for unit in units):
        return []  # planes fly there only to attack
    decked = {unit.aboard for unit in plan.commanded() if plan.needs_deck(unit)}
    return [unit for unit in units if plan.is_surface_ship(unit) and (plan.kind(unit).attack or unit.id in decked)]


def _to_land(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    target = via[-1]
    ships = [unit for unit in units if plan.is_ship(unit)]
    troops = [unit for unit in units if _ships_as_cargo(plan, unit)]
    planes = [unit for unit in units if plan.is_plane(unit)]
    by_sea = ships or any(unit.aboard for unit in troops) or (troops and any(map(plan.board.is_sea, via)))
    if not by_sea:
        verb = "Attack" if plan.is_hostile(target, plan.team) else "Blitz to" if plan.combat else "Move to"
        verb = "Invade" if plan.is_neutral(target) else verb
        direct = moves(plan, units, via)
        if direct:
            yield Option(f"{verb} {target}", [*direct], target)
        if plan.combat and all(plan.has(unit, Trait.RAIDS) for unit in units):
            yield Option(f"Raid any factory in {target}", [Raid(move.units, move.path) for move in direct], target)
        if not troops or plan.takes(direct):
            return
    waters = [zone for zone in via if plan.board.is_sea(zone)]
    beaches = plan.board.seas(target) if plan.board.is_land(target) else ()
    beaches = (waters[-1],) if waters and waters[-1] in beaches else beaches
    landings = []
    refusal = None
    for beach in beaches:
        try:
            orders = _landing(plan, ships, troops, [*waters, beach], target)
            landings.append(Option(f"Land in {target} from {beach}", _supported(plan, orders, planes, target), target))
        except Illegal as error:
            refusal = refusal or error
    if by_sea and not landings:
        raise refusal or Illegal(f"Ships cannot land troops in {target}, which has no coast.", "CORE-TRN-1")
    # Where a transport ends up is a choice, unless it need not sail at all.
    landings.sort(key=lambda option: _sailing(plan, option))
    yield from [option for option in landings if not _sailing(plan, option)] or landings


def _supported(plan: MovePlan, landing: list[Order], planes: list[Unit], coast: str) -> list[Order]:
    if not (planes and plan.launches_late):
        return [*moves(plan, planes, [coast]), *landing]
    arrived = plan.after(landing)
    return [*landing, *moves(arrived, arrived.alive(ids(planes)), [coast])]


def _sailing(plan: MovePlan, option: Option) -> int:
    legs = (order for order in option.orders if isinstance(order, Move) and plan.is_ship(plan.units[order.units[0]]))
    return sum(len(leg.path) - 1 for leg in legs)


def _landing(plan: MovePlan, ships: list[Unit], troops: list[Unit], waters: list[str], coast: str) -> list[Order]:
    if not troops:
        cargo = [unit for ship in ships for unit in plan.cargo(ship) if unit.power == ship.power]
        troops = [unit for unit in cargo if _ships_as_cargo(plan, unit) and (plan.kind(unit).hits or not plan.combat)]
    if not troops:
        raise plan.refuse(ships[0], f"carries no troops to land in {coast}", "CORE-TRN-1")
    fleet = plan.alive(dict.fromkeys([*ids(ships), *(unit.aboard for unit in troops if unit.aboard)]))
    orders: list[Order] = [*moves(plan, [ship for ship in fleet if ship.zone != waters[-1]], waters)]
    if ashore := [unit for unit in troops if not unit.aboard]:
        orders += _lift(plan, orders, ashore, waters[-1])
    for land in plan.rules.added(LANDERS) if plan.combat else ():
        arrived = plan.after(orders)
        return [*orders, *land(arrived, arrived.alive(ids(troops)), coast, bool(ships))]
    return [*orders, Unload(ids(troops), coast)]


def _lift(plan: MovePlan, earlier: list[Order], troops: list[Unit], goal: str) -> list[Order]:
    """Fetch troops with the nearest transports that have room, and bring them to a sea zone."""
    orders: list[Order] = []
    transports = [ship for ship in plan.units.values() if ship.zone and plan.rules.types[ship.type].hold]
    if not earlier and not any(_fetch(plan, ship, troops[0], goal) for ship in transports):
        raise _no_transport(plan, troops[0], goal)  # before the plan is copied, which is dear
    plan = plan.after(earlier)
    transports = plan.alive(ids(transports))
    waiting = sorted(plan.alive(ids(troops)), key=lambda unit: plan.has(unit, Trait.LIGHT))
    while waiting:
        fetches = [fetch for ship in transports if (fetch := _fetch(plan, ship, waiting[0], goal))]
        if not fetches:
            raise _no_transport(plan, waiting[0], goal)
        ship, there, onward = min(fetches, key=lambda fetch: len(fetch[1]) + len(fetch[2]))
        coast, boarded = waiting[0].zone, []
        if len(there) > 1:
            orders.append(Move((ship.id,), there))
            plan.add(orders[-1])
        for unit in waiting:
            if unit.zone == coast and plan.fits(unit, ship):
                plan.load(unit, ship)
                boarded.append(unit)
        orders.append(Load(ids(boarded), ship.id))
        if len(onward) > 1:
            orders.append(Move((ship.id,), onward))
            plan.add(orders[-1])
        waiting = [unit for unit in waiting if not unit.aboard]
    return orders


def _no_transport(plan: MovePlan, unit: Unit, goal: str) -> Illegal:
    return plan.refuse(unit, f"has no transport with room that can take it to {goal}", "CORE-TRN-1")


def _fetch(plan: MovePlan, ship: Unit, unit: Unit, goal: str) -> tuple[Unit, Path, Path] | None:
    """A transport's shortest way to a unit's coast, and on from there to the goal."""
    near = plan.board.distances(ship.zone, plan.range_of(ship))
    if goal not in near or not unit.zone or near.keys().isdisjoint(plan.board.seas(unit.zone)):
        return None
    if not plan.fits(unit, ship) or plan.coast(ship):
        return None
    own = ship.power == unit.power
    if (own and (plan.is_spent(ship) or not plan.can_act(ship))) or (not own and plan.combat):
        return None
    left = plan.range_of(ship) if own else 0
    ways = [
        (ship, there, onward)
        for sea, there in voyages(plan, ship.zone, left).items()
        if sea in plan.board.neighbours(unit.zone) and plan.can_load_in(sea)
        if (onward := voyages(plan, sea, left + 1 - len(there)).get(goal))
    ]
    return min(ways, key=lambda way: len(way[1]) + len(way[2]), default=None)


def _ships_as_cargo(plan: MovePlan, unit: Unit) -> bool:
    return plan.is_land_unit(unit) and not plan.has(unit, Trait.PASSENGER) and plan.kind(unit).move > 0
