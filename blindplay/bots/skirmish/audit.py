"""A second set of books for the skirmish, kept from the log and the cards without the code that applies the rules."""

from collections import Counter
from collections.abc import Iterator

from blindplay.engine.log import Outcome
from blindplay.tactical.fire import Salvo
from blindplay.tactical.position import Contact, Piece
from blindplay.tactical.referee import Referee

Spot = tuple[str, str, str]
"""A team, a card and a hex: all that the log says of a unit."""


def _spot(unit: Contact) -> Spot:
    return unit.team, unit.card, unit.hex


class SkirmishAudit:
    def __init__(self, referee: Referee) -> None:
        self.units: dict[str, Piece] = {}
        self.half = (0, "")
        self.starts: dict[str, Piece] = {}
        """The units as this half of the phase found them."""
        self.attacks = Counter[Spot]()

    def faults(self, referee: Referee, outcome: Outcome) -> Iterator[str]:
        """Call after every commit."""
        told = (event for event in outcome.events if event.kind == "told" and isinstance(event.detail, Salvo))
        salvos = [(event.topic, event.detail) for event in told if event.team == event.detail.attacker.team]
        attacks = [salvo for topic, salvo in salvos if topic == "attack"]
        for _, salvo in salvos:
            yield from _dice(referee, salvo)
        if self.half[0]:
            yield from self._forces(referee, attacks)
            yield from self._activity(referee, attacks)
        half = (referee.game.state.date.turn, referee.game.state.phase)
        self.units = {unit.id: unit.copy() for unit in referee.units.values()}
        if half != self.half:
            self.half, self.starts, self.attacks = half, self.units, Counter()
            yield from _stacks(referee)
        if half[0]:
            yield from _seats(referee)
            yield from _sight(referee)

    def _forces(self, referee: Referee, attacks: list[Salvo]) -> Iterator[str]:
        """Counters come from hits, and losses from counters."""
        hits = Counter[Spot]()
        for salvo in attacks:
            hits[_spot(salvo.target)] += 1 if salvo.covered else salvo.hits
        if strangers := referee.units.keys() - self.units.keys():
            yield f"{min(strangers)} came from nowhere."
        for was in self.units.values():
            now, most = referee.units.get(was.id), was.hits + hits[_spot(was)]
            fatal = 3 if referee.is_vehicle(was) and not was.damaged else 2
            if now is None and most < fatal and (was.aboard is None or was.aboard in referee.units):
                yield f"{was.id} was removed with {most} counters at most."
            elif now and (now.hits > most or (now.damaged != was.damaged and most < 2)):
                yield f"{was.id} has counters that no hit accounts for."
            elif now and was.hits >= fatal and referee.game.state.date.turn > self.half[0]:
                yield f"{was.id} outlived {was.hits} counters."

    def _activity(self, referee: Referee, attacks: list[Salvo]) -> Iterator[str]:
        """In one half, a unit makes one attack at most, and goes no further than its speed and a free step."""
        self.attacks.update(_spot(salvo.attacker) for salvo in attacks)
        for spot in self.attacks - Counter(_spot(unit) for unit in self.starts.values() if not unit.aboard):
            yield f"There were more attacks by {spot} than units to make them."
        for start in self.starts.values():
            now, card = referee.units.get(start.id), referee.card(start)
            if now and card.is_ground and not (start.aboard or now.aboard) and now.hex != start.hex:
                reach = 0 if start.disrupted else max(card.speed, card.level("relocate")) + (card.type == "vehicle")
                if referee.rules.teams[start.team] not in self.half[1]:
                    yield f"{start.id} moved in {self.half[1]}."
                elif referee.board.distance(start.hex, now.hex) > reach:
                    yield f"{start.id} went from {start.hex} to {now.hex} in one phase."


def _dice(referee: Referee, salvo: Salvo) -> Iterator[str]:
    card, distance = referee.card(salvo.attacker), referee.board.distance(salvo.attacker.hex, salvo.target.hex)
    short, medium, long = card.vs_vehicle if referee.is_vehicle(salvo.target) else card.vs_soldier
    by_range = [short] * 2 + [medium] * 3 + [long] * 4
    if referee.is_vehicle(salvo.target):
        by_range[0] = card.level("close_assault") or short
    if by_range[distance : distance + 1] != [len(salvo.dice)]:
        yield f"The {card.name} rolled {len(salvo.dice)} dice at range {distance}."
    defence = salvo.aim.defence
    if salvo.hits != sum(salvo.successes >= least for least in (defence, defence + 1, 2 * defence)):
        yield f"{salvo.successes} successes against {defence} made {salvo.hits} hits."


def _stacks(referee: Referee) -> Iterator[str]:
    counts = Counter[tuple[str, str]]()
    for unit in referee.units.values():
        kind = referee.card(unit).type
        if unit.hex and not unit.aboard:
            counts.update(
                (unit.hex, each) for each in {"soldier": [unit.team], "vehicle": [unit.team, kind]}.get(kind, [kind])
            )
    for (name, what), count in counts.items():
        if count > (3 if what in referee.rules.teams else 1):
            yield f"{name} holds {count} of: {what}."


def _seats(referee: Referee) -> Iterator[str]:
    seats = Counter(unit.aboard for unit in referee.units.values())
    for unit in referee.units.values():
        transport = referee.units.get(unit.aboard or "")
        if unit.aboard and not (transport and transport.hex == unit.hex and seats[unit.aboard] == 1):
            yield f"{unit.id} is not alone aboard a transport in its hex."


def _sight(referee: Referee) -> Iterator[str]:
    """What a side is shown is exactly what its units could see if they looked afresh."""
    board, afield = referee.board, [unit for unit in referee.units.values() if unit.hex and not unit.aboard]

    def sees(viewer: Piece, unit: Piece) -> bool:
        if referee.is_aircraft(viewer):
            return board.distance(viewer.hex, unit.hex) <= (1 if board.ground[unit.hex] in ("forest", "town") else 4)
        return viewer.hex in board.sight(unit.hex)

    for team in referee.rules.teams:
        own, enemies = ([unit for unit in afield if (unit.team == team) == mine] for mine in (True, False))
        due = sorted(u.looks for u in enemies if referee.is_aircraft(u) or any(sees(viewer, u) for viewer in own))
        if due != (shown := [each.looks for each in referee.rules.picture(referee.game, team).enemies]):
            yield f"The {team} are shown {shown}, and can see {due}."
