"""A seat from which the moderator gives an absent team's orders. Each of its commits is listed as an intervention."""

from django.db import transaction

from blindplay.engine.errors import Refusal
from blindplay.engine.interventions import Message
from moderator import desk, log
from moderator.games import lock, powers_of, role_name
from moderator.models import Seat

WARNING = "I have taken a seat with your team, to give its orders. It shows your notes and chat."


@transaction.atomic
def seat_with(game_id: str, team: str) -> Seat:
    game = lock(game_id)
    terms = {"name": "Moderator", "powers": powers_of(game.id, team)}
    seat, new = Seat.objects.get_or_create(game=game, role=team, stands_in=True, defaults=terms)
    if new:
        try:
            desk.intervene(game.id, game.revision, Message(team, WARNING), preview=False)
        except Refusal:  # the game is paused or over, and takes no messages
            log.remark(game.id, f"Took a seat with the {role_name(game.id, team)}.")
    return seat
