"""The moderator's hand on the true map."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from blindplay.engine.errors import Illegal, check_name
from blindplay.engine.game import Game
from blindplay.engine.interventions import Intervention, Name, Reason, check_reason, check_team
from blindplay.tactical import armies, backing_out, fog, stacking
from blindplay.tactical.cards import key
from blindplay.tactical.fire import Fire, Strike
from blindplay.tactical.hexes import Facing
from blindplay.tactical.orders import DefensiveFire
from blindplay.tactical.position import Piece, World
from blindplay.tactical.referee import Referee
from blindplay.tactical.rulebook import Rulebook
from blindplay.tactical.table import named

MOST_UNITS = 1500


class Amendment(Struct, tag_field="set", forbid_unknown_fields=True, frozen=True):
    def make(self, referee: Referee) -> None:
        raise NotImplementedError


class Altered(Amendment, frozen=True, tag="unit"):
    """What is left out stays as it is. A passenger that is given a hex dismounts."""

    unit: Name
    hex: Name | None = None
    facing: Facing | None = None
    disrupted: bool | None = None
    damaged: bool | None = None
    hits: Annotated[int, Meta(ge=0, le=3)] | None = None

    def make(self, referee: Referee) -> None:
        unit = _find(referee, self.unit)
        if (self.facing or self.damaged) and not referee.is_vehicle(unit):
            raise Illegal(f"The {unit.card} is no vehicle, so it has no facing and cannot be damaged.")
        if self.hex is not None and (self.hex != unit.hex or unit.aboard):
            _stand(referee, unit, self.hex)
        for field in ("facing", "disrupted", "damaged", "hits"):
            if (value := getattr(self, field)) is not None:
                setattr(unit, field, value)
        unit.shaken &= unit.disrupted
        unit.halted &= not unit.disrupted


class Removed(Amendment, frozen=True, tag="removed"):
    """A transport's passenger is left standing in its hex."""

    unit: Name

    def make(self, referee: Referee) -> None:
        unit = _find(referee, self.unit)
        fog.forget(referee, unit)
        del referee.units[unit.id]
        referee.game.file(unit.team, DefensiveFire(unit.id, clear=True))
        referee.world.arrivals = [other for other in referee.world.arrivals if other != unit.id]
        for other in referee.units.values():
            other.aboard, other.left = (None if each == unit.id else each for each in (other.aboard, other.left))


class Added(Amendment, frozen=True, tag="added"):
    """A unit of one of the side's cards, or of a standard one. An aircraft needs no hex."""

    team: Name
    card: Name
    hex: Name = ""
    facing: Facing | None = None

    def make(self, referee: Referee) -> None:
        check_team(referee.game, self.team)
        cards = {key(card.name): card for card in (*armies.standard_cards(), *referee.world.cards[self.team].values())}
        card = cards.get(key(self.card))
        if card is None or card.type == "obstacle" or (card.type == "aircraft" and not referee.rules.aircraft):
            raise Illegal(f"There is no card {self.card!r} of a unit that can be added to this game.")
        if len(referee.units) >= MOST_UNITS:
            raise Illegal(f"A correction may leave at most {MOST_UNITS:,} units in the game.")
        unit = referee.enlist(self.team, card)
        assert isinstance(unit, Piece)
        unit.facing = (self.facing or "N") if card.type == "vehicle" else None
        if card.is_ground:
            _stand(referee, unit, self.hex)


def _find(referee: Referee, unit_id: str) -> Piece:
    check_name(unit_id, referee.units, "unit")
    return referee.units[unit_id]


def _stand(referee: Referee, unit: Piece, name: str) -> None:
    referee.check_hex(name)
    if referee.is_aircraft(unit):
        if not unit.hex or any(referee.is_aircraft(other) for other in referee.units.values() if other.hex == name):
            raise Illegal("An aircraft can be moved only while it is on the map, and to a hex free of aircraft.")
    elif not (referee.can_stand(unit, name) or any(name in road for road in referee.board.roads)):
        raise Illegal(f"The {unit.card} cannot stand in the {referee.board.ground[name]} in {name}.")
    referee.put(unit, name)
    unit.aboard, unit.left, unit.trail = None, None, []


class Amend(Intervention, frozen=True, tag="skirmish.correct"):
    """Each side is told what changed in its own picture, and so neither the reason nor the rest."""

    changes: Annotated[tuple[Altered | Removed | Added, ...], Meta(min_length=1, max_length=200)]
    reason: Reason = ""

    def apply(self, game: Game[Rulebook, World]) -> str:
        referee: Referee = game.referee
        reason, teams = check_reason(self.reason), game.rules.teams
        if not game.state.date.turn:
            raise Illegal("The sides are still setting up. To let them choose again, rewind to the set-up.")
        if any(isinstance(step, Fire | Strike) for step in game.state.agenda):
            raise Illegal("Committed attacks are still to be rolled. Wait until a side is asked for orders, or rewind.")
        before: Game[Rulebook, World] = Game.load(game.rules, game.save())
        for change in self.changes:
            change.make(referee)
        if crowded := _crowded(game) - _crowded(before):
            raise Illegal(f"{min(crowded)} would be overstacked.", "MIN-STK-1")
        if crowded := _crowded_for_good(game) - _crowded_for_good(before):
            raise Illegal(f"{min(crowded)} would be overstacked once units have backed out.", "MIN-STK-1")
        done = {team: list(_differences(before.referee, referee, team)) for team in teams}
        if not any(done.values()):
            raise Illegal("That changes nothing.")
        fog.look(referee)
        for team in teams:
            if game.view(team) != before.view(team):
                game.tell(team, "moderator", " ".join(["The moderator made a correction.", *done[team]]))
        return f"Corrected the game: {reason}. {' '.join(line for lines in done.values() for line in lines)}"


def _crowded(game: Game[Rulebook, World]) -> set[str]:
    return {name for team in game.rules.teams for name in stacking.overstacked(game.referee, team)}


def _crowded_for_good(game: Game[Rulebook, World]) -> set[str]:
    """If the half ended now. Backing out relies on finding room where each unit started."""
    trial: Game[Rulebook, World] = Game.load(game.rules, game.save())
    if trial.world.acting:
        backing_out.back_out(trial.referee, trial.world.acting)
    return _crowded(trial)


def _differences(before: Referee, after: Referee, team: str) -> Iterator[str]:
    name = after.rules.teams[team]
    for unit_id in dict.fromkeys(unit.id for unit in (*before.of(team), *after.of(team))):
        old, new = before.units.get(unit_id), after.units.get(unit_id)
        if old and not new:
            yield f"The {name} lose the {named(old)}."
        elif new and not old:
            yield f"The {name} gain the {named(new)}."
        elif old and new and (_condition(old), old.aboard) != (_condition(new), new.aboard):
            yield f"The {name} {named(old)} is now {_condition(new)}."


def _condition(unit: Piece) -> str:
    marks = {f"facing {unit.facing}": unit.facing, "disrupted": unit.disrupted, "damaged": unit.damaged}
    marks[f"with {unit.hits} face down"] = bool(unit.hits)
    return ", ".join([f"in {unit.hex}" if unit.hex else "off the map", *(words for words, on in marks.items() if on)])
