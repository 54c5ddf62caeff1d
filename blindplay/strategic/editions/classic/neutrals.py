"""Violating a neutral (CLA-NEUT-1)."""

from collections.abc import Iterable, Iterator

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Option
from blindplay.strategic.battle.capture import capture
from blindplay.strategic.movement import proposing, routing
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.units import Unit

FEE = 3
REMINDER = f"Keep {FEE} IPCs for each neutral that you mean to invade or fly over (CLA-NEUT-1)."


def _among(table: Table, zones: Iterable[str]) -> list[str]:
    return sorted(set(filter(table.is_neutral, zones)))


def _violated(plan: MovePlan) -> list[str]:
    entered = (zone for route in plan.routes.values() for zone in route)
    return _among(plan, [*entered, *(call.coast for call in plan.unloads)])


def check(plan: MovePlan, order: Order) -> None:
    neutrals = _violated(plan) if plan.combat else []
    ipcs = plan.start.treasuries[plan.power].ipcs
    if neutrals and FEE * len(neutrals) > ipcs:
        text = f"Violating {' and '.join(neutrals)} costs {FEE * len(neutrals)} IPCs, and {plan.power} has {ipcs}."
        raise Illegal(text, "CLA-NEUT-1")


def warn(plan: MovePlan) -> Iterator[str]:
    if neutrals := _violated(plan):
        yield f"Violating {' and '.join(neutrals)} will cost {FEE * len(neutrals)} IPCs (CLA-NEUT-1)."


def propose(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    """A short cut for planes, which the usual route never takes unasked."""
    if not (plan.combat and via and units[0].zone and all(map(plan.is_plane, units))):
        return
    path = routing.route(plan, plan.setting_out(units[0]).zone, via, plan.board.neighbours)
    usual = routing.way(plan, units[0], via)
    if path and (neutrals := _among(plan, set(path) - set(via))) and len(path) < len(usual):
        fee = FEE * len(set(neutrals) - set(_violated(plan)))
        over = f" over {' and '.join(neutrals)}" + f" ({fee} IPCs)" * bool(fee)
        for option in proposing.propose(plan, units, list(path[1:])):
            yield Option(option.label + over, option.orders, option.zone)


class ViolateNeutrals(Step, tag="classic.violate_neutrals"):
    """After the battles, so that nothing is paid for troops who were stopped on their way."""

    def run(self, referee: Referee, /) -> Steps:
        invaded = _among(referee, (unit.zone for unit in referee.of(referee.power) if referee.is_land_unit(unit)))
        overflown = (zone for flight in referee.turn.moves.flights for zone in flight.path)
        if violated := _among(referee, [*invaded, *overflown]):
            # The moderator may have corrected the treasury since the order was checked.
            fee = min(FEE * len(violated), referee.world.treasuries[referee.power].ipcs)
            referee.pay(referee.power, fee, "violating neutrals")
            text = f"{referee.power} paid {fee} IPCs for violating {' and '.join(violated)}."
            referee.game.tell(referee.team, "neutral_violated", text, zone=violated[0], rule="CLA-NEUT-1")
        for zone in invaded:
            capture(referee, zone)
        referee.survey()
        return None
