"""A seat from which the moderator gives an absent team's orders. Each of its commits is listed as an intervention."""

from django.db import transaction

from blindplay.engine.interventions import Message
from moderator import desk
from moderator.games import lock, powers_of
from moderator.models import Seat

WARNING = "I have taken a seat with your team, to give its orders. It shows your notes and chat."


@transaction.atomic
def seat_with(moderator: Seat, team: str) -> Seat:
    """Refused if the team cannot be told, as when the game is over."""
    game = lock(moderator.game_id)
    terms = {"name": "Moderator", "powers": powers_of(game.id, team)}
    seat, new = Seat.objects.get_or_create(game=game, role=team, lent_to=moderator, defaults=terms)
    if new:
        desk.intervene(game.id, game.revision, Message(team, WARNING), preview=False)
    return seat
