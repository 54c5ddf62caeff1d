"""Keeping a second set of books on a game, to catch money or units that come from nowhere."""

import re
from collections import Counter
from collections.abc import Iterator
from math import ceil

from blindplay.engine.log import Event, Outcome
from blindplay.strategic import goals
from blindplay.strategic.economy.purchase import PurchaseUnits
from blindplay.strategic.economy.research import DevelopWeapons
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import DISCOUNTS
from blindplay.strategic.units import Trait, Unit

MONEY = re.compile(r"(?P<power>.+): (?P<ipcs>[+-]\d+) IPCs for (?P<purpose>.+)")
GONE = re.compile(r".+ (?P<how>loses|captures) 1 (?P<type>.+) \((?P<id>.+)\) in .*")
FEES = {"research": 5, "border looks": 1, "violating neutrals": 3}
"""What each of these costs apiece."""

Ledger = Counter[tuple[str, str]]
"""A commit's IPCs, by power and purpose."""


class Audit:
    """It reads only the moderator's log and the board, and prices things itself."""

    def __init__(self, referee: Referee) -> None:
        self.ipcs = {power: treasury.ipcs for power, treasury in referee.world.treasuries.items()}
        self.units = set(referee.units)
        self.damage = _factory_damage(referee)

    def faults(self, referee: Referee, outcome: Outcome) -> Iterator[str]:
        """Call after every commit."""
        ledger = Ledger()
        for entry in _entries(MONEY, outcome.events):
            ledger[entry["power"], entry["purpose"]] += int(entry["ipcs"])
        yield from self._treasuries(referee, ledger)
        yield from _takings(referee, ledger, outcome.events)
        yield from self._forces(referee, ledger, outcome.events)
        yield from self._repairs(referee, ledger)
        for unit in referee.units.values():
            if fault := misplaced(referee, unit):
                yield f"The {unit.type} {unit.id} in {unit.zone} {fault}."

    def _treasuries(self, referee: Referee, ledger: Ledger) -> Iterator[str]:
        for (power, purpose), ipcs in ledger.items():
            self.ipcs[power] += ipcs
            if referee.rules.powers[power].led_by:
                yield f"{power} handles no money, and has {ipcs:+} IPCs for {purpose}."
            if purpose in FEES and (ipcs > 0 or ipcs % FEES[purpose]):
                yield f"{power} paid {-ipcs} IPCs for {purpose}, at {FEES[purpose]} apiece."
        for power, treasury in referee.world.treasuries.items():
            if treasury.ipcs != self.ipcs[power] or treasury.ipcs < 0:
                yield f"{power} has {treasury.ipcs} IPCs, and the log accounts for {self.ipcs[power]}."

    def _forces(self, referee: Referee, ledger: Ledger, events: list[Event]) -> Iterator[str]:
        gone = list(_entries(GONE, events))
        left, self.units, before = self.units - referee.units.keys(), set(referee.units), self.units
        if unlogged := left ^ {entry["id"] for entry in gone}:
            yield f"The units that left the board are not those logged: {unlogged}."
        captured = Counter(entry["type"] for entry in gone if entry["how"] == "captures")
        recruits, price = Counter[str](), 0
        for unit in referee.alive(self.units - before):
            if unit.zone and captured[unit.type]:
                captured[unit.type] -= 1
            elif referee.rules.powers[unit.power].led_by:
                recruits[unit.power] += 1
            else:
                price += _price(referee, unit)
        paid = -sum(ipcs for (_, purpose), ipcs in ledger.items() if purpose == "units")
        if price != paid and referee.world.moving:  # a bid is paid for outside the treasuries
            yield f"New units worth {price} IPCs appeared, and {paid} were paid."
        if recruits != (due := _recruits_due(referee, events)):
            yield f"The recruits are {dict(recruits)}, and should be {dict(due)}."

    def _repairs(self, referee: Referee, ledger: Ledger) -> Iterator[str]:
        before, self.damage = self.damage, _factory_damage(referee)
        mended = Counter[str]()
        for zone, points in (before - self.damage).items():
            mended[referee.world.owners[zone]] += points
        for power, treasury in referee.world.treasuries.items():
            bill = ceil(mended[power] / 2) if "increased production" in treasury.technologies else mended[power]
            if bill != -ledger[power, "repairs"]:
                yield f"{power} repaired {mended[power]} damage for {-ledger[power, 'repairs']} IPCs."
        for zone, damage in self.damage.items():
            if damage > 2 * referee.board.zones[zone].value:
                yield f"The factory in {zone} has {damage} damage, more than twice its value."


def _entries(pattern: re.Pattern[str], events: list[Event]) -> Iterator[re.Match[str]]:
    return filter(None, (pattern.fullmatch(event.text) for event in events if event.kind == "note"))


def _land(referee: Referee, power: str) -> list[str]:
    return [zone for zone, owner in referee.world.owners.items() if owner == power]


def _takings(referee: Referee, ledger: Ledger, events: list[Event]) -> Iterator[str]:
    """Income, war bonds and objectives. One with a further condition may go unpaid."""
    for power in dict.fromkeys(power for power, _ in ledger):
        income = ledger[power, "income"]
        if income and income != sum(referee.board.zones[zone].value for zone in _land(referee, power)):
            yield f"{power} collected {income}, which is not the value of its land."
        dice = [die for event in events if event.text == f"{power} sells war bonds" for die in event.dice]
        sells = bool(income) and "war bonds" in referee.world.treasuries[power].technologies
        if len(dice) != sells or ledger[power, "war bonds"] != sum(dice):
            yield f"{power} got {ledger[power, 'war bonds']} IPCs for war bonds, with the dice {dice}."
        for goal in (goal for goal in goals.of(referee.rules) if goal.power == power):
            held = sum(referee.rules.team_of[referee.world.owners[zone]] == goal.team for zone in goal.zones)
            due, paid = goal.ipcs * bool(income and held >= goal.need), ledger[power, f"the objective {goal.rule}"]
            if paid != due and (paid or not goal.proviso):
                yield f"{power} got {paid} IPCs for {goal.rule}, and {due} were due."


def _price(referee: Referee, unit: Unit) -> int:
    rules, owned = referee.rules, referee.world.treasuries[unit.power].technologies
    changes = (change for name in owned for change in rules.technologies[name].changes if change.type == unit.type)
    listed: int = min([rules.types[unit.type].cost, *(each.stats["cost"] for each in changes if "cost" in each.stats)])
    return listed - sum(ipcs for name, ipcs in rules.added(DISCOUNTS) if name in owned)


def _recruits_due(referee: Referee, events: list[Event]) -> Counter[str]:
    """A commit that opens a purchase phase ends within that turn."""
    if not any(event.kind == "phase" and event.text == PurchaseUnits.title for event in events):
        return Counter()
    return +Counter({power: len(_land(referee, power)) // 2 for power in referee.movers[1:]})


def _factory_damage(referee: Referee) -> Counter[str]:
    factories = (unit for unit in referee.units.values() if unit.zone and referee.has(unit, Trait.FACTORY))
    return Counter({unit.zone: unit.damage for unit in factories})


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
    # Between turns nothing is in the air or attacking.
    settled = referee.game.state.phase in (DevelopWeapons.title, PurchaseUnits.title)
    return "is on no friendly land" if settled and not referee.is_friendly(unit.zone, referee.team_of(unit)) else None
