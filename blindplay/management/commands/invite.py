from typing import Any

from django.core.management import CommandParser

from blindplay.management import base, games
from moderator import links, seating


class Command(base.Command):
    help = "Print a new invitation to a seat whose holders have all lost it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", help="its id, as in /games/ID/")
        parser.add_argument("seat", help="a team's id, or moderator")

    def handle(self, *args: Any, game: str, seat: str, **options: Any) -> None:
        base.migrate()
        invitation = seating.invite(games.find(game), seat)
        self.stdout.write(links.invitation_link(games.origin(), invitation).url)
