"""A fortress takes the first hits on a territory's defenders, and fires back until it is badly damaged (FW-FOR)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from blindplay.engine.packs import Pack, Switch, after, before
from blindplay.engine.prompts import Option
from blindplay.strategic.battle.course import LineUp, NextRound
from blindplay.strategic.battle.fire import RemoveCasualties
from blindplay.strategic.battle.works import holds_out
from blindplay.strategic.economy import placement, purchase
from blindplay.strategic.house.needs import PRINTED_UNITS
from blindplay.strategic.house.works import repairs
from blindplay.strategic.house.works.defences import DUG_IN, TakeShelter, WorkStep, one_per_territory
from blindplay.strategic.movement import proposing
from blindplay.strategic.movement.orders import Raid, Rocket
from blindplay.strategic.movement.plan import PROPOSERS, MovePlan
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.refits import IMPROVEMENTS
from blindplay.strategic.rulebook import UNIT_TYPES
from blindplay.strategic.units import Change, Trait, Unit, UnitType

FORTRESS = UnitType(
    "fortress",
    "land",
    cost=12,
    attack=0,
    defence=3,
    move=0,
    hits=0,
    shelter=4,
    silenced_at=3,
    traits=(*DUG_IN, Trait.FACILITY, Trait.BOMBABLE),
    plural="fortresses",
)


class ManFortress(TakeShelter, tag="fw.man_fortress"):
    kind = FORTRESS


class FallSilent(WorkStep, tag="fw.fall_silent"):
    """Only between rounds, so that it fires in the round that silences it (FW-FOR-2)."""

    kind = FORTRESS

    def defend(self, referee: Referee, battle: Battle, work: Unit) -> None:
        if work.id in battle.defender.units and not holds_out(referee, work):
            battle.defender.units.remove(work.id)


def propose_strikes(plan: MovePlan, units: list[Unit], via: list[str]) -> Iterator[Option]:
    """Whatever could be aimed at a factory can be aimed at a fortress (FW-FOR-4)."""
    strikers = all(plan.has(unit, Trait.RAIDS) or plan.has(unit, Trait.ROCKETS) for unit in units)
    for option in proposing.propose(plan, units, via) if plan.combat and strikers else ():
        strikes = [order for order in option.orders if isinstance(order, Raid | Rocket)]
        if strikes == option.orders != []:
            label = option.label.replace("any factory in ", "").replace(via[-1], f"any fortress in {via[-1]}")
            yield Option(label, [replace(order, facility=FORTRESS.name) for order in strikes], option.zone)


PACK = Pack(
    "fw.fortress",
    switch=Switch("Fortresses", "A fortress costs 12, takes the first 4 hits, and fires back at 3."),
    needs=[PRINTED_UNITS],
    orders=[repairs.RepairWorks],
    edits=[
        after("battle", LineUp, ManFortress),
        before("battle", NextRound, FallSilent),
        after("battle_round", RemoveCasualties, FallSilent),
    ],
    adds=[
        UNIT_TYPES.add(FORTRESS),
        IMPROVEMENTS.add(("radar", Change(FORTRESS.name, {"flak": 2}))),
        purchase.NOTES.add((FORTRESS.name, "takes 4 hits, and defends at 3 until the third; needs no factory")),
        purchase.EXTRAS.add(partial(repairs.offers, FORTRESS)),
        placement.CHECKS.add(one_per_territory(FORTRESS, "FW-FOR-1")),
        PROPOSERS.add(propose_strikes),
    ],
)
