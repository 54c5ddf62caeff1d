from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import transaction

from blindplay.engine import fairness
from blindplay.management import base, files, games
from moderator import archive, transfer
from moderator.reveal import replays, single_file
from teams import papers

ACTIONS = {
    "export": "write a whole game, secrets included, to a new file",
    "import": "make a new game from a file, and print an invitation to each seat",
    "verify": "check every roll in the file of a finished game; this needs no server",
    "reveal": "write the replay of a finished game to a new HTML file, which needs no server",
}


class Command(base.Command):
    help = "Export a game to a file, import one, verify its dice, or save its replay."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        for name, text in ACTIONS.items():
            action = actions.add_parser(name, help=text)
            if name in ("export", "reveal"):
                action.add_argument("game", help="its id, as in /games/ID/")
            action.add_argument("file")
            base.add_json_argument(action)

    def handle(self, *args: Any, action: str, file: str, **options: Any) -> str:
        if action in ("export", "reveal"):
            return (_export if action == "export" else _reveal)(options["game"], file, options["json"])
        return (_import if action == "import" else _verify)(file, options["json"])


def _export(game_id: str, file: str, as_json: bool) -> str:
    base.migrate()
    game = games.find(game_id)
    whole = transfer.whole_game(game.id, papers.of(game.id))
    data = archive.encode(whole)
    if len(data) > archive.MOST_BYTES:
        raise CommandError(f"This game is over the {archive.MOST_BYTES:,} bytes that can be imported. Use `backup`.")
    with files.new(file) as made:
        made.write_bytes(data)
    if as_json:
        return base.as_json({"game": game.id, "file": file, "entries": len(whole.entries)})
    return f"Game {game.id} is in {file}. Until the game ends, keep that file from its players."


def _reveal(game_id: str, file: str, as_json: bool) -> str:
    base.migrate()
    game = games.find(game_id)
    if not replays.is_over(game.id):
        raise CommandError("This game is not over. Its replay shows every secret, so it is made only after the end.")
    with files.new(file) as made:
        made.write_text(single_file.page(game.name, replays.packed(game.id)), "utf-8")
    return base.as_json({"game": game.id, "file": file}) if as_json else f"The replay of game {game.id} is in {file}."


def _import(file: str, as_json: bool) -> str:
    whole, play = archive.read(file)
    base.migrate()
    with transaction.atomic():
        game = transfer.restore(whole, play)
        papers.restore(game.id, whole.teams)
        return games.open_seats(game, as_json=as_json)


def _verify(file: str, as_json: bool) -> str:
    whole, play = archive.read(file)
    result, fingerprint = play.state.result, play.state.dice.fingerprint
    if not result:
        raise CommandError("This game is not over. Its dice can be verified once it ends and its seed is shown.")
    rolls = fairness.verify((event for entry in whole.entries for event in entry.events), result, fingerprint)
    additions = {team: result.stirs.get(team, "") for team in play.rules.teams}
    if as_json:
        return base.as_json({"rolls": rolls, "fingerprint": fingerprint, "additions": additions})
    lines = [f"All {rolls:,} dice follow from the seed. Compare these with what you saw and sent during the game:"]
    lines.append(f"  Fingerprint: {fingerprint}")
    # `repr`, because a player wrote this text, and a terminal obeys control characters.
    lines += [f"  Added by {team!r}: {repr(text) if text else 'nothing'}" for team, text in additions.items()]
    return "\n".join(lines)
