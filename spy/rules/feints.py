"""Feints: where the enemy's troops were not what the moving team believed, as it gave its combat moves.

They are found once the game is over. docs/reveal.md defines each.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from blindplay.engine.knowledge import Sighting
from blindplay.engine.stories import Chapter, Finding, Topic
from blindplay.strategic.chronicle import worth
from blindplay.strategic.movement.phases import attack_phases
from blindplay.strategic.referee import Referee
from blindplay.strategic.turn import phase_title
from blindplay.strategic.units import Trait, tally

MARGIN = 9
"""In IPCs: three infantry. A belief that is out by less, or by less than half, is no story."""
HOST = 30
"""The same for an army that was not attacked."""


@dataclass(frozen=True)
class Front:
    """The enemy's troops or fleet in one zone, beside the moving team's newest sighting of it."""

    referee: Referee
    zone: str

    @property
    def sighting(self) -> Sighting | None:
        """A contact counts nothing, and what a capture left says nothing of whoever took the land back."""
        seen = self.referee.game.state.teams[self.referee.team].sightings.get(self.zone, [])
        newest = next((each for each in seen if each.grade != "contact"), None)
        return None if newest and newest.source == "capture" else newest

    @property
    def there(self) -> dict[str, int]:
        enemies = self.referee.enemies(self.zone, self.referee.team)
        return tally(unit for unit in enemies if self.referee.is_combatant(unit) and self._counts(unit.type))

    @property
    def strength(self) -> int:
        return worth(self.referee.rules, self.there)

    @property
    def believed(self) -> tuple[float, float]:
        """The least and the most strength that the sighting allows."""
        seen = [each for each in (self.sighting.units if self.sighting else ()) if self._counts(each.type)]
        costs = [(each, self.referee.rules.types[each.type].cost) for each in seen]
        return sum(each.low * cost for each, cost in costs), sum((each.high or inf) * cost for each, cost in costs)

    def is_weaker(self) -> bool:
        return self.believed[0] >= max(2 * self.strength, self.strength + MARGIN)

    def is_stronger(self, margin: int) -> bool:
        return self.strength >= max(2 * self.believed[1], self.believed[1] + margin)

    @property
    def forces(self) -> str:
        return self.referee.listed(self.there) or ("no fleet" if self.referee.board.is_sea(self.zone) else "no troops")

    def story(self, text: str) -> Finding:
        team, sighting, (least, most) = self.referee.team, self.sighting, self.believed
        name = self.referee.rules.teams[team]
        belief = f"had last seen {sighting.text} ({sighting.date.label})" if sighting else "had no report on it"
        error = max(least - self.strength, self.strength - most)
        return Finding(f"{text} The {name} {belief}.", team, self.zone, int(error))

    def _counts(self, type_name: str) -> bool:
        kind = self.referee.rules.types[type_name]
        return kind.hits > 0 and Trait.HIDDEN not in kind.traits


def _fronts(chapter: Chapter, *, attacked: bool) -> list[Front]:
    """The zones where the turn's attacks ended, or else those next to the power's forces that it sent nothing into."""
    titles = attack_phases(chapter.after.rules)
    game = chapter.ordering(titles[0])
    if not game:
        return []
    referee: Referee = game.referee
    moves = (event for event in chapter.events if phase_title(event.phase) in titles)
    entered = {zone for event in moves for zone in event.path}
    results = {event.zone for event in chapter.told(referee.team, "battle", "captured", "no_contact")}
    zones = entered & results if attacked else _next_door(referee) - entered
    return [Front(referee, zone) for zone in sorted(zones) if not referee.is_friendly(zone, referee.team)]


def _next_door(referee: Referee) -> set[str]:
    board = referee.board
    held = {unit.zone for unit in referee.of(referee.power) if unit.zone and referee.is_combatant(unit)}
    return {other for zone in held for other in (board.seas(zone) if board.is_sea(zone) else board.lands(zone))}


def _traps(chapter: Chapter) -> Iterator[Finding]:
    for front in _fronts(chapter, attacked=True):
        if front.is_stronger(MARGIN):
            yield front.story(f"{front.referee.power} attacked {front.zone}, and ran into {front.forces}.")


def _ghosts(chapter: Chapter) -> Iterator[Finding]:
    for front in _fronts(chapter, attacked=True):
        if front.is_weaker():
            found = f"only {front.forces}" if front.strength else front.forces
            yield front.story(f"{front.referee.power} attacked {front.zone}, and found {found}.")


def _bluffs(chapter: Chapter) -> Iterator[Finding]:
    for front in _fronts(chapter, attacked=False):
        if front.referee.board.is_land(front.zone) and front.is_weaker():
            held = f"was held by only {front.forces}" if front.strength else "lay empty"
            yield front.story(f"{front.zone} {held}, and {front.referee.power}, next door, left it alone.")


def _hosts(chapter: Chapter) -> Iterator[Finding]:
    for front in _fronts(chapter, attacked=False):
        if front.is_stronger(HOST):
            yield front.story(f"Next to the forces of {front.referee.power}, {front.zone} held {front.forces}.")


TRAP = Topic("trap", "Walked into it", _traps)
GHOST = Topic("ghost", "A blow at nothing", _ghosts)
BLUFF = Topic("bluff", "The bluff held", _bluffs, lasting=True)
UNSEEN = Topic("unseen", "Under their noses", _hosts, lasting=True)
