from typing import Any

from django.core.management import CommandError, CommandParser

from blindplay import notation, scenarios
from blindplay.management import base


class Command(base.Command):
    help = "Referee a position, dice and orders from a file, and say what each team learns."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="in the notation of docs/notation.md")
        base.add_json_argument(parser)

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        verdict = notation.adjudicate(scenarios.read_text(file))
        if options["json"]:
            self.print_json(verdict)
        else:
            self.stdout.write(verdict.text())
        if verdict.failures:
            raise CommandError(f"Expectations not met: {len(verdict.failures)}. The first: {verdict.failures[0]}")
