"""What a team keeps for itself."""

from django.db import models


class Draft(models.Model):
    game = models.CharField(max_length=12)
    """No foreign key: a relation would be a way from here to the truth."""
    team = models.TextField()
    question = models.PositiveIntegerField(null=True)
    revision = models.PositiveIntegerField(default=0)
    entries = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "team"], name="one_draft_a_team")]


class Pinboard(models.Model):
    """All of a team's notes in one row, so that one lock puts its changes in order."""

    game = models.CharField(max_length=12)
    team = models.TextField()
    revision = models.PositiveIntegerField(default=0)
    notes = models.TextField(default="[]")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "team"], name="one_pinboard_a_team")]


class Tabletop(models.Model):
    """What a team has done of its list of pieces, and so what its real board shows."""

    game = models.CharField(max_length=12)
    team = models.TextField()
    progress = models.TextField(default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "team"], name="one_tabletop_a_team")]
