"""Who is asking. There are no accounts: a session or an API token names a device, and a device holds a seat."""

from dataclasses import dataclass
from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request

from blindplay.engine.errors import Malformed
from blindplay.web.api import Endpoint
from blindplay.web.bearer import token_in
from blindplay.web.queries import prepared
from moderator.families import Family
from moderator.games import family_of
from moderator.models import MODERATOR, Device, Seat
from moderator.seating import digest

_CALLER = ("seat__game", "seat__game__name", "seat__role", "seat__powers", "seat", "id", "seat__lent_to")
_by_id = prepared(lambda ids: Device.objects.filter(id__in=ids).values_list(*_CALLER))
_by_digest = prepared(lambda hashed: Device.objects.filter(digest=hashed).values_list(*_CALLER))


@dataclass(frozen=True)
class Caller:
    """Plain values: a model would lead team-facing code, by its relations, to the truth."""

    game: str
    game_name: str
    role: str
    powers: list[str]
    seat: str
    device: str
    stands_in: bool = False

    @property
    def moderates(self) -> bool:
        return self.role == MODERATOR


def identify(game: str, session: SessionBase, role: str | None, authorization: str | None = None) -> Caller:
    """Raises `Http404` alike for a game that is not the caller's and one that does not exist."""
    held = [each for each in callers(session, authorization) if each.game == game and role in (None, each.role)]
    if not held:
        raise Http404
    if len({each.role for each in held}) > 1:
        raise Malformed("This browser holds several seats of this game: name one in the header X-Seat.")
    return held[0]


def callers(session: SessionBase, authorization: str | None = None) -> list[Caller]:
    """A token, right or wrong, sets the session aside: that is why a request with one needs no CSRF check."""
    if authorization:
        rows = _by_digest(digest(token_in(authorization)))
    else:
        rows = _by_id(devices) if (devices := session.get("devices")) else []
    return [
        Caller(game, name, role, powers, seat, device, bool(lent))
        for game, name, role, powers, seat, device, lent in rows
    ]


def caller_at(device: Device) -> Caller:
    seat = device.seat
    return Caller(seat.game_id, seat.game.name, seat.role, seat.powers, seat.id, device.id, bool(seat.lent_to_id))


def devices_of(session: SessionBase) -> QuerySet[Device]:
    return (
        Device.objects.select_related("seat__game").defer("seat__game__setup").filter(id__in=session.get("devices", []))
    )


def seats_of(session: SessionBase) -> list[Seat]:
    return [device.seat for device in devices_of(session)]


def sit(session: SessionBase, seat: Seat) -> None:
    _grant(session, "devices", [*devices_of(session).values_list("id", flat=True), Device.objects.create(seat=seat).id])


def renew(session: SessionBase) -> None:
    """A session expires only if it goes unused."""
    if session.get("seen") != (today := timezone.localdate().isoformat()):
        session["seen"] = today


def host_token() -> str:
    return salted_hmac("host", "link", algorithm="sha256").hexdigest()[:32]


def admit_host(session: SessionBase, token: str) -> bool:
    if admitted := constant_time_compare(token, host_token()):
        _grant(session, "host", True)
    return admitted


def is_host(session: SessionBase) -> bool:
    return bool(session.get("host"))


def _grant(session: SessionBase, name: str, value: object) -> None:
    """Under a new key, so that a planted cookie gains nothing.

    Unlike `cycle_key` it leaves the old session as it was: a request from another tab that found it gone would
    clear the cookie, and every seat with it.
    """
    session[name] = value
    session.create()


class SeatEndpoint(Endpoint):
    """Open to every seat of the game in its URL, and checked on every request."""

    secured = True
    caller: Caller
    family: Family | None = None
    """If it makes sense for one family alone. A game of another has no such route."""

    def initial(self, request: Request, *args: Any, **url: str) -> None:
        super().initial(request, *args, **url)
        authorization = request.headers.get("Authorization")
        self.caller = identify(url["game"], request.session, request.headers.get("X-Seat"), authorization)
        if not self.admits(self.caller) or self.family not in (None, family_of(self.caller.game)):
            raise Http404
        if not authorization:
            SessionAuthentication().enforce_csrf(request)

    def admits(self, caller: Caller) -> bool:
        return True


class TeamEndpoint(SeatEndpoint):
    def admits(self, caller: Caller) -> bool:
        return not caller.moderates


class ModeratorEndpoint(SeatEndpoint):
    def admits(self, caller: Caller) -> bool:
        return caller.moderates
