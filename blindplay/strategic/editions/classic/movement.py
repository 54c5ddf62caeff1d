"""Moving in Classic: its transports, its AA guns and its neutrals."""

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.packs import Pack, after, before
from blindplay.strategic.battle import combat, raids
from blindplay.strategic.battle.blitzes import driven_through
from blindplay.strategic.battle.capture import capture
from blindplay.strategic.battle.course import defenders
from blindplay.strategic.economy import purchase
from blindplay.strategic.editions.classic import neutrals
from blindplay.strategic.movement.bars import BARS, KEPT_ABOARD
from blindplay.strategic.movement.customs import CUSTOMS
from blindplay.strategic.movement.orders import AimRocket, Move, Rocket, Unload
from blindplay.strategic.movement.plan import CHECKS, PROPOSERS, WARNINGS, MovePlan
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Mark, Trait


def one_rocket(plan: MovePlan, order: Order) -> None:
    aimed = [step for step in plan.steps if isinstance(step, AimRocket)]
    if len(aimed) > 1:
        raise Illegal(f"A rocket already flies at {aimed[0].target}, and a power fires one a turn.", "ED-ROCKET-1")


def one_gun(plan: MovePlan, order: Order) -> None:
    moved = order.units if isinstance(order, Move | Unload) else ()
    for gun in plan.alive((order.unit,) if isinstance(order, Rocket) and order.site else moved):
        if not plan.has(gun, Trait.ANTI_AIR):
            continue
        if sum(plan.has(unit, Trait.ANTI_AIR) for unit in plan.at(gun.zone)) > 1:
            raise plan.refuse(plan.start.units[gun.id], f"cannot join another in {gun.zone}", "ED-AA-3")
        waiting = plan.alive(call.unit for call in plan.loads if call.coast == gun.zone and call.leg)
        if plan.start.enemies is None and any(plan.has(unit, Trait.ANTI_AIR) for unit in waiting if unit is not gun):
            why = f"cannot enter {gun.zone}: the gun there stays if its transport is stopped on the way"
            raise plan.refuse(plan.start.units[gun.id], why, "ED-AA-3")


def _overrun(referee: Referee) -> list[str]:
    """Land that tanks have blitzed past a lone gun or factory. It has yet to change hands."""
    hostile = (zone for zone in driven_through(referee) if referee.is_hostile(zone, referee.team))
    return [zone for zone in hostile if not defenders(referee, zone, referee.team)]


class LastShots(Step, tag="classic.last_shots"):
    """A blitzed gun fires at the planes sent against it, though there will be no battle (ED-AA-1)."""

    def run(self, referee: Referee, /) -> Steps:
        for zone in _overrun(referee):
            planes = referee.alive(flight.unit for flight in referee.turn.moves.flights if flight.path[-1] == zone)
            raids.hidden_flak(referee, [plane for plane in planes if Mark.RAIDING not in plane.marks], zone)
        return None


class TakeOverrun(Step, tag="classic.take_overrun"):
    """ED-MOVE-1."""

    def run(self, referee: Referee, /) -> Steps:
        for zone in _overrun(referee):
            capture(referee, zone)
        return None


PACK = Pack(
    "classic.movement",
    edits=[
        after("combat", raids.FlakOnTheWay, LastShots),
        before("combat", combat.FindContacts, TakeOverrun),
        after("combat", combat.NextBattle, neutrals.ViolateNeutrals),
    ],
    adds=[
        CUSTOMS.add(
            {
                "stops_blitz": lambda kind: kind.hits > 0,
                "neutrals_open": True,
                "subs_pass": False,
                "mixed_loads": False,
                "coasts": 2,
                "loads_under_fire": True,
                "unloads_after_combat": "any cargo",
                "launchers_move": True,
                "new_decks": False,
            }
        ),
        BARS.add(KEPT_ABOARD),
        CHECKS.add(one_rocket, one_gun, neutrals.check),
        PROPOSERS.add(neutrals.propose),
        WARNINGS.add(neutrals.warn),
        purchase.REMINDERS.add(neutrals.REMINDER),
    ],
)
