"""Errors, as JSON under /api/ and as pages elsewhere."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from msgspec import Struct, json

NOT_FOUND = "There is no such thing, or it is not yours."


class Error(Struct):
    code: str
    message: str
    rule: str | None = None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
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
    message = "The server failed. Every accepted order is saved, and the server's log has the cause."
    return _answer(request, 500, "Something went wrong", Error("server_error", message))


def _answer(request: HttpRequest, status: int, title: str, error: Error) -> HttpResponse:
    if request.path.startswith("/api/"):
        return HttpResponse(json.encode(error), "application/json", status)
    return render(request, "error.html", {"title": title, "error": error}, status=status)
