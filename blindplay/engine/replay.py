"""A finished game, turn by turn. It is read from the log and the saved states: no order is carried out again."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, groupby, zip_longest
from typing import Any

import msgspec
from msgspec import Struct

from blindplay.engine import rewinding
from blindplay.engine.game import Game
from blindplay.engine.knowledge import Date
from blindplay.engine.rewinding import Logged
from blindplay.engine.rules import Rules
from blindplay.engine.stories import Chapter, Finding, Gauge, Topic
from blindplay.engine.view import Result
from blindplay.engine.wording import tidy

MOST_BEST = 12
SET_UP = Date(0, 0, "set-up")

Load = Callable[[int], Game[Any, Any]]
"""Gives the game as it was saved after the log's entry of that number."""


class Arrow(Struct):
    """An order as it was given. What lay hidden may have cut it short."""

    team: str | None
    phase: str
    text: str
    path: tuple[str, ...]


class Frame(Struct):
    date: Date
    scene: dict[str, Any]
    """The truth and each team's belief as the turn ended, as a JSON merge patch (RFC 7396) to the turn before."""
    moves: list[Arrow]


class Story(Struct):
    turn: int
    """An index into the replay's `turns`."""
    topic: str
    title: str
    text: str
    hidden_from: str | None
    zone: str | None
    weight: int
    rank: int | None = None
    """From 1, if it is among the best of the game."""


class Chart(Struct):
    title: str
    meaning: str
    values: dict[str, list[float]]
    """For each team, as each turn ended."""


class Deed(Struct):
    """An intervention of the moderator's."""

    date: Date
    phase: str
    text: str
    undone: bool
    """It fell in play that was later rewound."""


class DiceRecord(Struct):
    """The counts take in play that was rewound."""

    fingerprint: str
    seeded: int
    real: int


class Replay(Struct):
    result: Result
    turns: list[Frame]
    stories: list[Story]
    charts: list[Chart]
    interventions: list[Deed]
    dice: DiceRecord


def replay(rules: Rules, log: Sequence[Logged], load: Load, end: Game[Any, Any]) -> Replay:
    assert end.state.result, "the game is not over"
    standing, topics, gauges = rewinding.standing(log), rules.topics(), rules.gauges()
    turns: list[Frame] = []
    stories: list[Story] = []
    readings: dict[tuple[Gauge, str], list[float]] = defaultdict(list)
    shown: dict[str, Any] = {}
    for chapter in _chapters(standing, load, end):
        stories += _stories(chapter, topics, len(turns))
        for gauge in gauges:
            for team in rules.teams:
                readings[gauge, team].append(gauge.read(chapter, team))
        moves = [Arrow(e.team, e.phase, e.text, e.path) for e in chapter.events if e.kind == "order" and e.path]
        scene = _scene(chapter.after)
        turns.append(Frame(chapter.date, merge_patch(shown, scene), moves))
        shown = scene
    charts = [
        Chart(gauge.title, gauge.meaning, {team: _line(gauge, readings[gauge, team]) for team in rules.teams})
        for gauge in gauges
    ]
    return Replay(end.state.result, turns, _edited(stories, topics), charts, _deeds(log, standing), _dice(log, end))


def merge_patch(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """A null removes its key, so a reader finds a field that is null missing."""
    patch: dict[str, Any] = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        if value != (was := old.get(key)):
            patch[key] = merge_patch(was if isinstance(was, dict) else {}, value) if isinstance(value, dict) else value
    return patch


def _chapters(standing: list[Logged], load: Load, end: Game[Any, Any]) -> Iterator[Chapter]:
    """The set-up, then each turn. A turn ends with the commit that begins the next."""
    turns = [list(logged) for _, logged in groupby(standing, lambda each: each.event.date.turn)]
    if turns[0][0].event.date.turn:
        turns.insert(0, [])
    before = load(0)
    for logged, following in zip_longest(turns, turns[1:]):
        after = load(following[0].entry) if following else end
        date = logged[0].event.date if logged else SET_UP
        events = [event for _, event in logged]
        yield Chapter(date, events, before, after, end, cache(partial(_ordering, logged, load)))
        before = after


def _ordering(logged: list[Logged], load: Load, phase: str) -> Game[Any, Any] | None:
    return next((load(entry - 1) for entry, event in logged if event.kind == "order" and event.phase == phase), None)


def _scene(game: Game[Any, Any]) -> dict[str, Any]:
    truth, beliefs = game.rules.truth(game), {}
    for team in game.rules.teams:
        view = game.view(team)
        beliefs[team] = {
            "position": view.position,
            "sightings": {zone: list(seen) for zone, seen in groupby(view.sightings, lambda each: each.zone)},
            "mistakes": game.rules.mistakes(truth, view),
        }
    scene: dict[str, Any] = msgspec.to_builtins({"truth": truth, "beliefs": beliefs})
    return scene


def _stories(chapter: Chapter, topics: list[Topic], turn: int) -> Iterator[Story]:
    for topic in topics:
        notes = (event for event in chapter.events if event.kind == "note" and event.topic == topic.name)
        logged = (Finding(note.text, note.team, note.zone, note.weight) for note in notes)
        for text, hidden_from, zone, weight in dict.fromkeys([*logged, *topic.find(chapter)]):
            yield Story(turn, topic.name, topic.title, tidy(text), hidden_from, zone, weight)


def _edited(stories: list[Story], topics: list[Topic]) -> list[Story]:
    """Drops the repeats of what lasted, and ranks the best: each topic's weightiest, then each one's next."""
    kept: dict[str, dict[object, Story]] = {topic.name: {} for topic in topics}
    lasting = {topic.name for topic in topics if topic.lasting}
    for story in sorted(stories, key=lambda each: -each.weight):
        kept[story.topic].setdefault((story.zone, story.hidden_from) if story.topic in lasting else id(story), story)
    ranked = [story for tier in zip_longest(*(each.values() for each in kept.values())) for story in tier if story]
    for rank, story in enumerate([story for story in ranked if story.weight][:MOST_BEST], start=1):
        story.rank = rank
    told = set(map(id, ranked))
    return [story for story in stories if id(story) in told]


def _line(gauge: Gauge, readings: list[float]) -> list[float]:
    return [round(value, 2) for value in (accumulate(readings) if gauge.cumulative else readings)]


def _deeds(log: Sequence[Logged], standing: list[Logged]) -> list[Deed]:
    stands = {id(event) for _, event in standing}
    return [
        Deed(event.date, event.phase, event.text, undone=id(event) not in stands)
        for _, event in log
        if event.kind in ("intervention", "rewind")
    ]


def _dice(log: Sequence[Logged], end: Game[Any, Any]) -> DiceRecord:
    real = sum(len(event.dice) for _, event in log if event.real)
    return DiceRecord(end.state.dice.fingerprint, sum(len(event.dice) for _, event in log) - real, real)
