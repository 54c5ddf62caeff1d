"""A pillbox takes the first hits on a territory's defenders (FW-PIL)."""

from functools import partial

from blindplay.engine.packs import Pack, Switch, after
from blindplay.strategic.battle.course import LineUp
from blindplay.strategic.economy import placement, purchase
from blindplay.strategic.house.works import repairs
from blindplay.strategic.house.works.defences import DUG_IN, TakeShelter, one_per_territory
from blindplay.strategic.rulebook import UNIT_TYPES
from blindplay.strategic.units import Trait, UnitType

PILLBOX = UnitType(
    "pillbox",
    "land",
    cost=5,
    attack=0,
    defence=0,
    move=0,
    hits=0,
    shelter=2,
    traits=(*DUG_IN, Trait.FACILITY),
    plural="pillboxes",
)


class ManPillbox(TakeShelter, tag="fw.man_pillbox"):
    kind = PILLBOX


PACK = Pack(
    "fw.pillbox",
    switch=Switch("Pillboxes", "A pillbox costs 5, and takes the first 2 hits on a territory's garrison."),
    orders=[repairs.RepairWorks],
    edits=[after("battle", LineUp, ManPillbox)],
    adds=[
        UNIT_TYPES.add(PILLBOX),
        purchase.NOTES.add((PILLBOX.name, "takes 2 hits for its garrison; needs no factory")),
        purchase.EXTRAS.add(partial(repairs.offers, PILLBOX)),
        placement.CHECKS.add(one_per_territory(PILLBOX, "FW-PIL-1")),
    ],
)
