"""Separate combats under fog: the first-turn guide."""

from msgspec.structs import replace

from blindplay.engine.packs import Pack
from blindplay.strategic.facts import LESSONS, Lesson
from blindplay.strategic.house.naval import air, army, navy, phases
from blindplay.strategic.open_play import FOG
from spy.rules.guide import ATTACKING, BATTLES

MOVES = (air.AirMovement.title, navy.NavyMovement.title, army.ArmyMovement.title)
COMBATS = (air.AirCombat.title, navy.NavyCombat.title, army.ArmyCombat.title)

GUIDE = (
    replace(ATTACKING, phases=MOVES),
    replace(BATTLES, phases=COMBATS),
    Lesson(
        "Three combats, one after another",
        "Planes strike first, for one round, which also shows you exactly what is there. Ships come next, and troops "
        "last. A plane flies in only one of the three, so keep back those that the Army will need.",
        "NAV-SEQ-1",
        phases=MOVES[:1],
    ),
    Lesson(
        "Ships sail now, or after combat",
        "Land troops now with planes and bombardment alone, or bring the transports up and land them in Army Combat, "
        "beside an attack overland.",
        "NAV-SEQ-2",
        phases=MOVES[1:2],
    ),
)

PACKS = [Pack("blind.nav.phases", when={phases.PACK.name: "on", FOG.name: "on"}, adds=[LESSONS.add(*GUIDE)])]
