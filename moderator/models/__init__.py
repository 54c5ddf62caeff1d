"""The tables."""

from moderator.models.computer import Summons
from moderator.models.games import Entry, Game, Moment, Notice, Publication, Reveal, random_id
from moderator.models.post import Bookmark, Clock, Contact, Greeting, Message, RefusedAddress
from moderator.models.seats import MODERATOR, Device, Invitation, Seat

__all__ = [
    "MODERATOR",
    "Bookmark",
    "Clock",
    "Contact",
    "Device",
    "Entry",
    "Game",
    "Greeting",
    "Invitation",
    "Message",
    "Moment",
    "Notice",
    "Publication",
    "RefusedAddress",
    "Reveal",
    "Seat",
    "Summons",
    "random_id",
]
