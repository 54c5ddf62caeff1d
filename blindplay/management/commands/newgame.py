from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction

from blindplay import catalog
from blindplay.management import base, games
from moderator import referee
from moderator.computer import handing
from moderator.post import clock


class Command(base.Command):
    help = "Create a game, and print an invitation to each seat, or with --json an API token."

    def add_arguments(self, parser: CommandParser) -> None:
        base.add_setup_arguments(parser)
        parser.add_argument("--name", default="", help="the scenario's, unless given")
        parser.add_argument("--sealed", action="store_true", help="no moderator: no seat sees the truth")
        parser.add_argument(
            "--computer", default="", metavar="TEAMS", help="those that the computer plays, such as axis"
        )
        hours = base.whole_number(0, clock.MOST_HOURS)
        parser.add_argument("--deadline", type=hours, default=0, metavar="HOURS", help="the time allowed for a turn")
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
            clock.start(game, options["deadline"])
            handing.start(game, options["computer"].replace(",", " ").split())
            seats = games.open_seats(game, as_json=options["json"])
        self.stdout.write(seats)
