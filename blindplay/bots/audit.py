"""Keeping a second set of books on a game, to catch money or units that come from nowhere."""

import re
from collections import Counter
from collections.abc import Iterator

from blindplay.engine.log import Outcome
from blindplay.strategic.economy.research import DevelopWeapons
from blindplay.strategic.referee import Referee
from blindplay.strategic.units import Trait, Unit

MONEY = re.compile(r"(?P<power>.+): (?P<ipcs>[+-]\d+) IPCs for (?P<purpose>.+)")
GONE = re.compile(r".+ (?P<how>loses|captures) 1 .+ \((?P<id>.+)\) in .*")


class Audit:
    """It reads only the moderator's log and the board, and prices things itself."""

    def __init__(self, referee: Referee) -> None:
        self.ipcs = {power: treasury.ipcs for power, treasury in referee.world.treasuries.items()}
        self.units = {unit.id: unit.type for unit in referee.units.values()}

    def faults(self, referee: Referee, outcome: Outcome) -> Iterator[str]:
        """Call after every commit."""
        yield from self._books(referee, outcome)
        for unit in referee.units.values():
            if fault := misplaced(referee, unit):
                yield f"The {unit.type} {unit.id} in {unit.zone} {fault}."

    def _books(self, referee: Referee, outcome: Outcome) -> Iterator[str]:
        paid, gone, captured = 0, set(), Counter[str]()
        for event in outcome.events:
            if event.kind == "note" and (entry := MONEY.fullmatch(event.text)):
                self.ipcs[entry["power"]] += int(entry["ipcs"])
                paid -= int(entry["ipcs"]) if entry["purpose"] == "units" else 0
                if entry["purpose"] == "income" and int(entry["ipcs"]) != referee.income(entry["power"]):
                    yield f"{entry['power']} collected {entry['ipcs']}, which is not the value of its land."
            elif event.kind == "note" and (entry := GONE.fullmatch(event.text)):
                gone.add(entry["id"])
                captured[self.units.get(entry["id"], "")] += entry["how"] == "captures"
        for power, treasury in referee.world.treasuries.items():
            if treasury.ipcs != self.ipcs[power] or treasury.ipcs < 0:
                yield f"{power} has {treasury.ipcs} IPCs, and the log accounts for {self.ipcs[power]}."
        now = {unit.id: unit.type for unit in referee.units.values()}
        if self.units.keys() - now.keys() != gone:
            yield f"The units that left the board are not those logged: {(self.units.keys() - now.keys()) ^ gone}."
        new = Counter(now[unit_id] for unit_id in now.keys() - self.units.keys()) - captured
        price = sum(referee.rules.types[name].cost * count for name, count in new.items())
        if price != paid and referee.world.moving:  # a bid is paid for outside the treasuries
            yield f"New units worth {price} IPCs appeared, and {paid} were paid."
        self.units = now


def misplaced(referee: Referee, unit: Unit) -> str | None:
    if unit.aboard:
        ship = referee.units.get(unit.aboard)
        if ship is None or ship.zone != unit.zone or referee.team_of(ship) != referee.team_of(unit):
            return "is aboard no friendly ship there"
        troops = [each for each in referee.cargo(ship) if referee.is_land_unit(each)]
        spies = sum(referee.has(each, Trait.PASSENGER) for each in troops)
        overloaded = referee.deck_room(ship) < 0 or len(troops) - spies > referee.kind(ship).hold or spies > 1
        return "overloads its ship" if overloaded else None
    if not unit.zone:
        return None
    if referee.is_ship(unit):
        return None if referee.board.is_sea(unit.zone) else "is aground"
    settled = referee.game.state.phase == DevelopWeapons.title  # between turns nothing is in the air or attacking
    return "is on no friendly land" if settled and not referee.is_friendly(unit.zone, referee.team_of(unit)) else None
