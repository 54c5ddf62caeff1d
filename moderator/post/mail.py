"""Alerts by e-mail. An address could be anyone's, so it gets one fixed question, and nothing more until it answers."""

import hashlib
import re
import smtplib
from email.utils import make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.core.mail.backends.smtp import EmailBackend
from django.urls import reverse

from blindplay.engine.errors import Illegal, Malformed
from moderator.models import Contact, RefusedAddress
from moderator.post import letters
from moderator.post.letters import Undelivered

PATIENCE_SECONDS = 10.0
# Narrower than the standard: no quoting, no routing by % or !, and no bare host or IP address.
ADDRESS = re.compile(
    r"[\w+'-]+(\.[\w+'-]+)*@([a-z0-9][a-z0-9-]{0,62}\.)+[a-z][a-z0-9-]{1,62}", re.ASCII | re.IGNORECASE
)

QUESTION = """\
A player at {site} asked for an e-mail to this address when it is their turn.

If that was you, open this link and press "Send me alerts":
{choices}

If not, you need do nothing. The same link can stop this server from writing to you again.
"""
ALERT = """\
{line}
{link}

To stop these e-mails:
{choices}
"""


def is_offered() -> bool:
    return bool(settings.SMTP)


def read_address(text: str) -> str:
    """Takes also `Kim <kim@example.org>` and `mailto:`, as address books copy them."""
    if not is_offered():
        raise Illegal("This server sends no e-mail.")
    bare = re.sub(r"^[^<>@]*<(.*)>$", r"\1", text).removeprefix("mailto:")
    if not ADDRESS.fullmatch(bare):
        raise Malformed("That is not an e-mail address that this server can use. Give one, such as kim@example.org.")
    name, _, host = bare.partition("@")
    return f"{name}@{host.lower()}"


def digest(address: str) -> str:
    """The same for the spellings that commonly reach one mailbox."""
    name, _, host = address.lower().partition("@")
    return hashlib.sha256(f"{name.partition('+')[0].replace('.', '')}@{host}".encode()).hexdigest()


def send(contact: Contact) -> None:
    if not is_offered():
        raise Undelivered("This server sends no e-mail.", lasting=True)
    if RefusedAddress.objects.filter(digest=digest(contact.address)).exists():
        return  # silently, or a player could learn who had refused
    try:
        EmailBackend(**settings.SMTP, timeout=PATIENCE_SECONDS).send_messages([_message(contact)])
    except smtplib.SMTPRecipientsRefused as error:
        lasting = all(code >= 500 for code, _ in error.recipients.values())
        raise Undelivered("The mail server refused the address.", lasting=lasting) from error
    except OSError as error:
        raise Undelivered("The mail server did not take it.", lasting=False) from error


def choose(token: str, choice: str) -> None:
    """What the owner of an address chose, by the link in an e-mail."""
    try:
        id, mailbox = _signer().unsign(token).split("-")
    except signing.BadSignature:
        raise Malformed("That link is not whole. Open it again from the e-mail.") from None
    contact = Contact.objects.filter(id=id)
    match choice:
        case "start":
            RefusedAddress.objects.filter(digest=mailbox).delete()
            if not contact.update(confirmed=True):
                raise Illegal("That request was withdrawn or stopped. Give your address again in the game.")
        case "stop":
            contact.delete()
        case "refuse":
            RefusedAddress.objects.get_or_create(digest=mailbox)
            contact.delete()
        case _:
            raise Malformed("That form names no action.")


def _message(contact: Contact) -> EmailMessage:
    choices = f"{settings.PUBLIC_URL}{reverse('mail')}#{_signer().sign(f'{contact.id}-{digest(contact.address)}')}"
    if contact.confirmed:
        letter = letters.write(contact)
        # A reader would decode what follows "=?" in a header.
        subject = letter.line.replace("=?", "= ?")
        body = ALERT.format(line=letter.line, link=letter.link, choices=choices)
    else:
        subject, body = "Do you want alerts from Blindplay?", QUESTION.format(site=settings.PUBLIC_URL, choices=choices)
    headers = {
        "Message-ID": make_msgid(domain=urlsplit(settings.PUBLIC_URL).hostname),
        "Auto-Submitted": "auto-generated",
    }
    return EmailMessage(subject, body, f"Blindplay <{settings.MAIL_FROM}>", [contact.address], headers=headers)


def _signer() -> signing.Signer:
    return signing.Signer(salt="mail", sep=".")
