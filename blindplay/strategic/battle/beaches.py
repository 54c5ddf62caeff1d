"""The ships of a landing, which guns on the shore can sink (FW-BAT-3, NAV-ART-2)."""

from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Unit


def troops_of(referee: Referee, battle: Battle, ship: Unit) -> list[Unit]:
    calls = (call for call in battle.landings if call.unit in referee.units)
    return referee.alive(call.unit for call in calls if ship.id in (call.ship, referee.units[call.unit].consort))


def assault_ships(referee: Referee, battle: Battle) -> list[Unit]:
    """The transports that bring troops, and the ships that bombard."""
    consorts = [unit.consort or "" for unit in referee.alive(call.unit for call in battle.landings)]
    return referee.alive(dict.fromkeys([*(call.ship for call in battle.landings), *consorts, *battle.bombarding]))


def sink(referee: Referee, battle: Battle, ship: Unit) -> None:
    """At once, and with the troops that it was landing."""
    for unit in troops_of(referee, battle, ship):
        unit.zone, unit.aboard = ship.zone, ship.id
    referee.destroy(ship)
    battle.attacker.units = [unit for unit in battle.attacker.units if unit in referee.units]
