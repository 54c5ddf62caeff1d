"""Where the enemy probably is. Each report fades, turn by turn, into what the set-up and incomes would suggest."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property

from blindplay.bots.general.reckoning import Force, Reckoner, joined
from blindplay.engine.knowledge import Seen, Sighting
from blindplay.strategic.plan import Plan
from blindplay.strategic.units import Trait, UnitType, tally
from spy.rules.estimates import Intelligence

STAYING = 0.7
"""The share of a report that is still believed after each turn of the enemy's."""
TURNS_SAVED = 2
"""An enemy's army is taken to have grown by at most so many turns of its income."""
DOUBT = {"exact": 0.0, "sub": 0.0, "good": 0.1, "unreliable": 0.2}
DOUBT_OF_A_GUESS = 0.35
LEFT_OUT = 0.25
"""The chance that a type which an Unreliable report might be expected to list is there all the same."""


class Enemy:
    def __init__(self, plan: Plan, reckoner: Reckoner) -> None:
        self.plan, self.reckoner, self.types = plan, reckoner, plan.rules.types
        self.intelligence = Intelligence(plan.rules, plan.view)
        self.owners = {zone: owner for zone, owner in plan.start.owners.items() if plan.is_hostile(zone, plan.team)}
        self.turn_order = [name for name, power in plan.rules.powers.items() if power.has_turn]
        self.factories = {zone for zone in plan.start.factories if zone in self.owners}
        self.troops = self._usual_troops()
        self.at, self.trust = cache(self._at), cache(self._trust)
        self.armies = self._armies()

    def _trust(self, zone: str) -> float:
        """1 for a report that nothing can have outdated, and 0 for none."""
        report = self.intelligence.latest.get(zone)
        if zone in self.plan.start.contacts:
            return 1
        if report is None:
            return 0
        if report.source == "capture" and zone in self.owners:  # and it has been lost again
            return 0
        return STAYING ** self.age(report)

    def doubt(self, zone: str) -> float:
        report, trust = self.intelligence.latest.get(zone), self.trust(zone)
        return (trust * DOUBT.get(report.grade, 0) if report else 0) + (1 - trust) * DOUBT_OF_A_GUESS

    def has_fleet(self, sea: str) -> bool:
        ships = (count for name, count in self.at(sea).items() if Trait.HIDDEN not in self.types[name].traits)
        return sea in self.plan.start.contacts or (self.trust(sea) >= STAYING and any(ships))

    def has_gun(self, zone: str) -> bool:
        return any(Trait.ANTI_AIR in self.types[name].traits for name in self.at(zone))

    def is_empty(self, zone: str) -> bool:
        return sum(self.at(zone).values()) < 0.5

    def _at(self, zone: str) -> Force:
        if self.plan.is_friendly(zone, self.plan.team):
            return {}
        trust = self.trust(zone)
        expected = joined(self.troops, share=self.armies.get(zone, 0))
        reported = self.reported(zone, expected)
        fixed = {name: count * (1 - trust) for name, count in reported.items() if not self.types[name].hits}
        force = joined(joined(reported, share=trust), fixed, joined(expected, share=1 - trust))
        if zone in self.plan.start.contacts and not force:
            warships = (kind for kind in self.reckoner.by_cost if kind.domain == "sea" and kind.defence > 1)
            return {kind.name: 0.5 for kind in warships if Trait.HIDDEN not in kind.traits}
        return force

    def reported(self, zone: str, expected: Force) -> Force:
        """As the latest report has it. `expected` helps with what that leaves open."""
        report = self.intelligence.latest.get(zone)
        if report is None:
            return {}
        fought = [each for each in self._sightings[zone] if each.grade == "exact"][-1:]
        counted = _counted((seen for each in fought for seen in each.units), {})
        force = _counted(report.units, {name: max(n, counted.get(name, 0)) for name, n in expected.items()})
        if report.grade != "unreliable":
            return force
        # One in two lacks a type (REPORT-2), so it adds to what else was seen since the enemy last moved.
        for each in self._sightings[zone][-3:]:
            if self.age(each) == self.age(report) and each.grade in ("exact", "good"):
                force |= {name: max(n, force.get(name, 0)) for name, n in _counted(each.units, expected).items()}
        doubtful = {name: min(count, 1) for name, count in expected.items()}
        doubtful |= _counted(self.intelligence.overlooked(zone), expected)
        return joined(doubtful, share=LEFT_OUT) | force

    @cached_property
    def _sightings(self) -> dict[str, list[Sighting]]:
        """By zone, oldest first."""
        found: dict[str, list[Sighting]] = {}
        for sighting in sorted(self.plan.view.sightings, key=lambda each: each.date.turn):
            found.setdefault(sighting.zone, []).append(sighting)
        return found

    def age(self, report: Sighting) -> int:
        """In turns of the territory's owner, or at sea in rounds."""
        date, order, power = self.plan.view.date, self.turn_order, self.owners.get(report.zone)
        moving = order.index(self.plan.start.moving) if self.plan.start.moving else 0
        played = min(date.turn - report.date.turn - 1, (date.round - 1) * len(order) + moving)
        if power and self.plan.rules.powers[power].idle:
            return 0
        mover = (self.plan.rules.powers[power].led_by or power) if power else None
        last = (moving - order.index(mover)) % len(order) if mover else 1
        return max(0, (played - last) // len(order) + 1)

    def _usual_troops(self) -> Force:
        """What one IPC of an enemy army is made of: money is taken to go on each type as it did in the set-up."""
        counts: Counter[str] = Counter()
        for zone in self.plan.board.zones.values():
            for power, units in zone.units.items():
                counts.update(units if self.plan.rules.team_of[power] != self.plan.team else ())
        army = {name: n for name, n in counts.items() if _is_army(self.types[name])}
        return {name: n / sum(army.values()) / self.types[name].cost for name, n in army.items()}

    def _armies(self) -> dict[str, float]:
        """The IPCs to be expected in each territory: most at the factories and on the front."""
        plan, zones = self.plan, self.plan.board.zones
        ours = self.reckoner.worth(tally(unit for unit in plan.units.values() if _is_army(plan.kind(unit))))
        thrift = ours / max(1, sum(map(plan.income, plan.rules.powers_of(plan.team))))
        armies: dict[str, float] = {}
        for power in dict.fromkeys(self.owners.values()):
            weights = {zone: self._weight(zone) for zone, owner in self.owners.items() if owner == power}
            first = joined(*(zone.units.get(power, {}) for zone in zones.values()))
            began = self.reckoner.worth({name: n for name, n in first.items() if _is_army(self.types[name])})
            income = plan.income(power) if plan.holds_capital(power) else 0
            share = min(1, income / max(1, sum(zone.value for zone in zones.values() if zone.owner == power)))
            grown = began * max(share, 0.3) + income * min(plan.view.date.round - 1, TURNS_SAVED) / 2
            army = max(grown, income * thrift * 0.7)  # it has had as long to build as we have
            # What reports account for is nowhere else.
            seen = sum(self.reckoner.worth(self.reported(zone, {})) * self.trust(zone) for zone in weights)
            unknown = sum(weight * (1 - self.trust(zone)) for zone, weight in weights.items())
            usual = army / sum(weights.values())
            density = min(max((army - seen) / unknown, usual / 2), usual * 2) if unknown else usual
            armies |= {zone: weight * density for zone, weight in weights.items()}
        return armies

    def _weight(self, zone: str) -> float:
        plan = self.plan
        front = any(plan.is_friendly(other, plan.team) for other in plan.board.lands(zone))
        return 0.25 + 1.5 * front + plan.board.zones[zone].value * (0.6 if zone in self.factories else 0.1)


def _is_army(kind: UnitType) -> bool:
    return kind.domain != "sea" and kind.hits > 0


def _counted(units: Iterable[Seen], expected: Force) -> dict[str, float]:
    return joined(*({seen.type: _likely(seen, expected)} for seen in units))


def _likely(seen: Seen, expected: Force) -> float:
    """Small stacks are commoner than large ones."""
    if seen.high is None:
        return max(seen.low * 1.3, expected.get(seen.type, 0) * 1.25)
    return seen.low + (seen.high - seen.low) * 0.4
