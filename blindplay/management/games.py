"""What the commands that find a game, or make one, share."""

from django.conf import settings
from django.core.management import CommandError

from blindplay.management import base
from moderator import links, seating
from moderator.games import role_name
from moderator.models import Game


def find(game_id: str) -> Game:
    found = Game.objects.filter(id=game_id).first() if game_id.isascii() else None
    if not found:
        raise CommandError(f"There is no game {game_id!r}.")
    return found


def origin() -> str:
    return settings.PUBLIC_URL or base.DEFAULT_ORIGIN


def open_seats(game: Game, *, as_json: bool) -> str:
    """Gives the text to print: an invitation to each seat but the computer's, or as JSON an API token for each."""
    invitations = {role: seating.invite(game, role) for role in seating.open_roles(game)}
    if as_json:
        tokens = {role: seating.issue_token(seating.accept(one, "")) for role, one in invitations.items()}
        return base.as_json({"game": game.id, "tokens": tokens})
    lines = [f"Game {game.id}. Each link works once, while the server runs at this address:"]
    for role, invitation in invitations.items():
        lines.append(f"  {role_name(game.id, role):<10} {links.invitation_link(origin(), invitation).url}")
    lines += [f"  {role_name(game.id, team):<10} played by the computer" for team in game.computers]
    return "\n".join(lines)
