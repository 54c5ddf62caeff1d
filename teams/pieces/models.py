from django.db import models


class Tabletop(models.Model):
    """What a team has done of its list of pieces, and so what its real board shows."""

    game = models.CharField(max_length=12)
    team = models.TextField()
    progress = models.TextField(default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "team"], name="one_tabletop_a_team")]
