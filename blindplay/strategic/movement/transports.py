"""When a unit may board a transport, and when it may go ashore (CORE-TRN, ED-TRN)."""

from typing import TYPE_CHECKING

from blindplay.strategic.units import Mark, Trait, Unit

if TYPE_CHECKING:
    from blindplay.strategic.movement.plan import MovePlan


def is_released(plan: "MovePlan", unit: Unit) -> bool:
    """It was loaded for an assault that never came about, and may go ashore after all (ED-TRN-4)."""
    allowed = plan.stage == "noncombat_move" and plan.customs.unloads_after_combat == "any cargo"
    return allowed and bool(unit.aboard) and Mark.LOADED in unit.marks and Mark.KEPT_ABOARD not in unit.marks


def check_load(plan: "MovePlan", unit: Unit, ship: Unit) -> None:
    plan.check_free(unit)
    if not plan.is_land_unit(unit) or plan.has(unit, Trait.PASSENGER) or not plan.kind(ship).hold:
        raise plan.refuse(unit, f"cannot be loaded onto a {ship.type}", "ED-TRN-1")
    if unit.aboard or unit.moved:
        raise plan.refuse(unit, "cannot board: loading is a unit's whole move", "CORE-TRN-2")
    if not unit.zone or ship.zone not in plan.board.neighbours(unit.zone):
        raise plan.refuse(unit, f"is not beside the {ship.type} in {ship.zone or 'the reserve'}", "CORE-TRN-1")
    plan.check_open(unit, ship.zone)
    if ship.power == unit.power:
        plan.check_free(ship)
    elif plan.combat:
        raise plan.refuse(unit, f"can board an ally's {ship.type} only after combat", "CORE-TRN-4")
    plan.check_not_unloaded(ship)
    if not plan.can_load_in(ship.zone):
        raise plan.refuse(ship, "cannot load beside an enemy fleet", "ED-TRN-3")
    if bar := plan.stowage_bar(unit, ship):
        raise plan.refuse(unit, bar.why, bar.rule)
    if not plan.fits(unit, ship):
        raise plan.refuse(unit, f"finds no room on the {ship.type} in {ship.zone}", "ED-TRN-1")


def check_unload(plan: "MovePlan", unit: Unit, coast: str) -> Unit:
    """Gives the unit's ship."""
    if not is_released(plan, unit):
        plan.check_free(unit)
    if not unit.aboard or not plan.is_land_unit(unit) or plan.has(unit, Trait.PASSENGER):
        raise plan.refuse(unit, "is not a transport's cargo", "CORE-TRN-2")
    ship = plan.units[unit.aboard]
    plan.check_open(unit, coast)
    if coast not in plan.board.lands(ship.zone):
        raise plan.refuse(unit, f"cannot go ashore in {coast} from there", "CORE-TRN-1")
    if ship.power != unit.power:
        if Mark.LOADED in unit.marks:
            raise plan.refuse(unit, f"must stay on an ally's {ship.type} until a later turn", "CORE-TRN-4")
    elif Mark.UNLOADED in ship.marks or Mark.RETREATED in ship.marks:
        raise plan.barred(ship)
    elif plan.combat:
        plan.check_free(ship)
    elif Mark.DONE in ship.marks and plan.customs.unloads_after_combat == "nothing":
        raise plan.refuse(ship, "has moved or fought in the combat phases, and unloads nothing after", "ED-TRN-4")
    coasts = {call.coast for call in plan.unloading(ship)}
    if len(coasts | {coast}) > (1 if plan.combat else plan.customs.coasts):
        why = f"unloads in {' and '.join(sorted(coasts))}, and in no other territory in this phase"
        raise plan.refuse(ship, why, "ED-TRN-2")
    _check_shore(plan, unit, coast)
    return ship


def _check_shore(plan: "MovePlan", unit: Unit, coast: str) -> None:
    if plan.combat:
        if plan.is_friendly(coast, plan.team):
            raise plan.refuse(unit, f"attacks nothing in {coast}: unload it after combat", "CORE-TRN-3")
    elif not plan.is_friendly(coast, plan.team):
        raise plan.refuse(unit, f"cannot land in {coast}, which is hostile, in this phase", "CORE-MOVE-4")
    elif unit.zone in plan.hostile_seas:
        rule = "MEET-1" if plan.start.enemies is None else "CORE-MOVE-4"
        raise plan.refuse(unit, "cannot be unloaded beside an enemy fleet", rule)
