"""Separate combats: Air, Navy and Army each move and fight before the next (NAV-SEQ-1)."""

from blindplay.engine.packs import Pack, Switch, replace
from blindplay.strategic.battle.combat import Combat
from blindplay.strategic.house.naval.air import AirCombat, AirMovement
from blindplay.strategic.house.naval.army import ArmyCombat, ArmyMovement
from blindplay.strategic.house.naval.combats import HAS_FLOWN
from blindplay.strategic.house.naval.navy import NavyCombat, NavyMovement
from blindplay.strategic.movement.bars import BARS
from blindplay.strategic.movement.phases import CombatMovement

PACK = Pack(
    "nav.phases",
    switch=Switch("Separate combats", "Air, Navy and Army each move and fight in turn, at shorter range."),
    edits=[
        replace("turn", CombatMovement, AirMovement, AirCombat, NavyMovement, NavyCombat, ArmyMovement),
        replace("turn", Combat, ArmyCombat),
    ],
    adds=[BARS.add(HAS_FLOWN)],
)
