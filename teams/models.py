"""The one thing that a team keeps for itself."""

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
