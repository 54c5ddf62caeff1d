"""Links to hand to other people. A token goes in the fragment, which browsers send to no server and no log."""

from dataclasses import dataclass
from datetime import datetime
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from moderator import access, seating
from moderator.models import Invitation, Seat


@dataclass(frozen=True)
class Link:
    id: str
    origin: str
    path: str
    expires: datetime | None = None

    @property
    def url(self) -> str:
        return self.origin + self.path

    @property
    def qr(self) -> str:
        return segno.make(self.url).svg_inline(omitsize=True, dark="#000", light="#fff", title="The link as a QR code")

    @property
    def is_local(self) -> bool:
        return urlsplit(self.origin).hostname in ("localhost", "127.0.0.1", "::1")


def origin_of(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def invitation_link(origin: str, invitation: Invitation) -> Link:
    return Link(invitation.id, origin, f"{reverse('join')}#{seating.token_of(invitation)}", invitation.expires)


def screen_link(origin: str, seat: Seat) -> Link | None:
    token = seating.screen_token(seat)
    return Link(seat.id, origin, f"{reverse('public-screen')}#{token}") if token else None


def host_link(origin: str) -> str:
    return f"{origin}{reverse('host')}#{access.host_token()}"
