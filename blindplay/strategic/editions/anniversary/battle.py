"""How battles are fought in Anniversary. What its subs and transports can be hit by is among their traits."""

from blindplay.engine.packs import Pack, after, append, replace
from blindplay.strategic import standing
from blindplay.strategic.battle import fire, withdrawal
from blindplay.strategic.battle.tactics import TACTICS, Tactics
from blindplay.strategic.editions.anniversary import subs
from blindplay.strategic.editions.anniversary.transports import SinkDefenceless, StandOff
from blindplay.strategic.odds.methods import CALCULATORS, CORE
from blindplay.strategic.position import Battle
from blindplay.strategic.table import Table
from blindplay.strategic.units import Mark, Unit


def _pinned(table: Table, battle: Battle) -> list[Unit]:
    """Troops from the sea stay (ED-AMPH-3), and so do paratroopers with nobody to march back with (ANN-TECH-2)."""
    troops = list(filter(table.is_land_unit, table.alive(battle.attacker.units)))
    overland = any(unit.came_from for unit in troops)
    return [unit for unit in troops if Mark.LANDED in unit.marks or not overland]


# Transports sink before anybody can leave, and again if those who left were all that covered them.
EDITS = [
    after(
        "battle",
        fire.Bombardment,
        SinkDefenceless,
        subs.AttackerMaySubmerge,
        withdrawal.DefenderSubmerges,
        SinkDefenceless,
        StandOff,
    ),
    replace("battle_round", withdrawal.AttackerDecides, SinkDefenceless, subs.AttackerDecides),
    append("battle_round", SinkDefenceless, StandOff),
]

PACK = Pack(
    "anniversary.battle",
    orders=[withdrawal.Submerge, subs.Submerging, standing.Diverting],
    edits=EDITS,
    adds=[
        TACTICS.add(
            Tactics(
                strikes_at_destroyers=False,
                volleys="whole",
                bombarders_per_unit=1,
                bombarded_fire_back=True,
                pinned=_pinned,
            )
        ),
        # In a fight to the end, the dice would have sunk defenceless transports just as surely.
        CALCULATORS.add(CORE.despite(*EDITS)),
    ],
)
