"""Errors, as JSON under /api/ and as pages elsewhere."""

import sys

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from msgspec import Struct, json

NOT_FOUND = "There is no such thing, or it is not yours."
DATABASE_FAILURES = (OperationalError, InterfaceError)


class Error(Struct):
    code: str
    message: str
    rule: str | None = None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, SessionInterrupted):  # how Django reports a session that it could not save
        return _unavailable(request)
    if isinstance(exception, DisallowedHost):
        message = "This server does not answer to that name. Start it with --lan, or set BLINDPLAY_URL to its address."
    else:
        message = "That request cannot be read."
    return _answer(request, 400, "Bad request", Error("malformed", message))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 403, "Not allowed", Error("forbidden", str(exception)))


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "That form did not come from this site, or this browser refuses cookies. Go back, reload and try again."
    return _answer(request, 403, "Not allowed", Error("forbidden", message))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 404, "Nothing here", Error("not_found", NOT_FOUND))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), DATABASE_FAILURES):
        return _unavailable(request)
    message = "The server failed. Every accepted order is saved, and the server's log has the cause."
    return _answer(request, 500, "Something went wrong", Error("server_error", message))


def throttled(request: HttpRequest, seconds: int) -> HttpResponse:
    message = f"Too many requests: the limit is {settings.REQUESTS_A_MINUTE} a minute. Try again in {seconds} s."
    response = _answer(request, 429, "Too many requests", Error("throttled", message))
    response["Retry-After"] = seconds
    return response


def _unavailable(request: HttpRequest) -> HttpResponse:
    message = (
        "The server cannot use its database: its disk may be full, or the database may be down. "
        "Nothing that was accepted is lost. Try again."
    )
    return _answer(request, 503, "Unavailable", Error("unavailable", message))


def _answer(request: HttpRequest, status: int, title: str, error: Error) -> HttpResponse:
    if request.path.startswith("/api/"):
        return HttpResponse(json.encode(error), "application/json", status)
    return render(request, "error.html", {"title": title, "error": error}, status=status)
