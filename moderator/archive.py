"""The file in which a game leaves a server. docs/durability.md describes it. Nothing here needs a database."""

import hashlib
import json
import zlib
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from blindplay import catalog
from blindplay.engine.errors import Malformed, Refusal
from blindplay.engine.game import Game
from blindplay.engine.knowledge import Date, Notice
from blindplay.engine.log import Event
from blindplay.engine.rules import Rules
from blindplay.web.api import AnyOrder, Number, Text
from moderator.models import MODERATOR
from moderator.post.chat import SavedMessage
from moderator.post.clock import SavedClock

FORMAT = 1
MOST_BYTES = 500_000_000
MOST_STATE_BYTES = 20_000_000


class SavedDraft(Struct, forbid_unknown_fields=True):
    question: Number | None = None
    revision: Number = 0
    entries: list[list[AnyOrder]] = []


class Note(Struct, forbid_unknown_fields=True):
    """A team's own words on a zone, and its guess at the enemy's `units` there. It is dated by its last change."""

    number: Number
    revision: Number
    zone: Text
    date: Date
    text: str
    units: dict[Text, Number]


class Pinboard(Struct, forbid_unknown_fields=True):
    """A team's notes, with the last changed last. `revision` counts the changes."""

    revision: Number = 0
    notes: list[Note] = []


class Papers(Struct, kw_only=True, forbid_unknown_fields=True):
    """What a team writes for itself, and the referee never reads."""

    draft: SavedDraft = msgspec.field(default_factory=SavedDraft)
    pinboard: Pinboard = msgspec.field(default_factory=Pinboard)


class SavedTeam(Papers):
    revision: Number
    notices: list[Notice]


class SavedEntry(Struct, forbid_unknown_fields=True):
    """One commit, and the whole state after it. With no state, the game is paused on this commit."""

    at: Annotated[datetime, Meta(tz=True)]
    team: str | None
    question: Number | None
    orders: list[Any]
    key: str | None
    receipt: Number
    events: list[Event]
    state: bytes | None


class WholeGame(Struct, tag_field="kind", tag="game", forbid_unknown_fields=True):
    """Everything about a game but its seats."""

    name: Annotated[str, Meta(max_length=80)]
    sealed: bool
    setup: dict[str, Any]
    revision: Number
    teams: dict[str, SavedTeam]
    entries: Annotated[list[SavedEntry], Meta(min_length=1)]
    messages: list[SavedMessage] = []
    clock: SavedClock | None = None
    computers: list[Text] = []


class OwnCommit(Struct):
    """It has no number and no time, which would place it among the enemy's."""

    question: int | None
    orders: list[AnyOrder]


class History(Struct, tag_field="kind", tag="history"):
    """What one team has ordered, been told and noted."""

    name: str
    team: str
    view: dict[str, Any]
    commits: list[OwnCommit]
    notices: list[Notice]
    notes: list[Note]
    messages: list[SavedMessage]


class Archive(Struct):
    """`sha256` is that of `content`, as JSON with no white space."""

    application: Literal["blindplay"]
    format: int
    sha256: str
    content: WholeGame | History


def encode(content: WholeGame | History) -> bytes:
    return msgspec.json.encode(Archive("blindplay", FORMAT, _checksum(content), content)) + b"\n"


def read(path: str) -> tuple[WholeGame, Game[Rules, Any]]:
    """The file's game, and its truth. A `Malformed` names what is wrong with any file that cannot be played on."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from error
    try:
        whole = _unwrap(_parse(data))
        _check_log(whole)
        return whole, _open(whole)
    except Refusal as refusal:
        raise Malformed(f"Cannot use {path}. {refusal}") from refusal


def turns(whole: WholeGame, rules: Rules) -> Iterator[Game[Rules, Any]]:
    """The truth after each entry that began a turn. The log says which, so the other states stay shut."""
    begun: dict[int, bytes] = {}
    for entry in whole.entries:
        turn = max((event.date.turn for event in entry.events), default=0)
        if any(event.kind == "rewind" for event in entry.events):
            begun = {earlier: state for earlier, state in begun.items() if earlier <= turn}
        if entry.state:
            begun.setdefault(turn, entry.state)
    return (_load(rules, state) for state in begun.values())


def _load(rules: Rules, state: bytes) -> Game[Rules, Any]:
    if len(zlib.decompressobj().decompress(state, MOST_STATE_BYTES + 1)) > MOST_STATE_BYTES:
        raise Malformed(f"Its state is larger than the limit of {MOST_STATE_BYTES:,} bytes.")
    return Game.load(rules, state)


def _checksum(content: object) -> str:
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()


def _parse(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise Malformed(f"It is larger than the limit of {MOST_BYTES:,} bytes.")
    if not data.strip():
        raise Malformed("It is empty.")
    # An editor or a shell may have added a byte order mark, or turned the file into UTF-16.
    text = data.decode(json.detect_encoding(data), errors="replace")
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        if '"blindplay"' not in text[:100]:
            raise Malformed("It is not a Blindplay export.") from error
        if "truncated" in str(error):
            raise Malformed("It is truncated: its end is missing. Copy or export it again.") from error
        raise _damaged(error) from error


def _unwrap(parsed: Any) -> WholeGame:
    match parsed:
        case {"application": "blindplay", "format": int(found)} if found > FORMAT:
            raise Malformed(f"It is in format {found}, from a newer Blindplay; this one reads format {FORMAT}.")
        case {"application": "blindplay", "format": found, "sha256": checksum, "content": content} if found == FORMAT:
            if checksum != _checksum(content):
                raise _damaged("its checksum does not match, so it has changed since it was exported")
        case {"application": "blindplay"}:
            raise _damaged("its format, checksum or content is missing")
        case _:
            raise Malformed("It is not a Blindplay export.")
    try:
        found = msgspec.convert(parsed, Archive).content
    except msgspec.ValidationError as error:
        raise _damaged(error) from error
    if isinstance(found, History):
        raise Malformed("It is one team's history, not a whole game. Every seat can export that once the game ends.")
    return found


def _check_log(whole: WholeGame) -> None:
    first, *commits = whole.entries
    # Only the moderator gets a game past a commit on which the referee failed.
    if not (first.state and all(entry.state or after.team == MODERATOR for entry, after in pairwise(commits))):
        raise _damaged("an entry has no state")
    if not all(entry.team in (*whole.teams, MODERATOR) for entry in commits):
        raise _damaged("an entry is by no team of the game")
    keys = [(entry.team, entry.key) for entry in whole.entries if entry.key is not None]
    if len(set(keys)) < len(keys):
        raise _damaged("two entries have the same key")


def _open(whole: WholeGame) -> Game[Rules, Any]:
    """Tries all that a server would do with it, so that what is imported can be played."""
    state = next(entry.state for entry in reversed(whole.entries) if entry.state is not None)
    try:
        catalog.check(setup := msgspec.json.encode(whole.setup))
        rules: Rules = catalog.rules(setup)
        play = _load(rules, state)
        if whole.teams.keys() != rules.teams.keys():
            raise _damaged("its teams are not those of its scenario")
        for team, saved in whole.teams.items():
            play.view(team)
            rules.read_orders([order for entry in saved.draft.entries for order in entry])
            if [notice.number for notice in saved.notices] != list(range(1, play.state.teams[team].told + 1)):
                raise _damaged(f"the notices of {team} are not all there")
        for earlier in turns(whole, rules):
            for team in whole.teams:
                earlier.view(team)
    except Refusal:
        raise
    except Exception as error:  # the rules trust a state, so one that makes no sense can fail in any way
        raise _damaged(f"its set-up or state cannot be opened ({error!r})") from error
    return play


def _damaged(cause: object) -> Malformed:
    return Malformed(f"It is damaged: {cause}.")
