"""Setting up a game."""

from typing import Any

from django.conf import settings
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from blindplay import catalog
from blindplay.engine.errors import Refusal
from moderator import access, links, referee, seating
from moderator.computer import handing
from moderator.games import family_of, role_name, roles
from moderator.models import MODERATOR, Game
from moderator.pages.forms import NewGameForm, SoloForm, new_game_form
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
    return redirect("home")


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


@require_POST
def solo(request: HttpRequest) -> HttpResponse:
    """A sealed game, with this browser on one side and the computer on the other."""
    require_creator(request)
    form = SoloForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    scenario, side = catalog.scenario(form.cleaned_data["scenario"]), form.cleaned_data["side"]
    setup = catalog.setup(scenario, {})
    with transaction.atomic():
        game = referee.open_game(f"{scenario.name} against the computer", setup, sealed=True)
        handing.start(game, [team for team in roles(game) if team != side])
        access.sit(request.session, seating.accept(seating.invite(game, side), ""))
    return redirect(screen_url(game.id, side))


@get_or_post
def lobby(request: HttpRequest, game: str) -> HttpResponse:
    """The first invitation to each seat. Once a seat is taken, whoever set the game up has no more say in it."""
    if not (access.is_host(request.session) or game in request.session.get("created", [])):
        raise Http404
    found = get_object_or_404(Game, id=game)
    error = None
    if request.method == "POST":
        try:
            if "computer" in request.POST:
                handing.fill(game, request.POST["computer"].replace("\0", ""))
            else:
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
    handing.start(game, form.cleaned_data["computers"])
    for role in seating.open_roles(game):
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
        "computer": role in game.computers,
        "for_computer": vacant and role != MODERATOR and family_of(game.id).has_computer,
        "link": invitation and links.invitation_link(links.origin_of(request), invitation),
        "screen": held and screen_url(game.id, role),
    }
