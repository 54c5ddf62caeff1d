"""Who holds a place at a game, and who may take one."""

from django.db import models

from moderator.models.games import Game, random_id

MODERATOR = "moderator"
"""The one role that is not a team."""


class Seat(models.Model):
    """One person's place at a game, on however many devices."""

    id = models.CharField(primary_key=True, max_length=12, default=random_id)
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    role = models.TextField()
    """A team's id, or `MODERATOR`."""
    name = models.CharField(max_length=40)
    powers = models.JSONField(default=list)
    lent_to = models.ForeignKey("self", models.CASCADE, null=True, related_name="stand_ins")
    """The moderator who holds it, to give orders for an absent team."""
    screen = models.CharField(max_length=12, unique=True, null=True)
    """Names the public screen's link that this seat has made. Each has its own, so withdrawing one tells no other."""
    taken = models.DateTimeField(auto_now_add=True)


class Device(models.Model):
    """A browser or a program that holds a seat. Deleting it shuts that one out at once."""

    id = models.CharField(primary_key=True, max_length=12, default=random_id)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="devices")
    digest = models.CharField(max_length=64, unique=True, null=True)
    """The hash of a program's API token. A browser has none: its session names the device."""


class Invitation(models.Model):
    """Its token is its id signed with the server's key, so the database holds nothing that opens it."""

    id = models.CharField(primary_key=True, max_length=12, default=random_id)
    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations")
    role = models.TextField()
    powers = models.JSONField(default=list)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True)
    """The seat to which it adds a device; with none, it makes a new seat."""
    replaces = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    """The seat that is revoked when it is accepted, and whose powers the new one takes."""
    for_room = models.BooleanField(default=False)
    """It is never used up: everyone in a team's room takes a seat by it."""
    expires = models.DateTimeField()
    used = models.BooleanField(default=False)
