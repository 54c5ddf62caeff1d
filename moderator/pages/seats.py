"""The seats page: inviting teammates and devices, splitting powers, replacing and revoking."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from blindplay.engine.errors import Malformed, Refusal
from moderator import access, links, published, referee, seating, splits, stand_ins
from moderator.computer import handing
from moderator.games import family_of, powers_of, role_name, rules_of
from moderator.models import MODERATOR, Device, Seat
from moderator.screens import screen_url


@require_http_methods(["GET", "HEAD", "POST"])
def seats(request: HttpRequest, game: str, role: str) -> HttpResponse:
    caller = access.identify(game, request.session, role)
    device = get_object_or_404(Device, id=caller.device)
    error = None
    if request.method == "POST":
        try:
            if request.POST.get("action") == "stand-in":
                return _stand_in(request, device.seat, request.POST.get("target", ""))
            _act(request, device)
        except Refusal as refusal:
            error = str(refusal)
        else:
            return redirect(_next_page(request, caller))
    own, origin = device.seat, links.origin_of(request)
    context = {
        "game": own.game,
        "own": own,
        "screen": screen_url(game, role),
        "groups": [_group(own, managed, origin) for managed in seating.managed_roles(own)],
        "other_computers": [
            role_name(game, team) for team in own.game.computers if team not in seating.managed_roles(own)
        ],
        "splits": splits.usual(game),
        "devices": own.devices.count(),
        "device_links": [links.invitation_link(origin, i) for i in seating.invitations_seen_by(own).filter(seat=own)],
        "screen_link": links.screen_link(origin, own),
        "error": error,
    }
    return render(request, "moderator/seats.html", context, status=400 if error else 200)


@require_safe
def doors(request: HttpRequest, game: str, role: str) -> HttpResponse:
    """A sheet to print for each room that has a code, or with `?team=` one alone, to hold up."""
    own = get_object_or_404(Seat, id=access.identify(game, request.session, role).seat)
    sheets = [
        {
            "role": invitation.role,
            "name": role_name(game, invitation.role),
            "powers": invitation.powers,
            "link": links.invitation_link(links.origin_of(request), invitation),
        }
        for invitation in seating.invitations_seen_by(own).filter(for_room=True).order_by("role")
        if request.GET.get("team") in (None, invitation.role)
    ]
    return render(request, "moderator/doors.html", {"game": own.game, "own": own, "sheets": sheets})


def _stand_in(request: HttpRequest, own: Seat, team: str) -> HttpResponse:
    if own.role != MODERATOR or team not in rules_of(own.game_id).teams:
        raise Http404
    if not access.devices_of(request.session).filter(seat__game=own.game, seat__role=team).exists():
        access.sit(request.session, stand_ins.seat_with(own, team))
    return redirect(screen_url(own.game_id, team))


def _act(request: HttpRequest, device: Device) -> None:
    own, powers = device.seat, request.POST.getlist("powers")
    target = request.POST.get("target", "").replace("\0", "")
    match request.POST.get("action"):
        case "invite":
            if target not in seating.managed_roles(own):
                raise Http404
            seating.invite(own.game, target, powers)
        case "split":
            splits.arrange(own, target)
        case "invite-device":
            seating.invite_device(own)
        case "invite-rooms":
            seating.invite_rooms(own)
        case "open-screen":
            seating.open_screen(own)
        case "close-screen":
            seating.close_screen(own)
        case "replace":
            seating.invite_substitute(get_object_or_404(seating.managed_seats(own), id=target), by=own)
        case "withdraw":
            seating.invitations_seen_by(own).filter(id=target).delete()
        case "assign":
            seating.assign_powers(get_object_or_404(seating.managed_seats(own), id=target), powers)
        case "revoke":
            seating.revoke(get_object_or_404(seating.managed_seats(own), id=target), by=own)
        case "sign-out-others":
            seating.sign_out_others(device)
        case "give-to-computer":
            handing.give(own, target)
        case "take-back":
            handing.take_back(own, target)
        case "retry":
            referee.retry(own.game_id)
        case _:
            raise Malformed("That form names no action.")


def _next_page(request: HttpRequest, caller: access.Caller) -> str:
    match request.POST.get("action"):
        case "invite-rooms":
            return reverse("doors", args=[caller.game, caller.role])
        case "open-screen" | "close-screen":
            return f"{request.path}#public-screen"
    return reverse("home") if published.powers(caller) is None else request.path


def _group(own: Seat, role: str, origin: str) -> dict[str, Any]:
    seats, powers = list(seating.managed_seats(own).filter(role=role)), powers_of(own.game_id, role)
    invitations = seating.invitations_seen_by(own).filter(role=role, seat=None).select_related("replaces")
    return {
        "role": role,
        "name": role_name(own.game_id, role),
        "powers": powers,
        "unplayed": [power for power in powers if seats and not any(power in seat.powers for seat in seats)],
        "seats": seats,
        "computer": role in own.game.computers,
        "for_computer": role != MODERATOR and family_of(own.game_id).has_computer,
        "invitations": [(invitation, links.invitation_link(origin, invitation)) for invitation in invitations],
    }
