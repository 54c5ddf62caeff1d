from collections.abc import Callable
from typing import Any, TypeVar

from django.core.management import CommandError, CommandParser

from blindplay.engine import text
from blindplay.engine.errors import Malformed
from blindplay.management import base
from blindplay.tactical import armies, card_files

T = TypeVar("T")


class Command(base.Command):
    help = "Check an army for the skirmish, or print the standard cards to start your own from."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        check = actions.add_parser("check", help="list every problem of an army")
        check.add_argument("army", help="a CSV file with the columns name and count")
        check.add_argument("--cards", help="a CSV file of your own cards, to use beside the standard ones")
        check.add_argument("--limit", type=base.whole_number(1, 100_000), default=armies.USUAL_LIMIT)
        base.add_json_argument(check)
        actions.add_parser("cards", help="print the standard cards as CSV")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "cards":
            self.stdout.write("\n".join(card_files.write_cards(armies.standard_cards()).lstrip("\ufeff").splitlines()))
            return
        faults: list[str] = []
        own = _read(options["cards"], card_files.read_cards, faults) if options["cards"] else []
        units, limit = _read(options["army"], card_files.read_army, faults), options["limit"]
        if own is None or units is None:
            if options["json"]:
                self.print_json({"legal": False, "cost": None, "problems": faults})
            raise CommandError("\n".join(faults))
        verdict = armies.check(units, [*armies.standard_cards(), *own], limit)
        if options["json"]:
            self.print_json(verdict)
        else:
            summary = f"{'Legal' if verdict.legal else 'Not legal'}: {verdict.cost} points of {limit}."
            self.stdout.write("\n".join([summary, *verdict.problems]))
        if not verdict.legal:
            raise CommandError(f"This army is not legal. Problems: {len(verdict.problems)}.")


def _read(path: str, reader: Callable[[bytes], T], faults: list[str]) -> T | None:
    """Adds to `faults` all that keeps the file from being read."""
    data = None
    try:
        data = text.read_bytes(path, text.MOST_BYTES)
        return reader(data)
    except Malformed as refusal:
        faults += [str(refusal)] if data is None else [f"{path}: {line}" for line in str(refusal).splitlines()]
        return None
