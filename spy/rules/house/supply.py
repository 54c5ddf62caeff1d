"""Agents and cargo planes under fog."""

from collections.abc import Iterator

from blindplay.engine.agenda import Step
from blindplay.engine.orders import Order
from blindplay.engine.packs import Edit, Pack, after, replace
from blindplay.strategic.house.works import agents, cargo_plane, espionage, sabotage
from blindplay.strategic.movement.plan import CHECKS, MovePlan
from blindplay.strategic.referee import Referee
from spy.rules.missions.flights import Fly
from spy.rules.missions.phases import SpyCombat
from spy.rules.reports import SUNDRIES
from spy.rules.subs.reactions import Stalking


def _in_spy_combat(step: type[Step]) -> list[Edit]:
    """FW-AGT-3."""
    return [replace("turn", step), after("turn", SpyCombat, step)]


def _agents_bought(referee: Referee) -> Iterator[str]:
    """One word for both kinds (FW-FOG-1)."""
    if agents.just_hired(referee):
        yield "agent"


def _ambushers(referee: Referee) -> list[str]:
    """They have stopped a fleet, which would know of the special move if they were gone (FW-FOG-8)."""
    return [sub for subs in referee.game.record(Stalking).ambushes.values() for sub in subs]


def _no_spying_flights(plan: MovePlan, order: Order) -> None:
    for plane in filter(cargo_plane.is_cargo_plane, plan.alive(order.units) if isinstance(order, Fly) else ()):
        raise plan.refuse(plan.start.units[plane.id], "makes no spying flights", "FW-CAR-1")


def _under_fog(switch: Pack) -> dict[str, str]:
    return {"fog": "on", switch.name: "on"}


PACKS = [
    Pack("blind.fw.cargo_plane", when=_under_fog(cargo_plane.PACK), adds=[CHECKS.add(_no_spying_flights)]),
    Pack(
        "blind.fw.espionage",
        when=_under_fog(espionage.PACK),
        edits=_in_spy_combat(espionage.SendInformer),
        adds=[SUNDRIES.add(_agents_bought), espionage.ENGAGED.add(_ambushers)],
    ),
    Pack(
        "blind.fw.sabotage",
        when=_under_fog(sabotage.PACK),
        edits=_in_spy_combat(sabotage.SendSaboteur),
        adds=[SUNDRIES.add(_agents_bought)],
    ),
]
