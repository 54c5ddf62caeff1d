"""The truth, and what has been published from it. JSON is kept as text, byte for byte as the engine wrote it."""

import secrets

from django.db import models


def random_id() -> str:
    """Serial numbers would count the other team's seats, and the server's games."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(12))


class Game(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=random_id)
    name = models.CharField(max_length=80)
    sealed = models.BooleanField()
    setup = models.TextField()
    created = models.DateTimeField(auto_now_add=True)
    revision = models.PositiveIntegerField(default=0)
    """Counts every change to the truth, so only the moderator may see it."""
    paused = models.BooleanField(default=False)
    computers = models.JSONField(default=list)
    """The teams that the computer plays, which everyone may know."""


class Entry(models.Model):
    """One accepted commit, and the whole state after it. Number 0 is the set-up."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    at = models.DateTimeField(auto_now_add=True)
    team = models.TextField(null=True)
    question = models.PositiveIntegerField(null=True)
    orders = models.TextField(default="[]")
    key = models.TextField(null=True)
    receipt = models.PositiveIntegerField(default=0)
    """The team's revision after this commit, which a repeat of it is told again."""
    events = models.TextField()
    state = models.BinaryField(null=True)
    """Null while the engine has failed to carry out the orders: the game is paused."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_entry_a_number"),
            models.UniqueConstraint(fields=["game", "team", "key"], name="one_entry_a_key"),
        ]


class Publication(models.Model):
    """The view last published to a team."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="publications")
    team = models.TextField()
    revision = models.PositiveIntegerField(default=0)
    view = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "team"], name="one_publication_a_team")]


class Moment(models.Model):
    """The first view published to a team in a turn, compressed."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="moments")
    team = models.TextField()
    turn = models.PositiveIntegerField()
    label = models.TextField()
    view = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "team", "turn"], name="one_moment_a_turn")]


class Reveal(models.Model):
    """A finished game's replay, as gzipped JSON. It is made from the log once, and again if its format is old."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="reveal")
    format = models.PositiveIntegerField()
    replay = models.BinaryField()
    secret = models.TextField(null=True)
    """Of the link that opens it, once a seat has made one."""


class Notice(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="notices")
    team = models.TextField()
    number = models.PositiveIntegerField()
    kind = models.TextField()
    round = models.PositiveIntegerField()
    zone = models.TextField(null=True)
    body = models.TextField()
    read_by = models.ManyToManyField("moderator.Seat", related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "team", "number"], name="one_notice_a_number")]
