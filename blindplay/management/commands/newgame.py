from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import transaction

from blindplay import catalog
from blindplay.management import base
from moderator import links, referee, seating
from moderator.games import role_name, roles


class Command(base.Command):
    help = "Create a game, and print an invitation to each seat, or with --json an API token."

    def add_arguments(self, parser: CommandParser) -> None:
        base.add_setup_arguments(parser)
        parser.add_argument("--name", default="", help="the scenario's, unless given")
        parser.add_argument("--sealed", action="store_true", help="no moderator: no seat sees the truth")
        parser.add_argument("--seed", help="fixes the dice, for tests: whoever knows it can foresee every roll")
        base.add_json_argument(parser)

    def handle(self, *args: Any, name: str, sealed: bool, seed: str | None, **options: Any) -> None:
        scenario = catalog.scenario(options["scenario"])
        setup = catalog.setup(scenario, catalog.read_switches(options["rules"]))
        if len(name) > 80 or not (name + (seed or "")).isprintable():
            raise CommandError("A name is at most 80 characters, and a name or a seed has only printable ones.")
        base.migrate()
        with transaction.atomic():
            game = referee.open_game(name or scenario.name[:80], setup, sealed=sealed, seed=seed)
            invitations = {role: seating.invite(game, role) for role in roles(game)}
            if options["json"]:
                tokens = {role: seating.issue_token(seating.accept(one, "")) for role, one in invitations.items()}
        if options["json"]:
            self.print_json({"game": game.id, "tokens": tokens})
            return
        self.stdout.write(f"Game {game.id}. Each link works once, while the server runs at this address:")
        for role, invitation in invitations.items():
            link = links.invitation_link(settings.PUBLIC_URL or base.DEFAULT_ORIGIN, invitation)
            self.stdout.write(f"  {role_name(game.id, role):<10} {link.url}")
