"""Artillery takes the place of the AA gun (NAV-ART)."""

from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, Switch, needs
from blindplay.strategic.house.naval import gunnery, targets
from blindplay.strategic.movement.orders import Load, Move, Rocket
from blindplay.strategic.movement.plan import CHECKS, MovePlan
from blindplay.strategic.refits import REFITS, Refit
from blindplay.strategic.units import Mark, Trait, UnitType

ARTILLERY = UnitType(
    "artillery",
    "land",
    cost=5,
    attack=2,
    defence=2,
    move=1,
    flak=2,
    traits=(Trait.ARTILLERY, Trait.COASTAL, Trait.GUARDS_FACTORY),
    plural="artillery",
)


def rocket_or_attack(plan: MovePlan, order: Order) -> None:
    """It inherits the AA gun's rockets, but a gun has only one part in a turn's fighting."""
    if isinstance(order, Rocket):
        gun = plan.units[order.unit]
        has_moved = gun.moved > bool(order.site) or {Mark.LOADED, Mark.LANDED} & {*gun.marks}
        if has_moved or Mark.DONE in plan.start.units[gun.id].marks:
            raise plan.refuse(plan.start.units[gun.id], "has attacked this turn, and fires no rocket", "NAV-ART-1")
    elif plan.combat and isinstance(order, Move | Load):
        for gun in plan.alive(order.units):
            if Mark.FIRED in gun.marks:
                raise plan.refuse(plan.start.units[gun.id], "fires a rocket this turn, and cannot attack", "NAV-ART-1")


PACK = Pack(
    "nav.artillery",
    switch=Switch("Artillery", "Artillery replaces the AA gun, fires first and can sink a landing's ships."),
    needs=[needs(gunnery.PACK), needs(targets.PACK)],
    adds=[REFITS.add(Refit((ARTILLERY,), before="tank", heirs={"aa gun": "artillery"})), CHECKS.add(rocket_or_attack)],
)
