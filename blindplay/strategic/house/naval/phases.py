"""Separate combats: Air, Navy and Army each move and fight before the next (NAV-SEQ-1)."""

from blindplay.engine.packs import Pack, Switch, after, before, replace
from blindplay.strategic.battle.combat import Combat
from blindplay.strategic.house.naval.air import AirCombat, AirMovement
from blindplay.strategic.house.naval.army import ArmyCombat, ArmyMovement
from blindplay.strategic.house.naval.combats import HAS_FLOWN
from blindplay.strategic.house.naval.navy import HoldFlights, Launch, NavyCombat, NavyMovement
from blindplay.strategic.movement.bars import BARS
from blindplay.strategic.movement.carrying_out import Fly
from blindplay.strategic.movement.phases import CombatMovement
from blindplay.strategic.movement.sailing import Disembark

PACK = Pack(
    "nav.phases",
    switch=Switch("Separate combats", "Air, Navy and Army each move and fight in turn, at shorter range."),
    edits=[
        replace("turn", CombatMovement, AirMovement, AirCombat, NavyMovement, NavyCombat, ArmyMovement),
        replace("turn", Combat, ArmyCombat),
        before("moves", Fly, HoldFlights),
        after("moves", Disembark, Launch),
    ],
    adds=[BARS.add(HAS_FLOWN)],
)
