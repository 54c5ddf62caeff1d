"""Moving crates: who carries how many, and the orders that put them on tanks and planes (FW-LL-2, FW-LL-3)."""

from collections.abc import Iterable, Iterator
from math import ceil

from blindplay.engine.orders import Order
from blindplay.engine.prompts import Line, Option
from blindplay.strategic.house.works.loads import FREIGHT, pick_up, put_down
from blindplay.strategic.movement import routing
from blindplay.strategic.movement.orders import Load, Move, Unload
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import Command, Ids, ids
from blindplay.strategic.table import Table
from blindplay.strategic.units import Mark, Trait, Unit

RULE = "FW-LL-2"
IN_A_HOLD = 10
ON_LAND = 5


def capacity(table: Table, carrier: Unit) -> int:
    if not (table.kind(carrier).hold or table.has(carrier, Trait.HAULS)):
        return 0
    return ON_LAND if table.is_land_unit(carrier) else IN_A_HOLD


def fits(table: Table, load: list[Unit], carrier: Unit) -> bool | None:
    """Crates share a hold with no troops."""
    crates = sum(table.has(unit, FREIGHT) for unit in load)
    return len(load) == crates <= capacity(table, carrier) if crates else None


def _crates(plan: MovePlan, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if plan.has(unit, FREIGHT)]


class Stow(Command, frozen=True, tag="stow"):
    """`units` are crates, and the tanks or cargo planes beside them that are to take them. A ship takes `load`."""

    stages = ("noncombat_move",)
    units: Ids

    def enter(self, plan: MovePlan) -> Line:
        units = plan.take(self.units)
        crates = _crates(plan, units)
        carriers = [unit for unit in units if unit not in crates]
        if not crates or not carriers:
            raise plan.refuse(units[0], "cannot be stowed: name both the crates and what carries them", RULE)
        for unit in units:
            plan.check_free(unit)
            if unit.aboard or unit.zone != crates[0].zone or not plan.board.is_land(unit.zone):
                raise plan.refuse(unit, "is not on the ground with the rest", RULE)
            if unit in carriers and not plan.has(unit, Trait.HAULS):
                raise plan.refuse(unit, "carries no crates", RULE)
            if plan.is_plane(unit) and unit.moved:
                raise plan.refuse(unit, "picks up nothing on its way", RULE)
        for crate in crates:
            carrier = next((each for each in carriers if plan.fits(crate, each)), None)
            if carrier is None:
                raise plan.refuse(crate, f"finds no room on {plan.named(carriers)}", RULE)
            pick_up(plan, crate, carrier)
        return Line(f"{plan.named(carriers)}: take on {plan.named(crates)} in {crates[0].zone}", [crates[0].zone])


class Unstow(Command, frozen=True, tag="unstow"):
    """Set crates down where the orders so far leave their tank or plane. One that has moved stops there."""

    stages = ("noncombat_move",)
    units: Ids

    def enter(self, plan: MovePlan) -> Line:
        crates = plan.take(self.units)
        for crate in crates:
            if not crate.aboard or not plan.has(carrier := plan.units[crate.aboard], Trait.HAULS):
                raise plan.refuse(crate, "is on no tank or cargo plane", RULE)
            put_down(plan, crate, crate.zone)
            if carrier.id in plan.routes:
                plan.mark(carrier, Mark.DONE, Mark.UNLOADED)
        return Line(f"{plan.named(crates)}: set down in {crates[0].zone}", [crates[0].zone])


def check(plan: MovePlan, order: Order) -> None:
    for unit in plan.alive(order.units) if isinstance(order, Move | Load) else ():
        began = plan.start.units[unit.id]
        if isinstance(order, Move) and plan.has(unit, FREIGHT):
            raise plan.refuse(began, "moves only when it is carried", RULE)
        if plan.is_land_unit(unit) and plan.has(unit, Trait.HAULS) and plan.cargo(unit):
            if plan.combat:
                raise plan.refuse(began, "carries crates, and cannot attack", "FW-LL-3")
            if unit.aboard:
                raise plan.refuse(began, "cannot be shipped with crates on it", RULE)
    for call in plan.unloads if isinstance(order, Unload) else ():
        if not plan.is_ship(plan.units[call.ship]):
            raise plan.refuse(plan.start.units[call.unit], "is set down only where its carrier stands", RULE)


def _teams(plan: MovePlan, units: list[Unit], crates: list[Unit]) -> list[list[Unit]]:
    """The carriers picked with these crates, or else enough of each type that stands by."""
    if picked := [unit for unit in units if plan.has(unit, Trait.HAULS)]:
        return [picked]
    idle: dict[str, list[Unit]] = {}
    for unit in plan.at(crates[0].zone):
        if unit.power in plan.powers and plan.has(unit, Trait.HAULS) and plan.can_act(unit) and not plan.cargo(unit):
            idle.setdefault(unit.type, []).append(unit)
    return [each[: ceil(len(crates) / capacity(plan, each[0]))] for each in idle.values()]


def _ways(plan: MovePlan, units: list[Unit]) -> Iterator[tuple[list[Order], list[Unit], list[Unit]]]:
    """Each way to get what is picked under way: the orders that load it, the carriers, and the crates."""
    haulers = [unit for unit in units if plan.has(unit, Trait.HAULS)]
    crates = _crates(plan, units)
    if (
        plan.stage not in Stow.stages
        or len(haulers) + len(crates) < len(units)
        or not plan.board.is_land(units[0].zone)
    ):
        return
    if loose := [crate for crate in crates if not crate.aboard]:
        for carriers in _teams(plan, units, loose):
            yield [Stow(ids([*carriers, *loose]))], carriers, crates
    elif crates := crates or [crate for hauler in haulers for crate in plan.cargo(hauler)]:
        yield [], plan.alive(dict.fromkeys([*ids(haulers), *(str(crate.aboard) for crate in crates)])), crates


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    for loading, carriers, crates in _ways(plan, units):
        by, what, here = plan.named(carriers), plan.named(crates), units[0].zone
        if not via:
            yield Option(
                f"Load {what} on {by}" if loading else f"Set down {what}", loading or [Unstow(ids(crates))], here
            )
        elif plan.board.is_land(there := via[-1]):
            going = [*loading, *routing.moves(plan, carriers, via)]
            yield Option(f"Deliver {what} to {there} by {by}", [*going, Unstow(ids(crates))], there)
            if crates[0] in units and plan.picture.owners.get(there) != crates[0].power:  # they may be only passing
                yield Option(f"Take {what} to {there} by {by}, and keep them loaded", going, there)


def targets(plan: MovePlan, units: list[Unit]) -> Iterator[str]:
    for _, carriers, _ in _ways(plan, units):
        distances = plan.board.distances(carriers[0].zone)
        yield from (zone for zone, far in distances.items() if 0 < far <= plan.range_of(carriers[0]))
