"""Whose allowance a request is taken from.

Teams often share an address, and a shared allowance would show one team when the other was busy. So whoever holds a
seat always spends their own team's, whatever they ask for, and only callers with no seat are told apart by address.
"""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from blindplay.web import assets, errors, health, rations
from moderator import access


class Allowances(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], arguments: object, url: dict[str, str]
    ) -> HttpResponse | None:
        if view in (assets.asset, health.healthz):  # these must answer without the database
            return None
        callers = access.callers(request.session, request.headers.get("Authorization"))
        if held := sorted((caller.game, caller.role) for caller in callers):
            game, role = url.get("game"), url.get("role") or request.headers.get("X-Seat")
            wait = rations.teams.spend(max(held, key=lambda seat: (seat[0] == game, seat[1] == role)))
        else:
            wait = rations.strangers.spend(_address(request))
        return errors.throttled(request, wait) if wait else None


def _address(request: HttpRequest) -> str:
    """Of the forwarded addresses, only the last is the proxy's own word."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.BEHIND_TLS else ""
    return forwarded.rpartition(",")[2].strip()[:64] or str(request.META.get("REMOTE_ADDR"))
