"""The words of an alert."""

from dataclasses import dataclass

from django.conf import settings

from moderator.games import role_name
from moderator.models import Contact
from moderator.post.alerts import Topic
from moderator.screens import screen_url

HEADLINES = {
    Topic.GREETING: "Alerts will come here",
    Topic.TURN: "Your turn",
    Topic.DUE_SOON: "Your turn is due soon",
    Topic.OVERDUE: "Your turn is overdue",
    Topic.OVER: "The game is over",
}


class Undelivered(Exception):
    """With a cause that is fit to show to the seat."""

    def __init__(self, cause: str, *, lasting: bool) -> None:
        super().__init__(cause)
        self.lasting = lasting


@dataclass(frozen=True)
class Letter:
    line: str
    """It holds names that players chose, on one line."""
    link: str
    """Empty if the server does not know its own address."""


def write(contact: Contact) -> Letter:
    """From nothing that play changes."""
    seat = contact.seat
    team = role_name(seat.game_id, seat.role)
    line = f"{HEADLINES[Topic(contact.topic)]}: {seat.name}, for the {team} in {seat.game.name}"
    printable = "".join(character if character.isprintable() else " " for character in line)
    link = settings.PUBLIC_URL and settings.PUBLIC_URL + screen_url(seat.game_id, seat.role)
    return Letter(" ".join(printable.split()), link)
