from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from blindplay.management import base
from moderator import links, seating
from moderator.models import Game


class Command(base.Command):
    help = "Print a new invitation to a seat whose holders have all lost it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", help="its id, as in /games/ID/")
        parser.add_argument("seat", help="a team's id, or moderator")

    def handle(self, *args: Any, game: str, seat: str, **options: Any) -> None:
        base.migrate()
        found = Game.objects.filter(id=game).first() if game.isascii() else None
        if not found:
            raise CommandError(f"There is no game {game!r}.")
        invitation = seating.invite(found, seat)
        self.stdout.write(links.invitation_link(settings.PUBLIC_URL or base.DEFAULT_ORIGIN, invitation).url)
