"""A seat's e-mail address and webhook."""

import unicodedata
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from msgspec import Struct

from blindplay.engine.errors import Illegal
from moderator.access import Caller
from moderator.games import lock
from moderator.models import Contact, Greeting, Seat
from moderator.post import mail, webhook
from moderator.post.alerts import Topic

EMAIL, WEBHOOK = "email", "webhook"
MOST_GREETINGS = 10
"""In a day: from one team, and to one mailbox."""


class Recipient(Struct):
    """An e-mail address is `confirmed` by the link sent to it. `failure` is that of the last attempt."""

    address: str
    confirmed: bool
    sending: bool
    failure: str | None


class Recipients(Struct):
    """Your seat's, and what this server offers."""

    email: Recipient | None
    webhook: Recipient | None
    sends_email: bool
    webhook_origins: list[str]


def read(caller: Caller) -> Recipients:
    own = {contact.means: _shown(contact) for contact in Contact.objects.filter(seat=caller.seat)}
    return Recipients(own.get(EMAIL), own.get(WEBHOOK), mail.is_offered(), settings.WEBHOOK_ORIGINS)


@transaction.atomic
def write(caller: Caller, means: str, text: str) -> None:
    """Empty text removes the address. Any other is greeted, unless it is the one that already works."""
    lock(caller.game)
    seat = get_object_or_404(Seat, id=caller.seat)
    text = "".join(character for character in text if unicodedata.category(character) != "Cf").strip()
    address = text and (mail.read_address(text) if means == EMAIL else webhook.read_address(text))
    old = seat.contacts.filter(means=means)
    if old.filter(address=address, confirmed=True, failure=None).exists():
        return
    old.delete()
    if address:
        send_at = timezone.now() if _may_greet(seat, mail.digest(address) if means == EMAIL else "") else None
        terms = {"confirmed": means == WEBHOOK, "topic": Topic.GREETING, "send_at": send_at}
        seat.contacts.create(means=means, address=address, **terms)


def _may_greet(seat: Seat, mailbox: str) -> bool:
    """A team is told of its own ration. Nobody is told of a mailbox's, which counts what others have done."""
    Greeting.objects.filter(at__lt=timezone.now() - timedelta(days=1)).delete()
    if Greeting.objects.filter(game=seat.game_id, team=seat.role).count() >= MOST_GREETINGS:
        raise Illegal(f"A team can give at most {MOST_GREETINGS} addresses in a day. Try again tomorrow.")
    Greeting.objects.create(game_id=seat.game_id, team=seat.role, digest=mailbox)
    return not mailbox or Greeting.objects.filter(digest=mailbox).count() <= MOST_GREETINGS


def _shown(contact: Contact) -> Recipient:
    sending = contact.confirmed and contact.send_at is not None and contact.failure is None
    return Recipient(contact.address, contact.confirmed, sending, contact.failure)
