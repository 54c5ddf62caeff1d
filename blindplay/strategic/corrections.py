"""The moderator's hand on the true board: correcting a game, and setting one up that is already under way."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Annotated

from msgspec import Meta

from blindplay.engine.errors import Illegal, check_name
from blindplay.engine.game import Game
from blindplay.engine.interventions import Intervention, Name, Reason, check_reason
from blindplay.strategic.changes import AnyChange, Money
from blindplay.strategic.economy.siting import OFF_BOARD
from blindplay.strategic.position import Position, World
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.turn import EditPosition, PlayRound, ShowSetUp, current_phase
from blindplay.strategic.units import Trait, Unit

War = Game[Rulebook, World]

MOST_AT_SEA = 100
"""In a zone where something must be put aboard, which takes longer the more ships there are to try."""


class Correct(Intervention, frozen=True, tag="correct"):
    """Each team is told what changed in its own picture, and so neither the reason nor the rest."""

    changes: Annotated[tuple[AnyChange, ...], Meta(min_length=1, max_length=1000)]
    reason: Reason = ""

    def apply(self, game: War) -> str | None:
        referee: Referee = game.referee
        setting_up = _is_setting_up(game)
        reason = "" if setting_up else check_reason(self.reason)
        if not all(isinstance(change, Money) for change in self.changes):
            _check_at_rest(referee)
        before = Game.load(game.rules, game.save()).referee
        for change in self.changes:
            change.make(referee)
        _settle(referee, before)
        if not (done := [*_differences(before, referee, game.rules.powers), *_refitted(before, referee, None)]):
            raise Illegal("That changes nothing.")
        for step in game.flow("corrected"):
            step.run(referee)
        if setting_up:
            return None
        for team in game.rules.teams:
            seen = [*_differences(before, referee, game.rules.powers_of(team)), *_refitted(before, referee, team)]
            if seen or game.view(team) != before.game.view(team):
                game.tell(team, "moderator", " ".join(["The moderator made a correction.", *seen]))
        return f"Corrected the game: {reason}. {' '.join(done)}"


def _is_setting_up(game: War) -> bool:
    return game.halt is not None and game.halt.title == EditPosition.title


def _check_at_rest(referee: Referee) -> None:
    """Steps that are yet to run name their units, and count on finding them as they were."""
    phase, game = current_phase(referee), referee.game
    under_way = referee.world.battle or (phase and (phase.automatic or phase.fights))
    reacting = referee.world.moving and any(question.team != referee.team for question in game.questions())
    if under_way or reacting or any(map(game.is_held, referee.rules.teams)):
        raise Illegal(
            "Committed orders are still being carried out, so only money can be corrected. Wait until a team is asked "
            "for a phase's orders, or rewind to such a phase."
        )


def _settle(referee: Referee, before: Referee) -> None:
    """Puts cargo aboard, and refuses whatever is newly out of place. Planes that were aloft may stay so."""
    waters = cache(partial(_waters, referee))
    for unit in referee.units.values():
        old = before.units.get(unit.id)
        if unit.aboard not in referee.units:
            unit.aboard = None
        if not unit.zone or unit.aboard or (old and _fault(before, old)):
            continue
        if referee.board.is_sea(unit.zone) and not referee.is_ship(unit):
            _embark(waters(unit.zone), unit)
        if fault := _fault(referee, unit):
            raise Illegal(f"The {referee.kind(unit).label} of {unit.power} in {unit.zone} {fault}.")
    had = _buildings(before)  # a scenario may start with more
    for (zone, building), count in _buildings(referee).items():
        if count > max(had[zone, building], 1):
            raise Illegal(f"{zone} can hold only one {building}.")


def _buildings(table: Table) -> Counter[tuple[str, str]]:
    """By zone, what a territory has room for one of. Works that shelter its garrison share that room (FW-FOR-1)."""
    kinds = table.rules.types.values()
    shelter = " or ".join(kind.label for kind in kinds if kind.shelter)
    room = {kind.name: shelter if kind.shelter else kind.label for kind in kinds if Trait.FIELD_WORK in kind.traits}
    room |= {kind.name: "factory" for kind in kinds if Trait.FACTORY in kind.traits}
    return Counter((unit.zone, room[unit.type]) for unit in table.units.values() if unit.zone and unit.type in room)


def _fault(referee: Referee, unit: Unit) -> str | None:
    if unit.zone and referee.has(unit, OFF_BOARD):
        return "can only be in the reserve"
    if referee.board.is_sea(unit.zone):
        return None if referee.is_ship(unit) or unit.aboard else "has no friendly ship with room for it"
    if referee.is_ship(unit):
        return "would be aground"
    return None if referee.is_friendly(unit.zone, referee.team_of(unit)) else "would be on land that its team lacks"


def _waters(referee: Referee, zone: str) -> Table:
    """One sea zone alone, so that finding a ship's cargo need not go through the whole board."""
    units = {unit.id: unit for unit in referee.at(zone)}
    if len(units) > MOST_AT_SEA:
        raise Illegal(f"A correction may leave at most {MOST_AT_SEA} units in {zone}.")
    return Table(referee.rules, Position(owners={}, treasuries=referee.world.treasuries, units=units))


def _embark(waters: Table, unit: Unit) -> None:
    def has_room(ship: Unit) -> bool:
        if waters.is_plane(unit):
            flat = waters.has(unit, Trait.CARRIER_BASED) and waters.kind(ship).deck > 0
            return flat and (waters.deck_room(ship) > 0 or not waters.needs_deck(unit))
        if waters.has(unit, Trait.PASSENGER):
            return not any(each.type == unit.type for each in waters.cargo(ship))
        return waters.kind(unit).move > 0 and waters.fits(unit, ship)

    ships = filter(waters.is_ship, waters.forces(unit.zone, waters.team_of(unit)))
    own_first = sorted(ships, key=lambda ship: ship.power != unit.power)
    unit.aboard = next((ship.id for ship in own_first if has_room(ship)), None)


def _differences(before: Referee, after: Referee, powers: Iterable[str]) -> Iterator[str]:
    """In words: changes of ownership, and all that changed for these powers."""
    for zone, owner in sorted(after.world.owners.items()):
        if owner != before.world.owners.get(zone):
            yield f"{zone} now belongs to {owner}."
    for power in powers:
        old, new = (Counter((unit.zone, unit.type) for unit in each.of(power)) for each in (before, after))
        for zone in sorted({zone for zone, _ in (old - new) + (new - old)}):
            for verb, counts in (("gains", new - old), ("loses", old - new)):
                if here := {name: count for (where, name), count in counts.items() if where == zone}:
                    yield f"{power} {verb} {after.listed(here)} in {zone or 'its reserve'}."
        for unit in after.of(power):
            if unit.id in before.units and unit.damage != before.units[unit.id].damage:
                yield f"The {after.kind(unit).label} of {power} in {unit.zone} has {unit.damage} damage."
        was, now = before.world.treasuries[power], after.world.treasuries[power]
        if was.ipcs != now.ipcs:
            yield f"{power} has {now.ipcs} IPCs, not {was.ipcs}."
        if was.technologies != now.technologies:
            yield f"{power} has {', '.join(now.technologies) or 'no technology'}."
        if was.tokens != now.tokens:
            yield f"{power} has {now.tokens} research tokens, not {was.tokens}."


def _refitted(before: Referee, after: Referee, team: str | None) -> Iterator[str]:
    """The fixtures that have come and gone: for a team, or with none for all."""
    old, new = (each.game.rules.fixtures(each, team) for each in (before, after))
    yield from (f"Added: {fixture.text}." for fixture in new if fixture not in old)
    yield from (f"Removed: {fixture.text}." for fixture in old if fixture not in new)


class Begin(Intervention, frozen=True, tag="begin"):
    """Start an edited position at a power's turn. `shown` makes it public, as a set-up is.

    With no power it is the set-up of an ordinary game, which has its bids and opening round, and must be shown.
    """

    round: Annotated[int, Meta(ge=1, le=999)] = 1
    power: Name | None = None
    shown: bool = False

    def apply(self, game: War) -> str:
        if not _is_setting_up(game):
            raise Illegal("The game has begun already.")
        if self.power is None:
            if not self.shown or self.round > 1:
                raise Illegal("An ordinary game starts in round 1, from a set-up that both teams are shown.")
            game.go_on(())
            return "Began the game from an edited set-up."
        check_name(self.power, game.rules.powers, "power")
        if leader := game.rules.powers[self.power].led_by:
            raise Illegal(f"{self.power} has no turn of its own. Begin with {leader}.")
        if game.rules.powers[self.power].idle:
            raise Illegal(f"{self.power} has no turn.")
        game.state.agenda[:] = [PlayRound(self.round, self.power), *([ShowSetUp()] if self.shown else [])]
        return f"Began the game from an edited position, in round {self.round} with {self.power} to move."
