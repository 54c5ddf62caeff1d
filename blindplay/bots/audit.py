"""Keeping a second set of books on a game, to catch money or units that come from nowhere."""

import re
from collections import Counter
from collections.abc import Iterator
from math import ceil

from blindplay.engine.log import Event, Outcome
from blindplay.strategic import goals
from blindplay.strategic.economy.purchase import PurchaseUnits
from blindplay.strategic.economy.research import DevelopWeapons
from blindplay.strategic.economy.siting import OFF_BOARD
from blindplay.strategic.house.works.agents import Network
from blindplay.strategic.house.works.loads import FREIGHT
from blindplay.strategic.house.works.minefields import Minefields
from blindplay.strategic.house.works.records import kept_by
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import DISCOUNTS
from blindplay.strategic.units import Trait, Unit

MONEY = re.compile(r"(?P<power>.+): (?P<ipcs>[+-]\d+) IPCs for (?P<purpose>.+)")
GONE = re.compile(r".+ (?P<how>loses|captures|uses) 1 (?P<type>.+) \((?P<id>.+)\) in .*")
FEES = {"research": 5, "border looks": 1, "violating neutrals": 3}
"""What each of these costs apiece."""
UPGRADE = 10
AGENT = 3

Ledger = Counter[tuple[str, str]]
"""A commit's IPCs, by power and purpose."""


class Audit:
    """It reads only the moderator's log and the board, and prices things itself."""

    def __init__(self, referee: Referee) -> None:
        self.ipcs = {power: treasury.ipcs for power, treasury in referee.world.treasuries.items()}
        self.units = set(referee.units)
        self.damage = _factory_damage(referee)
        self.works = _works(referee)
        self.agents = _agents(referee)
        self.minefields = _minefields(referee)

    def faults(self, referee: Referee, outcome: Outcome) -> Iterator[str]:
        """Call after every commit."""
        ledger = Ledger()
        for entry in _entries(MONEY, outcome.events):
            ledger[entry["power"], entry["purpose"]] += int(entry["ipcs"])
        yield from self._treasuries(referee, ledger)
        yield from _takings(referee, ledger, outcome.events)
        yield from self._forces(referee, ledger, outcome.events)
        yield from self._repairs(referee, ledger)
        yield from self._upkeep(referee, ledger)
        yield from self._conversions(referee, ledger, outcome.events)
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
        for factory in referee.alive(before - self.damage):  # on some maps they fight, and are lost with their damage
            mended[referee.world.owners[factory.zone]] += before[factory.id] - factory.damage
        for power in referee.world.treasuries:
            if _repair_bill(referee, power, mended[power]) != -ledger[power, "repairs"]:
                yield f"{power} repaired {mended[power]} damage for {-ledger[power, 'repairs']} IPCs."
        for factory in referee.alive(self.damage):
            if not referee.kind(factory).hits and factory.damage > 2 * referee.board.zones[factory.zone].value:
                yield f"The factory in {factory.zone} has {factory.damage} damage, more than twice its value."

    def _upkeep(self, referee: Referee, ledger: Ledger) -> Iterator[str]:
        """Repairs to field works, and upgrades."""
        before, self.works = self.works, _works(referee)
        mended, upgraded = Counter[str](), Counter[str]()
        for work in self.works.values():
            was = before.get(work.id, work)
            mended[work.power] += max(0, was.damage - work.damage)
            upgraded[work.power] += was.type != work.type
            if work.damage > referee.kind(work).shelter:
                yield f"The {work.type} in {work.zone} has {work.damage} damage, more than it can take."
        for power in referee.world.treasuries:
            if _repair_bill(referee, power, mended[power]) != -ledger[power, "repairs to works"]:
                yield f"{power} repaired {mended[power]} on works for {-ledger[power, 'repairs to works']} IPCs."
            if upgraded[power] * UPGRADE != -ledger[power, "upgrades"]:
                yield f"{power} made {upgraded[power]} upgrades for {-ledger[power, 'upgrades']} IPCs."

    def _conversions(self, referee: Referee, ledger: Ledger, events: list[Event]) -> Iterator[str]:
        """Crates into money, money into agents, and mines into minefields."""
        used = Counter(entry["type"] for entry in _entries(GONE, events) if entry["how"] == "uses")
        if (cashed := sum(ipcs for (_, purpose), ipcs in ledger.items() if purpose == "crates")) != used["crate"]:
            yield f"{used['crate']} crates were cashed for {cashed} IPCs."
        before, self.agents = self.agents, _agents(referee)
        hired = Counter(power for power, _ in (self.agents - before).elements())
        for power in referee.world.treasuries:
            if hired[power] * AGENT != -ledger[power, "agents"]:
                yield f"{power} has {hired[power]} new agents, and paid {-ledger[power, 'agents']} IPCs."
        fields, self.minefields = self.minefields, _minefields(referee)
        if (laid := (self.minefields - fields).total()) != used["naval mine"]:
            yield f"{laid} minefields appeared, and {used['naval mine']} naval mines were used."
        if doubled := [each for each, count in (*self.agents.items(), *self.minefields.items()) if count > 1]:
            yield f"There may be only one of each of these: {doubled}."


def _repair_bill(referee: Referee, power: str, points: int) -> int:
    return ceil(points / 2) if "increased production" in referee.world.treasuries[power].technologies else points


def _works(referee: Referee) -> dict[str, Unit]:
    return {unit.id: unit.copy() for unit in referee.units.values() if referee.has(unit, Trait.FIELD_WORK)}


def _agents(referee: Referee) -> Counter[tuple[str, str]]:
    networks = (kept_by(referee, team, Network) for team in referee.rules.teams)
    return Counter((agent.power, agent.role) for network in networks for agent in network.agents)


def _minefields(referee: Referee) -> Counter[tuple[str, ...]]:
    return Counter((team, *line) for team in referee.rules.teams for line in kept_by(referee, team, Minefields).own)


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
    usual = rules.types[unit.type].cost
    markup = rules.powers[unit.power].prices.get(unit.type, usual) - usual
    return max(1, max(1, listed - sum(ipcs for name, ipcs in rules.added(DISCOUNTS) if name in owned)) + markup)


def _recruits_due(referee: Referee, events: list[Event]) -> Counter[str]:
    """A commit that opens a purchase phase ends within that turn."""
    if not any(event.kind == "phase" and event.text == PurchaseUnits.title for event in events):
        return Counter()
    return +Counter({power: len(_land(referee, power)) // 2 for power in referee.movers[1:]})


def _factory_damage(referee: Referee) -> Counter[str]:
    factories = (unit for unit in referee.units.values() if unit.zone and referee.has(unit, Trait.FACTORY))
    return Counter({unit.id: unit.damage for unit in factories if unit.damage})


def _is_overloaded(referee: Referee, carrier: Unit) -> bool:
    load = [each for each in referee.cargo(carrier) if referee.is_land_unit(each)]
    spies = sum(referee.has(each, Trait.PASSENGER) for each in load)
    crates = sum(referee.has(each, FREIGHT) for each in load)
    troops = sum(referee.kind(each).size for each in load if not referee.has(each, Trait.PASSENGER)) - crates
    hold, hauls = referee.kind(carrier).hold, referee.has(carrier, Trait.HAULS)
    if crates and (troops or not (hold or hauls) or crates > (5 if referee.is_land_unit(carrier) else 10)):
        return True
    return referee.deck_room(carrier) < 0 or troops > (2 if hauls and referee.is_plane(carrier) else hold) or spies > 1


def misplaced(referee: Referee, unit: Unit) -> str | None:
    if unit.aboard:
        ship = referee.units.get(unit.aboard)
        if ship is None or ship.zone != unit.zone or referee.team_of(ship) != referee.team_of(unit):
            return "is aboard no friendly ship there"
        return "overloads its ship" if _is_overloaded(referee, ship) else None
    if not unit.zone:
        return None
    if referee.has(unit, OFF_BOARD):
        return "has no place on the board"
    if referee.is_ship(unit):
        return None if referee.board.is_sea(unit.zone) else "is aground"
    # Between turns nothing is in the air or attacking.
    settled = referee.game.state.phase in (DevelopWeapons.title, PurchaseUnits.title)
    return "is on no friendly land" if settled and not referee.is_friendly(unit.zone, referee.team_of(unit)) else None
