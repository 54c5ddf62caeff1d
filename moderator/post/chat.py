"""A game's channels: one for all, one for each team, and one between each team and the moderator."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

import msgspec
from django.db import transaction
from django.db.models import Max, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from msgspec import Meta, Struct

from blindplay.engine.errors import Illegal, Malformed, Stale
from blindplay.web.api import Text
from blindplay.web.queries import prepared
from moderator.access import Caller
from moderator.games import lock, rules_of
from moderator.models import MODERATOR, Bookmark, Game, Message, Seat
from moderator.pings import ping

EVERYONE = "all"
MOST_CHARACTERS = 2_000
MOST_MESSAGES = 5_000
"""From one role, so that no team can use up the other's."""

# Control characters, and those that turn text round so that it reads as something else.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")

_sealed = prepared(lambda game: Game.objects.filter(id=game, sealed=True).values_list("id"))
_bookmarks = prepared(lambda seat: Bookmark.objects.filter(seat=seat).values_list("channel", "number"))
_last_numbers = prepared(
    lambda game, ids: Message.objects.filter(game=game, channel__in=ids).values_list("channel").annotate(Max("number"))
)


class Channel(Struct):
    id: str
    seats: list[str]
    """Who reads it: teams, and perhaps the moderator."""
    messages: int
    unread: int


class ChatMessage(Struct):
    number: int
    at: datetime
    seat: str
    name: str
    text: str


class SavedMessage(Struct, forbid_unknown_fields=True):
    channel: Text
    at: Annotated[datetime, Meta(tz=True)]
    role: Text
    name: Annotated[str, Meta(max_length=40, pattern=r"^[^\x00]*$")]
    text: Annotated[str, Meta(max_length=MOST_CHARACTERS, pattern=r"^[^\x00]*$")]


def channels(caller: Caller) -> list[Channel]:
    own = _channels(caller.game, caller.role)
    last, read = dict(_last_numbers(caller.game, list(own))), dict(_bookmarks(caller.seat))
    return [Channel(id, seats, last.get(id, 0), last.get(id, 0) - read.get(id, 0)) for id, seats in own.items()]


def messages(caller: Caller, channel: str, before: int | None, limit: int) -> list[ChatMessage]:
    """Newest first."""
    _readers(caller, channel)
    found = _messages(caller, channel).order_by("-number")
    return [_shown(message) for message in (found if before is None else found.filter(number__lt=before))[:limit]]


@transaction.atomic
def say(caller: Caller, channel: str, text: str, key: str | None = None) -> ChatMessage:
    readers, text = _readers(caller, channel), _tidy(text)
    game = lock(caller.game)
    if key and (earlier := _messages(caller, channel).filter(role=caller.role, key=key).first()):
        if earlier.text != text:
            raise Stale("That key was used before, for another message.")
        return _shown(earlier)
    if game.messages.filter(role=caller.role).count() >= MOST_MESSAGES:
        raise Illegal(f"A team, or the moderator, can send at most {MOST_MESSAGES:,} messages in a game.")
    seat, last = get_object_or_404(Seat, id=caller.seat), _last(caller, channel)
    message = game.messages.create(channel=channel, number=last + 1, role=seat.role, name=seat.name, text=text, key=key)
    if _bookmark(caller, channel).number == last:  # or it would pass over messages that the seat has not seen
        seat.bookmarks.filter(channel=channel).update(number=message.number)
    for role in readers:
        ping(game.id, role)
    return _shown(message)


def announce(game: Game, role: str, name: str, text: str) -> None:
    """To everyone, from something that has no seat. The caller holds the game's lock, and pings."""
    if game.messages.filter(role=role).count() < MOST_MESSAGES:
        number = game.messages.filter(channel=EVERYONE).count() + 1
        game.messages.create(channel=EVERYONE, number=number, role=role, name=name, text=text)


@transaction.atomic
def mark_read(caller: Caller, channel: str, number: int) -> None:
    _readers(caller, channel)
    number = min(number, _last(caller, channel))
    Bookmark.objects.filter(id=_bookmark(caller, channel).id, number__lt=number).update(number=number)
    ping(caller.game, caller.role)


def saved(game: str, reader: str | None) -> list[SavedMessage]:
    """What that role can read, or with none every channel. What was private stays so after the end."""
    found = Message.objects.filter(game=game, channel__in=_channels(game, reader)).order_by("channel", "number")
    return [SavedMessage(*row) for row in found.values_list(*SavedMessage.__struct_fields__)]


def restore(game: str, kept: Sequence[SavedMessage]) -> None:
    known, numbers, rows = _channels(game, None), Counter[str](), []
    for message in kept:
        if message.role not in known.get(message.channel, ()):
            raise Malformed(f"The file is damaged: {message.role!r} cannot have written to {message.channel!r}.")
        numbers[message.channel] += 1
        rows.append(Message(game_id=game, number=numbers[message.channel], **msgspec.structs.asdict(message)))
    Message.objects.bulk_create(rows)


def _channels(game: str, role: str | None) -> dict[str, list[str]]:
    """Those that the role reads, or with none all of them, each with its readers."""
    teams = list(rules_of(game).teams)
    found = {f"team-{team}": [team] for team in teams}
    if _sealed(game):
        found[EVERYONE] = teams
    else:
        found |= {f"{MODERATOR}-{team}": [team, MODERATOR] for team in teams} | {EVERYONE: [*teams, MODERATOR]}
    return {id: readers for id, readers in found.items() if role is None or role in readers}


def _readers(caller: Caller, channel: str) -> list[str]:
    """Raises `Http404` alike for another's channel and one that does not exist."""
    if readers := _channels(caller.game, caller.role).get(channel):
        return readers
    raise Http404


def _messages(caller: Caller, channel: str) -> QuerySet[Message]:
    return Message.objects.filter(game=caller.game, channel=channel)


def _last(caller: Caller, channel: str) -> int:
    return _messages(caller, channel).order_by("-number").values_list("number", flat=True).first() or 0


def _bookmark(caller: Caller, channel: str) -> Bookmark:
    return Bookmark.objects.get_or_create(seat_id=caller.seat, channel=channel)[0]


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", UNPRINTABLE.sub("", "\n".join(text.splitlines()))).strip()
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise Malformed(f"A message holds from 1 to {MOST_CHARACTERS:,} characters, and this one has {len(text):,}.")
    return text


def _shown(message: Message) -> ChatMessage:
    return ChatMessage(message.number, message.at, message.role, message.name, message.text)
