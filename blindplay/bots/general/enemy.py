"""Where the enemy probably is. Each report fades, turn by turn, into what the set-up and incomes would suggest."""

from collections import Counter
from functools import cache, cached_property

from blindplay.bots.general.reckoning import Force, Reckoner, is_troop, joined
from blindplay.engine.knowledge import Seen, Sighting
from blindplay.strategic.board import paths
from blindplay.strategic.plan import Plan
from blindplay.strategic.units import Trait, UnitType, tally
from spy.rules.estimates import Intelligence

STAYING = 0.6
"""The share of a report that is still believed after each turn of the enemy's."""
TURNS_SAVED = 2
"""An enemy's army is taken to have grown by at most so many turns of its income."""
DOUBT = {"exact": 0.0, "sub": 0.0, "good": 0.1, "unreliable": 0.2}
DOUBT_OF_A_GUESS = 0.35
SECOND_WAVE = 0.4
"""What the powers count for that would attack after the strongest (CORE-MULTI-1)."""
FARTHEST_THREAT = 5
AT_LARGE = 0.75
"""The same as `STAYING`, for a fleet's being anywhere near."""
UNSEEN_TRANSPORTS = 0.08
"""Off a factory whose waters are unwatched, for each IPC of its territory and each of the first rounds."""


class Enemy:
    def __init__(self, plan: Plan, reckoner: Reckoner) -> None:
        self.plan, self.reckoner, self.types = plan, reckoner, plan.rules.types
        self.intelligence = Intelligence(plan.rules, plan.view)
        self.owners = {zone: owner for zone, owner in plan.start.owners.items() if plan.is_hostile(zone, plan.team)}
        self.turn_order = [name for name, power in plan.rules.powers.items() if power.has_turn]
        self.held = {unit.zone for unit in plan.units.values() if plan.is_combatant(unit)}
        self.factories = {zone for zone in plan.start.factories if zone in self.owners}
        self.troops = self._usual_troops()
        self.at, self.threat_to, self.trust = cache(self._at), cache(self._threat_to), cache(self._trust)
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
        return STAYING ** self._turns_since(report, self.owners.get(zone))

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
        reported = self._reported(zone, expected)
        fixed = {name: count * (1 - trust) for name, count in reported.items() if not self.types[name].hits}
        force = joined(joined(reported, share=trust), fixed, joined(expected, share=1 - trust))
        if zone in self.plan.start.contacts and not force:
            warships = (kind for kind in self.reckoner.by_cost if kind.domain == "sea" and kind.defence > 1)
            return {kind.name: 0.5 for kind in warships if Trait.HIDDEN not in kind.traits}
        return force

    def _reported(self, zone: str, expected: Force) -> Force:
        report = self.intelligence.latest.get(zone)
        if report is None:
            return {}
        force = joined(*({seen.type: _likely(seen, expected)} for seen in report.units))
        if report.grade != "unreliable":
            return force
        # One in two lacks a type (REPORT-2).
        missed = joined(*({seen.type: _likely(seen, expected)} for seen in self.intelligence.overlooked(zone)))
        unlisted = {name: min(count, 1) for name, count in expected.items() if name not in force}
        return joined(force, joined(unlisted | missed, share=0.4))

    def _turns_since(self, report: Sighting, power: str | None) -> int:
        """Those of the power, or at sea of any enemy."""
        date, order = self.plan.view.date, self.turn_order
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
        armies = {}
        for power in dict.fromkeys(self.owners.values()):
            weights = {zone: self._weight(zone) for zone, owner in self.owners.items() if owner == power}
            first = joined(*(zone.units.get(power, {}) for zone in zones.values()))
            began = self.reckoner.worth({name: n for name, n in first.items() if _is_army(self.types[name])})
            income = plan.income(power) if plan.holds_capital(power) else 0
            share = min(1, income / max(1, sum(zone.value for zone in zones.values() if zone.owner == power)))
            grown = began * max(share, 0.3) + income * min(plan.view.date.round - 1, TURNS_SAVED) / 2
            army = max(grown, income * thrift * 0.7)  # it has had as long to build as we have
            # What reports account for is nowhere else.
            seen = sum(self.reckoner.worth(self._reported(zone, {})) * self.trust(zone) for zone in weights)
            unknown = sum(weight * (1 - self.trust(zone)) for zone, weight in weights.items())
            usual = army / sum(weights.values())
            density = min(max((army - seen) / unknown, usual / 2), usual * 2) if unknown else usual
            armies |= {zone: weight * density for zone, weight in weights.items()}
        return armies

    def _weight(self, zone: str) -> float:
        plan = self.plan
        front = any(plan.is_friendly(other, plan.team) for other in plan.board.lands(zone))
        return 0.25 + 1.5 * front + plan.board.zones[zone].value * (0.6 if zone in self.factories else 0.1)

    def _threat_to(self, zone: str) -> Force:
        """What could attack a zone in the enemy's next turns, apart from whatever is in it."""
        board = self.plan.board
        at_sea = board.is_sea(zone)
        marches = {} if at_sea else paths(zone, 2, lambda z: board.lands(z) if z == zone or z not in self.held else ())
        voyages = {sea for start in ([zone] if at_sea else board.seas(zone)) for sea in paths(start, 2, board.seas)}
        waves: dict[str | None, list[Force]] = {}
        for origin, distance in board.distances(zone).items():
            if distance > FARTHEST_THREAT:
                break
            power = self.owners.get(origin)
            if not distance or (power and self.plan.rules.powers[power].idle):
                continue
            wave = waves.setdefault(power, [])
            for name, count in self.at(origin).items():
                kind = self.types[name]
                if kind.domain == "air":
                    reaches = distance <= kind.move // 2 + at_sea
                elif kind.domain == "land":
                    reaches = origin in marches and len(marches[origin]) - 1 <= kind.move
                else:
                    reaches = at_sea and origin in voyages
                    if kind.hold and origin in voyages and not at_sea:
                        wave.append(self._landing(count))
                if reaches and kind.hits:
                    wave.append({name: count})
            if origin in self.factories and not at_sea and voyages.intersection(board.seas(origin)):
                unseen = 1 - min(map(self.trust, board.seas(origin)))
                built = min(self.plan.view.date.round, 4) * board.zones[origin].value * UNSEEN_TRANSPORTS
                wave.append(self._landing(unseen * built))
        waves.setdefault(None, []).append(self._lost_fleet(zone))
        forces = sorted((joined(*wave) for wave in waves.values()), key=self.reckoner.worth, reverse=True)
        return joined(*forces[:1], joined(*forces[1:], share=SECOND_WAVE))

    def _lost_fleet(self, zone: str) -> Force:
        """What the largest fleet that has since had time to leave where it was seen could bring against a zone."""
        board, at_sea = self.plan.board, self.plan.board.is_sea(zone)
        sightings = []
        for sea, (age, waters) in self._fleets_at_large.items():
            if waters.intersection([zone] if at_sea else board.seas(zone)):
                fleet = joined(self._reported(sea, {}), share=(1 - self.trust(sea)) * AT_LARGE**age)
                transports = sum(count for name, count in fleet.items() if self.types[name].hold)
                sightings.append(fleet if at_sea else self._landing(transports))
        return max(sightings, key=self.reckoner.worth, default={})

    @cached_property
    def _fleets_at_large(self) -> dict[str, tuple[int, set[str]]]:
        """Where each was seen, how many of its turns ago, and how far it could get in its next."""
        board = self.plan.board
        seen = ((sea, report) for sea, report in self.intelligence.latest.items() if board.is_sea(sea) and report.units)
        ages = {sea: self._turns_since(report, None) for sea, report in seen}
        return {sea: (age, set(paths(sea, 2 + age, board.seas))) for sea, age in ages.items() if 0 < age <= 3}

    def _landing(self, transports: float) -> Force:
        troops = {name: count for name, count in self.troops.items() if is_troop(self.types[name])}
        return joined(troops, share=2 * transports / sum(troops.values())) if troops else {}


def _is_army(kind: UnitType) -> bool:
    return kind.domain != "sea" and kind.hits > 0


def _likely(seen: Seen, expected: Force) -> float:
    """Small stacks are commoner than large ones."""
    if seen.high is None:
        return max(seen.low * 1.3, expected.get(seen.type, 0) * 1.5)
    return seen.low + (seen.high - seen.low) * 0.4
