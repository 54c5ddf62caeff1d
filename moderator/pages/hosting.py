"""Setting up a game."""

from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from blindplay import catalog
from blindplay.engine.errors import Refusal
from moderator import access, links, referee, seating
from moderator.games import role_name, roles
from moderator.models import Game
from moderator.pages.forms import NewGameForm, new_game_form
from moderator.post import clock
from moderator.screens import screen_url
from moderator.uploads.forms import UploadedMapForm

REMEMBERED_GAMES = 100

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@get_or_post
def host(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "moderator/host.html")
    if not access.admit_host(request.session, request.POST.get("token", "")):
        raise PermissionDenied("That is not this server's host link. The server prints the link when it starts.")
    return redirect("home" if Game.objects.exists() else "new-game")


@get_or_post
def new_game(request: HttpRequest) -> HttpResponse:
    require_creator(request)
    scenario = request.GET.get("scenario", catalog.SCENARIOS[0])
    if scenario not in catalog.titles():
        raise Http404
    form: NewGameForm
    if request.POST.keys() & {"upload", "map"}:
        form, scenario = UploadedMapForm(request.POST), ""
    else:
        form = new_game_form(scenario, *((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid() and "look" not in request.POST:
        try:
            game = _create(form)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            request.session["created"] = [*request.session.get("created", []), game.id][-REMEMBERED_GAMES:]
            return redirect("lobby", game.id)
    groups = {"The board game": catalog.SCENARIOS, "A skirmish on hexes": catalog.SKIRMISHES}
    offered = {group: {name: catalog.titles()[name] for name in names} for group, names in groups.items()}
    context = {"form": form, "chosen": scenario, "offered": offered}
    return render(request, form.page, context, status=400 if form.errors else 200)


@get_or_post
def lobby(request: HttpRequest, game: str) -> HttpResponse:
    """The first invitation to each seat. Once a seat is taken, whoever set the game up has no more say in it."""
    if not (access.is_host(request.session) or game in request.session.get("created", [])):
        raise Http404
    found = get_object_or_404(Game, id=game)
    error = None
    if request.method == "POST":
        try:
            seating.invite_first(found, request.POST.get("role", "").replace("\0", ""))
            return redirect("lobby", game)
        except Refusal as refusal:
            error = str(refusal)
    places = [_place(request, found, role) for role in roles(found)]
    may_sit = not (found.sealed and any(place["screen"] for place in places))
    context = {"game": found, "places": places, "may_sit": may_sit, "error": error}
    return render(request, "moderator/lobby.html", context, status=400 if error else 200)


@transaction.atomic
def _create(form: NewGameForm) -> Game:
    name, sealed = form.cleaned_data["name"] or form.scenario.name, form.cleaned_data["referee"] == "sealed"
    game = referee.open_game(name, form.setup(), sealed=sealed)
    clock.start(game, form.cleaned_data["deadline"] or 0)
    for role in roles(game):
        seating.invite(game, role)
    return game


def may_create(request: HttpRequest) -> bool:
    return settings.OPEN_CREATION or access.is_host(request.session)


def require_creator(request: HttpRequest) -> None:
    if not may_create(request):
        raise PermissionDenied(
            "Only the host creates games here. If that is you, open the link that the server printed."
        )


def _place(request: HttpRequest, game: Game, role: str) -> dict[str, Any]:
    vacant = seating.is_vacant(game, role)
    invitation = seating.pending(game).filter(role=role, for_room=False).last() if vacant else None
    held = access.devices_of(request.session).filter(seat__game=game, seat__role=role).exists()
    return {
        "role": role,
        "name": role_name(game.id, role),
        "vacant": vacant,
        "link": invitation and links.invitation_link(links.origin_of(request), invitation),
        "screen": held and screen_url(game.id, role),
    }
