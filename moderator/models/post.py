"""Chat, deadlines and alerts."""

from django.db import models
from django.utils import timezone

from moderator.models.games import Game, random_id
from moderator.models.seats import Seat


class Message(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="messages")
    channel = models.TextField()
    number = models.PositiveIntegerField()
    """Counts within the channel, since a gap would count the messages of another."""
    at = models.DateTimeField(default=timezone.now)
    role = models.TextField()
    name = models.CharField(max_length=40)
    """A copy of the seat's, since a message outlasts its author's seat."""
    text = models.TextField()
    key = models.TextField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "channel", "number"], name="one_message_a_number"),
            models.UniqueConstraint(fields=["game", "role", "channel", "key"], name="one_message_a_key"),
        ]


class Bookmark(models.Model):
    """How far a seat has read in a channel."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="bookmarks")
    channel = models.TextField()
    number = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "channel"], name="one_bookmark_a_channel")]


class Clock(models.Model):
    """A game's deadline, all of which is public. A game that never had one has no row."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    revision = models.PositiveIntegerField(default=0)
    hours = models.PositiveIntegerField(default=0)
    """For a turn. With 0 there is no deadline."""
    due = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    halted = models.BooleanField(default=False)
    """It is paused only because the game is, and goes on with it."""
    remind_at = models.DateTimeField(null=True, db_index=True)
    proposals = models.JSONField(default=dict)
    """In a sealed game, the hours that each team has asked for."""


class Contact(models.Model):
    """Where a seat is alerted, and the one alert that waits to go there: a newer one takes its place."""

    id = models.CharField(primary_key=True, max_length=12, default=random_id)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="contacts")
    means = models.TextField()
    """`email` or `webhook`."""
    address = models.TextField()
    confirmed = models.BooleanField()
    topic = models.TextField()
    send_at = models.DateTimeField(null=True, db_index=True)
    attempts = models.PositiveIntegerField(default=0)
    failure = models.TextField(null=True)
    """Why the last attempt failed, fit to show to the seat."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "means"], name="one_contact_a_means")]


class Greeting(models.Model):
    """That a team named a new address, which anyone's could be. It is kept for a day, to ration them."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    team = models.TextField()
    digest = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)


class RefusedAddress(models.Model):
    """An e-mail address whose owner wants nothing from this server."""

    digest = models.CharField(primary_key=True, max_length=64)
