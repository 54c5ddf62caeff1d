"""What the three screens are told when they load."""

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse

from moderator.access import identify, renew
from moderator.families import Family
from moderator.games import drawing_of, family_of
from moderator.models import MODERATOR


def screen_url(game: str, role: str) -> str:
    return reverse("dashboard", args=[game]) if role == MODERATOR else reverse("console", args=[game, role])


def console(request: HttpRequest, game: str, role: str) -> HttpResponse:
    identify(game, request.session, role)
    return screen(request, family_of(game).console, game, role)


def screen(request: HttpRequest, template: str, game: str, role: str, only: Family | None = None) -> HttpResponse:
    caller, family = identify(game, request.session, role), family_of(game)
    if only not in (None, family):
        raise Http404
    renew(request.session)
    links = {name: reverse(name, args=[game, role]) for name in ("seats", "rules", "slips")} | {"home": reverse("home")}
    if caller.moderates:
        links["dashboard"] = screen_url(game, role)
    else:
        links |= {name: reverse(name, args=[game, role]) for name in ("console", "inbox", *family.pages)}
    drawing = drawing_of(game)
    config = {
        "game": game,
        "name": caller.game_name,
        "seat": role,
        "powers": caller.powers,
        "api": f"/api/v1/games/{game}/",
        "socket": f"/ws/games/{game}/?seat={role}",
        "csrf": get_token(request),
        "drawing": static(drawing) if drawing else None,
        "links": links,
    }
    return render(request, template, {"config": config, "family": family, "styles": family.styles})
