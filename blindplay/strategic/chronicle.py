"""The board game's charts in the reveal, and the stories that it has with or without fog."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

import msgspec

from blindplay.engine.log import Event
from blindplay.engine.stories import Chapter, Finding, Gauge, Topic
from blindplay.strategic.position import Account, Shot, Stack
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Trait, tally

FLUKE = 2.5
"""How many hits the dice must swing a battle by, for that to be a story."""


def worth(rules: Rulebook, counts: Mapping[str, int]) -> int:
    """What units cost, in IPCs."""
    return sum(rules.types[name].cost * count for name, count in counts.items())


def counted(stacks: Iterable[Stack]) -> Counter[str]:
    return sum((Counter({stack.type: stack.count}) for stack in stacks), Counter[str]())


def expected_hits(shot: Shot, sides: int) -> float:
    misses = (1 - min(shot.needs, sides) / sides) ** shot.each
    return len(shot.dice) / shot.each * (1 - misses)


def luck(rules: Rulebook, battle: Account, team: str) -> float:
    shots = (shot for volley in battle.volleys if volley.team == team for shot in volley.shots)
    return sum(shot.hits - expected_hits(shot, rules.dice) for shot in shots)


def _battles(chapter: Chapter, team: str) -> Iterator[tuple[Event, Account]]:
    return ((event, msgspec.convert(event.detail, Account)) for event in chapter.told(team, "battle"))


def _attacks(chapter: Chapter) -> Iterator[tuple[Event, Account]]:
    """Each battle once."""
    for team in chapter.after.rules.teams:
        yield from ((event, battle) for event, battle in _battles(chapter, team) if battle.attacker.team == team)


def _fought(chapter: Chapter) -> Iterator[Finding]:
    for event, battle in _attacks(chapter):
        losses = (counted(side.began) - counted(side.left) for side in (battle.attacker, battle.defender))
        yield Finding(event.text, None, battle.zone, sum(worth(chapter.after.rules, lost) for lost in losses))


def _flukes(chapter: Chapter) -> Iterator[Finding]:
    rules: Rulebook = chapter.after.rules
    for _, battle in _attacks(chapter):
        lucks = {team: luck(rules, battle, team) for team in (battle.attacker.team, battle.defender.team)}
        unlucky, lucky = sorted(lucks, key=lucks.__getitem__)
        if (swing := lucks[lucky] - lucks[unlucky]) >= FLUKE:
            scores = (_score(rules, battle, team) for team in (lucky, unlucky))
            yield Finding(f"In {battle.zone} {', and '.join(scores)}.", None, battle.zone, round(swing * 10))


def _score(rules: Rulebook, battle: Account, team: str) -> str:
    hits = sum(volley.hits for volley in battle.volleys if volley.team == team)
    due = hits - luck(rules, battle, team)
    return f"the {rules.sides[team]} rolled {hits} hit{'s' * (hits != 1)} where {due:.1f} were due"


def _capitals(chapter: Chapter) -> Iterator[Finding]:
    for event in chapter.events:
        if event.kind == "told" and event.topic == "capital_taken" and event.zone:
            yield Finding(event.text, None, event.zone, chapter.after.rules.board.zones[event.zone].value)


def _technologies(chapter: Chapter) -> Iterator[Finding]:
    rules: Rulebook = chapter.after.rules
    for power, treasury in chapter.after.world.treasuries.items():
        had = chapter.before.world.treasuries[power].technologies
        for name in (name for name in treasury.technologies if name not in had):
            for enemy in rules.enemies_of(rules.team_of[power]):
                seen = name in chapter.end.world.technologies_seen.get(enemy, {}).get(power, ())
                sequel = "learned of it only by seeing it at work" if seen else "never found out"
                text = f"{power} gained {name}. The {rules.teams[enemy]} {sequel}."
                yield Finding(text, enemy, rules.powers[power].capital, 1 if seen else 2)


def _income(chapter: Chapter, team: str) -> float:
    table: Table = chapter.after.referee
    return sum(map(table.income, table.rules.powers_of(team)))


def _army(chapter: Chapter, team: str) -> float:
    table: Table = chapter.after.referee
    own = (unit for unit in table.units.values() if table.team_of(unit) == team and not table.has(unit, Trait.FACTORY))
    return worth(table.rules, tally(own))


def _luck(chapter: Chapter, team: str) -> float:
    return sum(luck(chapter.after.rules, battle, team) for _, battle in _battles(chapter, team))


TOPICS = [
    Topic("technology", "Secret weapon", _technologies),
    Topic("capital", "A capital falls", _capitals),
    Topic("fluke", "Freak dice", _flukes),
    Topic("battle", "Battle", _fought),
]

GAUGES = [
    Gauge("Income", "The value of the land held, in IPCs.", _income),
    Gauge("Army value", "The cost in IPCs of all units but factories.", _army),
    Gauge("Luck", "Hits rolled in battles, less the hits to be expected.", _luck, cumulative=True),
]
