"""Turn deadlines. One that passes sends a reminder, and does nothing to the game."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Annotated

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec import Meta, Struct

from blindplay.engine.errors import Illegal, Malformed
from blindplay.web.api import Text
from blindplay.web.queries import prepared
from moderator import log
from moderator.access import Caller
from moderator.games import lock, roles, rules_of
from moderator.models import Clock, Game
from moderator.pings import ping
from moderator.post import alerts, chat, waits
from moderator.post.alerts import Topic
from moderator.post.waits import Waits

MOST_HOURS = 30 * 24
LEFT_AT_REMINDER = 0.25

Hours = Annotated[int, Meta(ge=0, le=MOST_HOURS)]
Instant = Annotated[datetime, Meta(tz=True)]

_revision = prepared(lambda game: Clock.objects.filter(game=game).values_list("revision"))


class Deadline(Struct):
    """`hours` is 0 if there is none. While it is paused, the time from `paused_at` to `due` is left."""

    hours: int
    due: datetime | None
    paused_at: datetime | None
    proposals: dict[str, int]
    sealed: bool


class SavedClock(Struct, forbid_unknown_fields=True):
    hours: Hours
    due: Instant | None
    paused_at: Instant | None
    remind_at: Instant | None
    proposals: dict[Text, Hours]
    halted: bool = False


def read(game: str) -> Deadline:
    clock, sealed = _of(game), Game.objects.filter(id=game, sealed=True).exists()
    return Deadline(clock.hours, clock.due, clock.paused_at, clock.proposals, sealed)


def revision(game: str) -> int:
    return next((revision for [revision] in _revision(game)), 0)


def start(game: Game, hours: int) -> None:
    """For a new game."""
    if hours:
        _save(game, _restarted(Clock(game=game, hours=hours), waits.read(game)))


def follow(game: Game, before: Waits, after: Waits) -> None:
    """The clock is shared, so it starts afresh only on a change that every team has seen. A halt stops it."""
    if any(wait.continues(before[team]) for team, wait in after.items()) or not (clock := _of(game.id)).hours:
        return
    was_halted, halted = (not any(wait.teams or wait.over for wait in told.values()) for told in (before, after))
    if halted and not clock.paused_at:
        clock.paused_at, clock.halted = _now(), True
    elif clock.halted and not halted:
        _resume(clock)
    if (
        halted == was_halted
        or not clock.due
        or any(wait.over or wait.date != before[team].date for team, wait in after.items())
    ):
        _restarted(clock, after)
    _save(game, clock)


def wind_back(game: Game) -> None:
    """After a rewind, whoever is asked next has a whole turn's time."""
    if (clock := _of(game.id)).hours:
        clock.due = clock.remind_at = None
        _save(game, clock)


@transaction.atomic
def change(caller: Caller, hours: int | None, paused: bool | None) -> None:
    """The moderator decides. In a sealed game either team pauses or resumes, and a new length needs both."""
    game = lock(caller.game)
    if not (caller.moderates or game.sealed):
        raise Illegal("The moderator sets and pauses the deadline. Ask in the chat.")
    clock, done = _of(game.id), []
    if hours is not None:
        done += _ask_for(game, clock, caller, hours)
    if paused is not None and paused != (clock.paused_at is not None):
        done += _pause(clock) if paused else _resume(clock)
    if done:
        _save(game, clock)
        if caller.moderates:
            log.remark(game.id, f"Deadline: {' '.join(done)}")
        with suppress(Illegal):  # a team that can send no more messages can still pause
            chat.say(caller, chat.EVERYONE, " ".join(done))


def remind() -> None:
    """Queues the reminders whose time has come. Several processes may do so at once."""
    ripe = Clock.objects.filter(paused_at=None, remind_at__lte=(now := timezone.now()))
    for game_id in list(ripe.values_list("game", flat=True)):
        with transaction.atomic():
            game = lock(game_id)
            if clock := ripe.filter(game=game).first():
                late = clock.due is None or clock.due <= now
                clock.remind_at = None if late else clock.due
                clock.save()
                alerts.remind(game, Topic.OVERDUE if late else Topic.DUE_SOON)


def in_words(hours: int) -> str:
    count, unit = (hours, "hour") if hours % 24 else (hours // 24, "day")
    return f"{count} {unit}{'s' * (count > 1)} a turn" if hours else "no deadline"


def saved(game: str) -> SavedClock | None:
    row = Clock.objects.filter(game=game).values_list(*SavedClock.__struct_fields__).first()
    return row and SavedClock(*row)


def restore(game: str, kept: SavedClock | None) -> None:
    if not kept:
        return
    times = filter(None, (kept.due, kept.paused_at, kept.remind_at))
    if not (kept.proposals.keys() <= rules_of(game).teams.keys() and all(2000 < at.year < 3000 for at in times)):
        raise Malformed("The file is damaged: its deadline makes no sense.")
    Clock.objects.create(game_id=game, revision=1, **msgspec.structs.asdict(kept))


def _ask_for(game: Game, clock: Clock, caller: Caller, hours: int) -> list[str]:
    if hours == clock.hours:
        declined, clock.proposals = clock.proposals, {}
        return [f"Kept to {in_words(hours)}."] if declined else []
    clock.proposals[caller.role] = hours
    if not caller.moderates and any(clock.proposals.get(team) != hours for team in rules_of(game.id).teams):
        return [f"Proposed {in_words(hours)}."]
    clock.hours, clock.proposals = hours, {}
    if not hours:
        clock.paused_at, clock.halted = None, False
    _restarted(clock, waits.read(game))
    return [f"{'Changed' if caller.moderates else 'Agreed'} to {in_words(hours)}."]


def _pause(clock: Clock) -> list[str]:
    if not clock.hours:
        raise Illegal("This game has no deadline to pause.")
    clock.paused_at = _now()
    return ["Paused the clock."]


def _resume(clock: Clock) -> list[str]:
    assert clock.paused_at
    lost, clock.paused_at, clock.halted = _now() - clock.paused_at, None, False
    clock.due, clock.remind_at = (at and at + lost for at in (clock.due, clock.remind_at))
    return ["Resumed the clock."]


def _restarted(clock: Clock, told: Waits) -> Clock:
    clock.due = clock.remind_at = None
    if clock.hours and any(wait.teams for wait in told.values()):
        length = timedelta(hours=clock.hours)
        clock.due = (clock.paused_at or _now()) + length
        clock.remind_at = clock.due - length * LEFT_AT_REMINDER
    return clock


def _now() -> datetime:
    """To the second: a finer time would tell how long the referee had worked on the enemy's orders."""
    return timezone.now().replace(microsecond=0)


def _of(game: str) -> Clock:
    return Clock.objects.filter(game=game).first() or Clock(game_id=game)


def _save(game: Game, clock: Clock) -> None:
    clock.revision += 1
    clock.save()
    for role in roles(game):
        ping(game.id, role)
