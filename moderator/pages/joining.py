"""Taking a seat. Opening an invitation spends nothing: only the button does."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from blindplay.engine.errors import Refusal, Stale
from moderator import access, seating
from moderator.games import role_name
from moderator.models import Invitation
from moderator.pages.forms import JoinForm
from moderator.screens import screen_url


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "moderator/join.html")
    try:
        invitation, name = _read(request)
        if not _already_seated(request, invitation):
            with transaction.atomic():
                access.sit(request.session, seating.accept(invitation, name, access.seats_of(request.session)))
    except Refusal as refusal:
        context = {"title": "No seat", "error": {"message": str(refusal)}}
        return render(request, "error.html", context, status=409)
    return redirect(screen_url(invitation.game_id, invitation.role))


@require_POST
def preview(request: HttpRequest) -> JsonResponse:
    try:
        invitation, _ = _read(request)
        if _already_seated(request, invitation):
            return JsonResponse({"screen": screen_url(invitation.game_id, invitation.role)})
        seating.check(invitation, access.seats_of(request.session))
    except Refusal as refusal:
        return JsonResponse({"refusal": str(refusal)})
    game, seat = invitation.game, invitation.seat
    return JsonResponse(
        {
            "game": game.name,
            "seat": invitation.role,
            "title": role_name(game.id, invitation.role),
            "powers": (seat or invitation.replaces or invitation).powers,
            "replaces": invitation.replaces and invitation.replaces.name,
            "for_room": invitation.for_room,
            "named": seat is not None,
        }
    )


def _read(request: HttpRequest) -> tuple[Invitation, str]:
    form = JoinForm(request.POST)
    if not form.is_valid():
        raise Stale("A name is at most 40 ordinary characters." if "name" in form.errors else seating.DEAD_INVITATION)
    return seating.find_invitation(form.cleaned_data["token"]), form.cleaned_data["name"]


def _already_seated(request: HttpRequest, invitation: Invitation) -> bool:
    """Then the link, used or not, is just a way back to the game."""
    return access.devices_of(request.session).filter(seat__game=invitation.game, seat__role=invitation.role).exists()
