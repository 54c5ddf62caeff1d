"""The skirmish in the reveal: its stories, its charts, and where a side's picture was wrong. It reads the truth."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec
from msgspec import Struct

from blindplay.engine.stories import Chapter, Finding, Gauge, Topic
from blindplay.tactical import shots
from blindplay.tactical.fire import Salvo
from blindplay.tactical.position import Contact, Obstacle, Piece, Situation
from blindplay.tactical.referee import Referee
from blindplay.tactical.table import listed, named

NEAR = 2
FLUKE = 3
"""How far an attack's successes must be from those to be expected, for that to be a story."""


def note_ambush(referee: Referee, unit: Piece) -> None:
    text = f"Defensive fire stopped the {referee.whose(unit)}."
    referee.game.note(text, AMBUSH, None, unit.hex, _weight(referee, [unit]))


def note_mines(referee: Referee, unit: Piece, mines: Obstacle) -> None:
    unknown = mines.team != unit.team and mines.id not in referee.world.intelligence[unit.team].obstacles
    whose = "a minefield that it knew nothing of" if unknown else "a minefield that it knew of"
    text = f"The {referee.whose(unit)} was caught in {whose}."
    referee.game.note(text, MINES, unit.team if unknown else None, unit.hex, _weight(referee, [unit]))


def note_loss(referee: Referee, unit: Piece) -> None:
    enemy, weight = referee.rules.enemy_of(unit.team), _weight(referee, [unit])
    if unit.aboard:
        text = f"The {referee.whose(unit)} died in its {referee.units[unit.aboard].card}, and the enemy never knew."
        referee.game.note(text, PASSENGER, enemy, unit.hex, weight)
    else:
        unseen = None if unit.id in referee.world.intelligence[enemy].seen else enemy
        referee.game.note(f"The {referee.whose(unit)} was destroyed.", LOSS, unseen, unit.hex, weight)


def _weight(referee: Referee, units: Iterable[Piece]) -> int:
    return max(1, round(sum(referee.card(unit).cost for unit in units)))


def _unseen(referee: Referee, team: str) -> list[Piece]:
    """The enemy's soldiers and vehicles that it does not see."""
    enemies = filter(referee.is_afoot, referee.of(referee.rules.enemy_of(team)))
    return [unit for unit in enemies if unit.id not in referee.world.intelligence[team].seen]


def _near_misses(chapter: Chapter) -> Iterator[Finding]:
    referee: Referee = chapter.after.referee
    for team, name in referee.rules.teams.items() if chapter.date.turn else ():
        own, lurking = list(filter(referee.is_afoot, referee.of(team))), defaultdict(list)
        for unit in _unseen(referee, team):
            lurking[unit.hex].append(unit)
        for there, units in lurking.items():
            if near := next((u for u in own if referee.board.distance(u.hex, there) <= NEAR), None):
                text = f"The {name} had their {named(near)}, and did not see the {listed(u.card for u in units)}"
                yield Finding(f"{text} in {there}, {NEAR} hexes away.", team, there, _weight(referee, units))


def _unseen_holders(chapter: Chapter) -> Iterator[Finding]:
    referee: Referee = chapter.after.referee
    for team, name in referee.rules.teams.items():
        holders, unseen = referee.holders(referee.rules.enemy_of(team)), _unseen(referee, team)
        if holders and referee.holders(team) and all(unit in unseen for unit in holders):
            text = (
                f"The {name} saw no enemy at the objective, which they shared with {listed(u.card for u in holders)}."
            )
            yield Finding(text, team, referee.board.objective, chapter.date.turn)


def _never_seen(chapter: Chapter) -> Iterator[Finding]:
    referee: Referee = chapter.after.referee
    for team, name in referee.rules.teams.items() if chapter.after is chapter.end and chapter.date.turn else ():
        known = referee.world.intelligence[team].cards
        if hidden := [unit for unit in referee.of(referee.rules.enemy_of(team)) if unit.card not in known]:
            text = f"The {name} never learned that they were facing {listed(unit.card for unit in hidden)}."
            yield Finding(text, team, hidden[0].hex or None, _weight(referee, hidden))


def _salvos(chapter: Chapter, team: str) -> Iterator[tuple[str, Salvo, float]]:
    """Those that the team fired: each in words, and with its successes above those to be expected."""
    for event in chapter.told(team, "attack", "defensive_fire"):
        salvo = msgspec.convert(event.detail, Salvo)
        if salvo.attacker.team == team:
            yield event.text, salvo, salvo.successes - shots.expected_successes(salvo.aim)


def _flukes(chapter: Chapter) -> Iterator[Finding]:
    for team in chapter.after.rules.teams:
        for text, salvo, luck in _salvos(chapter, team):
            if abs(luck) >= FLUKE:
                yield Finding(text, None, salvo.target.hex, round(abs(luck) * 10))


def _share_seen(chapter: Chapter, team: str) -> float:
    referee: Referee = chapter.after.referee
    seen = sum(referee.card(contact).cost for contact in referee.world.intelligence[team].seen.values())
    return 100 * seen / (referee.strength(referee.rules.enemy_of(team)) or 1)


AMBUSH = Topic("skirmish.ambush", "Stopped by fire")
MINES = Topic("skirmish.mines", "Mines")
PASSENGER = Topic("skirmish.passenger", "A hidden passenger")
LOSS = Topic("skirmish.loss", "Destroyed")
TOPICS = [
    Topic("skirmish.objective", "Not alone at the objective", _unseen_holders, lasting=True),
    MINES,
    Topic("skirmish.near_miss", "So near", _near_misses, lasting=True),
    PASSENGER,
    Topic("skirmish.never_seen", "Never seen", _never_seen),
    AMBUSH,
    Topic("skirmish.fluke", "Freak dice", _flukes),
    LOSS,
]

GAUGES = [
    Gauge("Army value", "The cost of all that survives, obstacles aside.", lambda c, t: c.after.referee.strength(t)),
    Gauge("Enemy in sight", "The percentage of the enemy's army, by cost, seen as the turn ended.", _share_seen),
    Gauge(
        "Luck",
        "Successes rolled in attacks, less those to be expected.",
        lambda chapter, team: sum(luck for *_, luck in _salvos(chapter, team)),
        cumulative=True,
    ),
]


class Misreading(Struct, frozen=True):
    kind: Literal["unknown", "phantom", "miscounted"]
    """Something is there that the side knows nothing of; a marker shows what is not; or both at once."""
    text: str


def mistakes(truth: Situation, picture: Situation, team: str) -> dict[str, Misreading]:
    """By hex, leaving out those where the side is right."""

    def counted(*things: Contact | Obstacle) -> Counter[tuple[str, str]]:
        return Counter((each.hex, each.card) for each in things if each.hex and each.team != team)

    there = counted(*truth.units.values(), *truth.obstacles)
    believed = counted(*picture.enemies, *picture.markers, *picture.obstacles)
    found = {}
    for name in sorted({name for name, _ in (there - believed) + (believed - there)}):
        unknown, phantom = (
            listed(card for place, card in wrong.elements() if place == name)
            for wrong in (there - believed, believed - there)
        )
        words = [f"Unknown: {unknown}."] * bool(unknown) + [f"Not there: {phantom}."] * bool(phantom)
        kind: Literal["unknown", "phantom"] = "unknown" if unknown else "phantom"
        found[name] = Misreading("miscounted" if unknown and phantom else kind, " ".join(words))
    return found
