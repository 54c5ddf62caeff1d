"""Seats and invitations, for programs."""

from datetime import datetime

from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from msgspec import Struct

from blindplay.web.api import Endpoint, Text, operation
from moderator import links, seating
from moderator.access import SeatEndpoint
from moderator.computer import handing
from moderator.models import Seat


class Player(Struct):
    id: str
    seat: str
    name: str
    powers: list[str]
    you: bool


class Players(Struct):
    seats: list[Player]
    computers: list[str]


class Powers(Struct, forbid_unknown_fields=True):
    powers: list[Text]


class InvitationRequest(Struct, forbid_unknown_fields=True):
    """By default, for a teammate with all the team's powers. `device` asks for one to the caller's own seat, and
    `replaces` for a substitute, on whose arrival the seat of that id is revoked."""

    seat: Text | None = None
    powers: list[Text] | None = None
    device: bool = False
    replaces: Text | None = None


class Invited(Struct):
    link: str
    invitation: str
    expires: datetime


class JoinRequest(Struct, forbid_unknown_fields=True):
    invitation: Text
    name: Text = ""


class Joined(Struct):
    game: str
    seat: str
    token: str


class SeatsEndpoint(SeatEndpoint):
    @property
    def own(self) -> Seat:
        return get_object_or_404(Seat, id=self.caller.seat)

    def describe(self, seat: Seat) -> Player:
        return Player(seat.id, seat.role, seat.name, seat.powers, you=seat.id == self.caller.seat)


class Seats(SeatsEndpoint):
    @operation(Players)
    def get(self) -> Players:
        """Your team's seats; for the moderator, all of them. `computers` is every team that the computer plays."""
        own = self.own
        return Players([self.describe(seat) for seat in seating.managed_seats(own)], own.game.computers)


class OneSeat(SeatsEndpoint):
    @operation(Player)
    def patch(self, id: str, body: Powers) -> Player:
        """Say which of its team's powers a seat plays."""
        seat = get_object_or_404(seating.managed_seats(self.own), id=id)
        seating.assign_powers(seat, body.powers)
        return self.describe(seat)

    @operation(None)
    def delete(self, id: str) -> None:
        """Revoke a seat, with its sessions, its tokens, its sockets and the invitations that it could see."""
        own = self.own
        seating.revoke(get_object_or_404(seating.managed_seats(own), id=id), by=own)


class Computer(SeatsEndpoint):
    @operation(None)
    def put(self, team: str) -> None:
        """Give your team to the computer; for the moderator, any team. Its people keep their seats."""
        handing.give(self.own, team)

    @operation(None)
    def delete(self, team: str) -> None:
        """Take your team back from the computer; for the moderator, any team."""
        handing.take_back(self.own, team)


class Invitations(SeatsEndpoint):
    @operation(Invited)
    def post(self, body: InvitationRequest) -> Invited:
        """Make a one-use invitation to your team; for the moderator, to any seat."""
        own = self.own
        role = body.seat or own.role
        if role not in seating.managed_roles(own):
            raise Http404
        if body.device:
            invitation = seating.invite_device(own)
        elif body.replaces:
            replaced = get_object_or_404(seating.managed_seats(own), id=body.replaces)
            invitation = seating.invite_substitute(replaced, by=own)
        else:
            invitation = seating.invite(own.game, role, body.powers)
        link = links.invitation_link(links.origin_of(self.request), invitation)
        return Invited(link.url, seating.token_of(invitation), invitation.expires)


class Join(Endpoint):
    @operation(Joined)
    def post(self, body: JoinRequest) -> Joined:
        """Exchange an invitation, which is the part of its link after the #, for an API token."""
        with transaction.atomic():
            seat = seating.accept(seating.find_invitation(body.invitation), body.name)
            return Joined(seat.game_id, seat.role, seating.issue_token(seat))
