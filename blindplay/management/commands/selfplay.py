from typing import Any

from django.core.management import CommandError, CommandParser

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.management import base


class Command(base.Command):
    help = "Play games between computer players, and count what goes wrong."

    def add_arguments(self, parser: CommandParser) -> None:
        base.add_setup_arguments(parser)
        parser.add_argument("--players", default="", help="such as axis=random,allies=random")
        parser.add_argument("--games", type=base.whole_number(1, 1_000_000), default=1)
        parser.add_argument("--rounds", type=base.whole_number(1, 1000), default=8, help="a game's limit")
        parser.add_argument("--seed", type=int, default=0)
        base.add_json_argument(parser)

    def handle(self, *args: Any, games: int, rounds: int, seed: int, **options: Any) -> None:
        setup = catalog.setup(catalog.scenario(options["scenario"]), catalog.read_switches(options["rules"]))
        tally = selfplay.run(setup, _read_players(options["players"]), games, rounds, seed)
        for failure in tally.failures:
            self.stderr.write(failure)
        if options["json"]:
            names = ("games", "finished", "orders", "errors", "seconds", "wins")
            self.print_json({name: getattr(tally, name) for name in names})
        else:
            wins = ", ".join(f"{team} {count}" for team, count in tally.wins.items())
            self.stdout.write(
                f"Games: {tally.games}, of which {tally.finished} finished. Wins: {wins}. "
                f"Orders: {tally.orders} in {tally.seconds:.1f} s. Errors: {tally.errors}. "
                f"Kinds of order never given: {', '.join(tally.untried) or 'none'}."
            )
        if tally.errors:
            raise CommandError(f"Games that went wrong: {tally.errors}.")


def _read_players(text: str) -> dict[str, str]:
    pairs = [part.partition("=") for part in text.split(",") if part.strip()]
    if not all(player.strip() for _, _, player in pairs):
        raise CommandError(f"--players takes TEAM=PLAYER pairs, such as axis=random, and not {text!r}.")
    return {team.strip(): player.strip() for team, _, player in pairs}
