"""Posting an alert to a webhook of the kind that Discord and Slack give."""

import html
import re
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Timer
from urllib.parse import urlsplit

import msgspec
from django.conf import settings

from blindplay.engine.errors import Illegal, Malformed
from moderator.models import Contact
from moderator.post import letters
from moderator.post.letters import Letter, Undelivered

PATIENCE_SECONDS = 10.0
HEADERS = {"Content-Type": "application/json", "User-Agent": "Blindplay"}
NO_PREVIEWS = 4
"""Discord's flag."""


def is_offered() -> bool:
    return bool(settings.WEBHOOK_ORIGINS)


def read_address(text: str) -> str:
    """What precedes the path must be an allowed origin letter for letter, so there is no URL to misread."""
    if not (found := re.fullmatch(r"(https?://[^/]+)(/[!-~]*)", text, re.IGNORECASE | re.ASCII)):
        raise Malformed("That is not a webhook's address. Paste it whole, from https:// on.")
    if (origin := found[1].lower()) not in settings.WEBHOOK_ORIGINS:
        allowed = ", ".join(settings.WEBHOOK_ORIGINS)
        raise Illegal(f"This server sends webhooks only to {allowed}." if allowed else "This server sends no webhooks.")
    return origin + found[2].partition("#")[0]


def send(contact: Contact) -> None:
    try:
        address = read_address(contact.address)  # the operator may have changed the list since
    except Illegal as refusal:
        raise Undelivered(str(refusal), lasting=True) from refusal
    try:
        status = _post(address, _body(letters.write(contact)))
    except (OSError, HTTPException) as error:
        raise Undelivered("Its host did not answer.", lasting=False) from error
    if not 200 <= status < 300:
        raise Undelivered(f"Its host answered with status {status}.", lasting=status < 500 and status not in (408, 429))


def _body(letter: Letter) -> bytes:
    """Discord reads `content` and Slack `text`. In neither can a name mention anyone or become markup."""
    line = letter.line.replace("@", "@\N{ZERO WIDTH SPACE}").replace("://", ":\N{ZERO WIDTH SPACE}//")
    discord = re.sub(r"[\\*_~`|<>\[\]]", r"\\\g<0>", line)
    slack = html.escape(line, quote=False)
    return msgspec.json.encode(
        {
            "content": f"{discord}\n{letter.link}".strip(),
            "allowed_mentions": {"parse": []},
            "flags": NO_PREVIEWS,
            "text": f"{slack}\n{letter.link}".strip(),
            "mrkdwn": False,
        }
    )


def _post(address: str, body: bytes) -> int:
    """`http.client`, because it follows no redirect and uses no proxy. The answer's body is never read."""
    parts = urlsplit(address)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    with closing(kind(parts.netloc, timeout=PATIENCE_SECONDS)) as connection:
        connection.connect()
        # The timeout is for each read, so an answer that trickles would never reach it.
        limit = Timer(PATIENCE_SECONDS, _hang_up, [connection.sock])
        limit.daemon = True
        limit.start()
        try:
            connection.request("POST", address.removeprefix(f"{parts.scheme}://{parts.netloc}"), body, HEADERS)
            with connection.getresponse() as response:
                return response.status
        finally:
            limit.cancel()


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
