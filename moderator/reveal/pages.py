"""The replay's pages. Until a game is over, they answer as if there were no such game."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from moderator.access import Caller, caller_at, devices_of
from moderator.families import STYLES
from moderator.reveal import replays, single_file
from moderator.screens import screen

TEMPLATE = "moderator/reveal.html"


@require_safe
def reveal(request: HttpRequest, game: str) -> HttpResponse:
    return screen(request, TEMPLATE, game, _witness(request, game).role)


@require_safe
def shared(request: HttpRequest) -> HttpResponse:
    """It names no game: the page finds that in its fragment."""
    return render(request, TEMPLATE, {"styles": STYLES})


@require_safe
def file(request: HttpRequest, game: str) -> HttpResponse:
    page = single_file.page(_witness(request, game).game_name, replays.packed(game))
    disposition = content_disposition_header(as_attachment=True, filename=f"blindplay-{game}-reveal.html")
    return HttpResponse(page, headers={"Content-Disposition": disposition})


def _witness(request: HttpRequest, game: str) -> Caller:
    """Any of this browser's seats will do, since all are shown the same."""
    device = devices_of(request.session).filter(seat__game=game).first()
    if not device or not replays.is_over(game):
        raise Http404
    return caller_at(device)
