"""The games that wait for the computer."""

from django.db import models

from moderator.models.games import Game


class Summons(models.Model):
    """A game's place in the computer's queue. A game that the computer never played in has no row."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    due = models.DateTimeField(null=True, db_index=True)
    """Null while none of the computer's teams is waited for."""
    attended = models.PositiveIntegerField(default=0)
    """The last round in which the game waited for a person, or a team changed hands."""
