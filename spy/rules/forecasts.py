"""Odds under fog: a battle as a team expects it, from its view, its draft and its guesses alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct, structs

from blindplay.engine.agenda import Draft
from blindplay.engine.errors import Malformed
from blindplay.engine.knowledge import Seen, Sighting
from blindplay.engine.orders import StandingOrder
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.account import still_fighting
from blindplay.strategic.battle.casualties import rank
from blindplay.strategic.battle.withdrawal import PressOn
from blindplay.strategic.odds.allowance import Allowance
from blindplay.strategic.odds.fight import Fight, Laden, Odds, check_size, guards_coasts, pieces
from blindplay.strategic.odds.methods import odds
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Account, Picture, Position, Stack, Treasury
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.standing import Losses, PowerOrder
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, Unit, UnitType
from spy.rules.estimates import Intelligence
from spy.rules.musters import Muster, defends

HIDDEN_SUBS = "Subs are hidden, and any that are there may join the battle (SUB-12)."
TOO_MANY = "This is too much to work out beside the other attacks. Select its zone to ask about it alone."
End = Literal["low", "high"]


class Party(Struct):
    units: list[Seen]
    basis: str
    """Where the numbers come from."""
    types: list[str]
    """All that could be on this side of this battle."""


class Forecast(Struct):
    zone: str | None
    defending: bool
    own: Party
    enemy: Party
    warnings: list[str]
    best: Odds | None = None
    """With the fewest enemies that the bands allow. Like `worst`, it is from the attacker's side."""
    worst: Odds | None = None
    problem: str | None = None
    """Why there are no odds."""


class _Force(Struct):
    bands: list[Seen] | None
    """None if nothing is known."""
    basis: str
    doubts: list[str] = []
    units: list[Unit] = []
    """The very units, where they are known: their cargo and damage count."""


class Forecaster:
    def __init__(self, rules: Rulebook, view: AnyView, draft: Draft | None, guesses: Iterable[Sighting]) -> None:
        self.rules, self.view, self.known = rules, view, Intelligence(rules, view, guesses)
        self.occupied = self.known.occupied()
        self.muster = Muster(rules, view, draft, self.known.obstacles())
        picture: Picture = view.position
        self.technologies = {power: tuple(picture.enemy_technologies.get(power, ())) for power in rules.powers}
        self.technologies |= {power: treasury.technologies for power, treasury in picture.treasuries.items()}
        treasuries = {power: Treasury(0, known) for power, known in self.technologies.items()}
        self.table = Table(rules, Position(owners=picture.owners, treasuries=treasuries, units=self.muster.units))
        between_rounds = view.question and isinstance(view.question.step, PressOn)
        self.battle = picture.battle if between_rounds else None

    def under_way(self) -> list[Forecast]:
        """The battle that waits on the team between rounds, or else every drafted attack that may meet something."""
        zones = [zone for zone in self.muster.attacks if zone in self.occupied or self.rules.board.is_land(zone)]
        zones = [self.battle.zone] if self.battle else zones
        allowance = Allowance(refusal=TOO_MANY) if zones[1:] else Allowance()
        smallest_first = sorted(zones, key=lambda zone: len(self.muster.attacks.get(zone, ())))
        found = {zone: self.forecast(zone, share=1 / len(zones), allowance=allowance) for zone in smallest_first}
        return [found[zone] for zone in zones]

    def forecast(
        self,
        zone: str | None,
        defending: bool | None = None,
        own: list[Seen] | None = None,
        enemy: list[Seen] | None = None,
        *,
        share: float = 1,
        allowance: Allowance | None = None,
    ) -> Forecast:
        """Whatever is not given is filled in from what the team knows of the zone."""
        self._check(zone, [*(own or ()), *(enemy or ())])
        allowance = allowance or Allowance()
        battle = self.battle if self.battle and self.battle.zone == zone and not defending else None
        if defending is None:
            defending = zone is not None and not battle and self.muster.holds(zone)
        ours = self._ours(zone, defending, battle) if own is None else _Force(own, "Your own figures.")
        theirs = self._theirs(zone, defending, battle) if enemy is None else _Force(enemy, "Your own figures.")
        subs_may_lurk = self.view.position.enemies is None and self.rules.board.is_sea(zone or "") and not battle
        found = Forecast(
            zone,
            defending,
            Party(ours.bands or [], ours.basis, self._types(zone, defending)),
            Party(theirs.bands or [], theirs.basis, self._types(zone, not defending)),
            ours.doubts + theirs.doubts + [HIDDEN_SUBS] * subs_may_lurk,
        )

        rounds = self.muster.rounds if zone in self.muster.attacks and not defending else None
        standing = {self.view.team: self._standing(zone)}
        found.warnings += [f"These are the odds of {rounds} round, after which the attack ends."] * bool(rounds)

        def case(our_end: End, their_end: End) -> Odds:
            sides = [
                self._line_up(ours, our_end, self.view.team, zone),
                self._line_up(theirs, their_end, self._foe(zone), zone),
            ]
            attack, defend = reversed(sides) if defending else sides
            fight = Fight(self.rules, attack, defend, self.technologies, rounds=rounds, standing=standing)
            return odds(fight, share / 2, allowance)

        try:
            worst = case("low", "high")
            exact = all(seen.low == seen.high for seen in [*found.own.units, *found.enemy.units])
            found.best, found.worst = worst if exact else case("high", "low"), worst
        except Malformed as refusal:
            found.problem = str(refusal)
        return found

    def _check(self, zone: str | None, bands: list[Seen]) -> None:
        if zone is not None and zone not in self.rules.board.zones:
            raise Malformed(f"There is no zone {zone!r} on this board.")
        for seen in bands:
            if seen.type not in self.rules.types:
                raise Malformed(f"There is no unit type {seen.type!r} in this game.")
            if seen.power is not None and seen.power not in self.rules.powers:
                raise Malformed(f"There is no power {seen.power!r} in this game.")
            if seen.high is None or not 0 <= seen.low <= seen.high:
                raise Malformed(f"Give the {seen.type} a low of 0 or more, and a high that is no lower.")

    def _types(self, zone: str | None, defending: bool) -> list[str]:
        def fits(kind: UnitType) -> bool:
            if not (kind.hits or (defending and defends(kind))):
                return False
            if zone and self.rules.board.is_sea(zone):
                return kind.domain != "land"
            in_a_landing = Trait.BOMBARDS in kind.traits or (kind.hold > 0 and guards_coasts(self.rules))
            return not zone or kind.domain != "sea" or (not defending and in_a_landing)

        in_use = tuple(sorted({name for known in self.technologies.values() for name in known}))
        return [name for name in self.rules.types if fits(self.rules.improved(name, in_use))]

    def _ours(self, zone: str | None, defending: bool, battle: Account | None) -> _Force:
        if zone is None:
            return _Force([], "")
        if battle:
            return self._counted(self.muster.in_battle(battle), "Still fighting.")
        if defending:
            return self._counted(self.muster.defending(zone), "There, as drafted.")
        units = self.muster.attacking(zone)
        force = self._counted(units, "As drafted." if units else "No attack is drafted here.")
        for obstacle in self.muster.obstacles.get(zone, ()):
            rule = "CONTACT-2" if self.rules.board.is_sea(obstacle) else "CONTACT-1"
            force.doubts.append(f"Some of ours may not arrive: the enemy was last in {obstacle} ({rule}).")
        return force

    def _theirs(self, zone: str | None, defending: bool, battle: Account | None) -> _Force:
        if zone is None:
            return _Force([], "")
        if battle:
            return self._counted(pieces(still_fighting(battle.defender)), "Still fighting.")
        estimate = self.known.threats_to(zone) if defending else self.known.at(zone)
        types = self._types(zone, not defending)  # reports list much that takes no part
        bands = estimate.units and [seen for seen in estimate.units if seen.type in types]
        doubts = [] if defending or bands is None else self.known.doubts_of_works(zone)
        return _Force(bands, estimate.basis, estimate.doubts + doubts)

    def _counted(self, units: list[Unit], basis: str) -> _Force:
        counts = Counter((unit.type, unit.power) for unit in units)
        stacks = ((name, power) for name in self.rules.types for power in self.rules.powers if counts[name, power])
        return _Force([Seen(stack[0], counts[stack], counts[stack], stack[1]) for stack in stacks], basis, units=units)

    def _line_up(self, force: _Force, end: End, team: str, zone: str | None) -> list[Stack]:
        """One end of the bands, in the team's order of loss. The enemy's is taken to be the default."""
        if force.bands is None:
            raise Malformed("There are no odds without some idea of the enemy.")
        stacks = [Stack(seen.power or self._whose(team, zone), seen.type, getattr(seen, end)) for seen in force.bands]
        check_size(stack.count for stack in stacks)
        units = force.units or pieces(self._as_damaged(stack, zone) for stack in stacks)
        firsts = {power: self._lose_first(power, zone) for power in self.rules.powers_of(team)}
        ranked = rank(self.table, units, set(ids(units)), firsts if team == self.view.team else {}, zone or "")
        return [stack for unit in ranked if (stack := self._with_cargo(unit, zone))]

    def _as_damaged(self, stack: Stack, zone: str | None) -> Stack:
        """Only open play shows the damage of the enemy's works."""
        there = (unit for unit in (self.view.position.enemies or {}).values() if unit.zone == zone)
        return structs.replace(stack, damaged=sum(unit.damage for unit in there if unit.type == stack.type))

    def _with_cargo(self, unit: Unit, zone: str | None) -> Stack | None:
        """Off a coast, two transports that share a load are one stack."""
        table, ashore = self.table, not self.rules.board.is_sea(zone or "")
        if unit.id not in table.units or not table.kind(unit).hold:
            return Stack(unit.power, unit.type, 1, unit.damage)
        if ashore and any(each.consort == unit.id for each in table.units.values()):
            return None
        landing = {call.unit for call in self.muster.calls}
        cargo = [each for each in table.cargo(unit) if not ashore or each.id in landing]
        ships = 1 + (ashore and any(each.consort for each in cargo))
        return Laden(unit.power, unit.type, ships, unit.damage, tuple(each.type for each in cargo))

    def _standing(self, zone: str | None) -> list[StandingOrder]:
        """The orders that hold in a zone, as if for everywhere: those that yield come first."""
        orders = [order for order in self.view.standing if isinstance(order, PowerOrder) and order.zone in (zone, None)]
        orders.sort(key=lambda order: (order.zone is not None, order.power is not None))
        powers = self.rules.powers_of(self.view.team)
        return [
            structs.replace(o, zone=None, power=power) for o in orders for power in powers if o.power in (power, None)
        ]

    def _lose_first(self, power: str, zone: str | None) -> Sequence[str]:
        firsts = {order.power: order.first for order in self._standing(zone) if isinstance(order, Losses)}
        return firsts.get(power, ())

    def _foe(self, zone: str | None) -> str:
        owner = self.rules.team_of.get(self.view.position.owners.get(zone))
        return owner if owner and owner != self.view.team else self.rules.enemies_of(self.view.team)[0]

    def _whose(self, team: str, zone: str | None) -> str:
        """For units of no known power: the mover, or else the owner, or else the power with most technologies."""
        powers, picture = self.rules.powers_of(team), self.view.position
        mover = picture.acting or picture.moving
        advanced = max(powers, key=lambda power: len(self.technologies[power]))
        return next((power for power in (mover, picture.owners.get(zone)) if power in powers), advanced)
