"""A minefield rolls one die against each land unit that attacks its territory (FW-LMN)."""

from blindplay.engine.packs import Pack, Switch, after, before
from blindplay.strategic.battle.blitzes import RunTheGauntlet
from blindplay.strategic.battle.casualties import take_hits
from blindplay.strategic.battle.course import NextRound
from blindplay.strategic.battle.raids import ReportFlak
from blindplay.strategic.battle.sides import remove_casualties
from blindplay.strategic.battle.works import PERILS
from blindplay.strategic.economy import placement, purchase
from blindplay.strategic.house.works.defences import DUG_IN, OneDieEach, find, one_per_territory
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import UNIT_TYPES
from blindplay.strategic.units import Trait, Unit, UnitType

MINEFIELD = UnitType(
    "land mine",
    "land",
    cost=10,
    attack=0,
    defence=0,
    move=0,
    hits=0,
    traits=(*DUG_IN, Trait.BURIED),
)


def is_mined(referee: Referee, zone: str, attackers: list[Unit]) -> bool:
    """Then even a walk-in or a blitz is a battle (FW-LMN-4)."""
    return bool(find(referee, zone, MINEFIELD)) and any(map(referee.is_land_unit, attackers))


class MinesGoOff(OneDieEach, tag="fw.mines_go_off"):
    kind = MINEFIELD
    title = "Land mines"

    def targets(self, referee: Referee, battle: Battle) -> list[Unit]:
        return [unit for unit in referee.alive(battle.attacker.units) if referee.is_land_unit(unit)]

    def strike(self, referee: Referee, battle: Battle, victims: list[Unit]) -> None:
        take_hits(referee, battle, "attacker", ids(victims))
        remove_casualties(referee, battle.attacker)


PACK = Pack(
    "fw.land_mines",
    switch=Switch("Land mines", "A minefield costs 10, and kills each attacking land unit on a 1."),
    edits=[before("battle", NextRound, MinesGoOff), after("combat", ReportFlak, RunTheGauntlet)],
    adds=[
        UNIT_TYPES.add(MINEFIELD),
        PERILS.add(is_mined),
        purchase.NOTES.add((MINEFIELD.name, "a field that kills each attacking land unit on a 1; needs no factory")),
        placement.CHECKS.add(one_per_territory(MINEFIELD, "FW-LMN-1")),
    ],
)
