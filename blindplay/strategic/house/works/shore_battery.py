"""A shore battery fires once at each ship of a landing (FW-BAT)."""

from blindplay.engine.packs import Pack, Switch, before
from blindplay.strategic.battle import beaches
from blindplay.strategic.battle.casualties import show_losses
from blindplay.strategic.battle.course import LineUp
from blindplay.strategic.battle.tactics import bombarders
from blindplay.strategic.battle.works import PERILS
from blindplay.strategic.economy import placement, purchase
from blindplay.strategic.house.works.defences import WORK, OneDieEach, find, never_together, one_per_territory
from blindplay.strategic.movement import plan as movement
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Battle, Stack
from blindplay.strategic.referee import Referee
from blindplay.strategic.refits import IMPROVEMENTS
from blindplay.strategic.rulebook import UNIT_TYPES
from blindplay.strategic.units import Change, Trait, Unit, UnitType

BATTERY = UnitType(
    "shore battery",
    "land",
    cost=8,
    attack=0,
    defence=0,
    move=1,
    hits=0,
    traits=(*WORK, Trait.COASTAL),
    plural="shore batteries",
)


def covers_the_beach(referee: Referee, zone: str, attackers: list[Unit]) -> bool:
    from_the_sea = {call.unit for call in referee.turn.moves.unloads}
    return bool(find(referee, zone, BATTERY)) and not from_the_sea.isdisjoint(ids(attackers))


class BatteryFires(OneDieEach, tag="fw.battery_fires"):
    """Before the line-up, so that troops who go down with their ship stay a secret (KNOW-4)."""

    kind = BATTERY
    title = "Shore battery"

    def targets(self, referee: Referee, battle: Battle) -> list[Unit]:
        return beaches.assault_ships(referee, battle)

    def strike(self, referee: Referee, battle: Battle, victims: list[Unit]) -> None:
        for ship in victims:
            # A mine may have damaged it already. Nothing more can hit it this turn, so this hit need not be kept.
            sunk = ship.damage + 1 >= referee.kind(ship).hits
            show_losses(referee, battle, [Stack(ship.power, ship.type, int(sunk), int(not sunk))])
            if sunk:
                beaches.sink(referee, battle, ship)

    def defend(self, referee: Referee, battle: Battle, work: Unit) -> None:
        """Ships bombard only for the troops that still come ashore (CORE-AMPH-3)."""
        super().defend(referee, battle, work)
        if len(landings := [call for call in battle.landings if call.unit in referee.units]) < len(battle.landings):
            seas = {referee.units[call.ship].zone for call in landings}
            ships = [ship for ship in referee.alive(battle.bombarding) if ship.zone in seas]
            battle.landed, battle.bombarding = bool(landings), list(ids(bombarders(referee, ships, len(landings))))


PACK = Pack(
    "fw.shore_battery",
    switch=Switch("Shore batteries", "A battery costs 8, and fires once at each ship that lands troops or bombards."),
    edits=[before("battle", LineUp, BatteryFires)],
    adds=[
        UNIT_TYPES.add(BATTERY),
        IMPROVEMENTS.add(("radar", Change(BATTERY.name, {"flak": 2}))),
        PERILS.add(covers_the_beach),
        purchase.NOTES.add((BATTERY.name, "hits each ship of a landing on a 1; move 1")),
        placement.CHECKS.add(one_per_territory(BATTERY, "FW-BAT-1")),
        movement.CHECKS.add(never_together(BATTERY, "FW-BAT-1")),
    ],
)
