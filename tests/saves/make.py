"""Makes a folder of saves, one at each kind of question and one at a halt, with their database, `files.py`'s files and
`names.py`'s names: `python -m tests.saves.make tests/saves/VERSION`.

Old folders stay as they are, for they stand for games that people have stored. Make a new one for each release,
and when a kind of question is added.
"""

import lzma
import os
import sys
import tempfile
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

import django
import msgspec
from django.core.management import call_command
from django.test.utils import setup_test_environment

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine.game import Game
from blindplay.notation import adjudicate, position
from tests.saves.cases import CASES

RULES = "blind.reactions=live,blind.casualties=ask,bid.axis=6"
SECRET_KEY = "the key of the saved databases"
MOST_COMMITS, MOST_SEEDS = 8, 2000

# Where random play starts, on the printed set-up, to reach each question soon: a turn, and more units by zone.
STARTS = {
    "spend_bid": ("", {}),
    "place_bid": ("", {}),
    "blind.choose_opening": ("", {}),
    "choose_research": ("Germany", {}),
    "choose_purchase": ("Germany", {}),
    "blind.choose_missions": ("Germany", {}),
    "choose_combat_moves": ("Germany, Combat Movement", {}),
    "blind.confirm_window": ("Germany, Combat Movement", {}),
    "blind.ask_subs": ("United Kingdom, Combat Movement", {}),
    "choose_battle": ("Germany, Combat Movement", {}),
    "choose_losses": ("Germany, Combat Movement", {}),
    "press_on": ("Germany, Combat Movement", {}),
    "choose_noncombat_moves": ("Germany, Non-Combat Movement", {}),
    "land_again": ("Japan, Non-Combat Movement", {f"sz{n}": "United States 1 destroyer" for n in (36, 38, 49, 51, 58)}),
    "choose_placement": ("Germany, Place New Units", {"reserve": "Germany 2 tanks, 1 transport"}),
    "halt": ("Germany, Combat Movement", {}),
    "anniversary.choose_tokens": ("Germany", {}),
    "anniversary.choose_lead": ("United States, Spying Movement", {}),
    "anniversary.open_fire": ("Germany, Combat Movement", {"sz5": "Germany 3 subs", "sz6": "UK 1 cruiser"}),
    "anniversary.stay_or_retreat": (
        "Germany, Combat Movement",
        {"sz5": "Germany 1 cruiser, 2 transports", "sz6": "UK 1 cruiser, 1 transport"},
    ),
    "classic.choose_dice": ("Germany", {}),
    "classic.press_on": ("Germany, Combat Movement", {}),
}
# A skirmish has no notation, and random play reaches each of its questions from the start.
SKIRMISH = ("army", "deployment", "initiative", "moves", "flight", "assault", "strikes")
KINDS = [*STARTS, *CASES, *(f"skirmish.choose_{name}" for name in SKIRMISH)]
ON_AN_EMPTY_BOARD = ("anniversary.open_fire", "anniversary.stay_or_retreat")


def scenario(kind):
    by_prefix = {"anniversary": "anniversary-1941", "classic": "classic", "skirmish": "skirmish"}
    return by_prefix.get(kind.partition(".")[0], "revised")


def staged(kind):
    games = []
    verdict = adjudicate(CASES[kind], lambda game, outcome: games.append(game))
    assert not verdict.failures and resting_at(games[-1]) == kind, verdict.text()
    game = Game.load(games[-1].rules, games[-1].save())  # with dice of its own again
    for known in game.state.teams.values():
        known.told = 0  # the stored game begins here, with an empty inbox
    return game


def setup(kind):
    if kind in CASES:
        board = "classic" if "scenario classic" in CASES[kind] else "revised"
        return catalog.setup(catalog.scenario(board), staged(kind).rules.settings)
    return catalog.setup(catalog.scenario(scenario(kind)), catalog.read_switches(RULES if kind in STARTS else ""))


def tag(question):
    return question.__struct_config__.tag


def resting_at(game):
    """The first open question, which is the one that a save has a draft for."""
    return tag(next(iter(game.questions()), game.halt))


def token(game_id, role):
    return f"saved-{game_id}-{role}"


def start(kind, seed):
    if kind in CASES:
        return staged(kind)
    if kind not in STARTS:
        return Game.new(catalog.rules(setup(kind)), seed)
    turn, units = STARTS[kind]
    printed = {} if kind in ON_AN_EMPTY_BOARD else {"printed": ""}
    game = position.new_game({"scenario": scenario(kind), "rules": RULES, **printed})
    game.state.dice.seed = seed
    game.state.real_dice = kind == "halt"
    for zone, text in units.items():
        position.edit(game, "in", f"{zone}: {text}")
    if turn:
        position.start_at(game, turn)
    return game


def search(kind):
    """A seed, and the commits after which that question is open."""
    for seed in map(str, range(MOST_SEEDS)):
        game, commits = start(kind, seed), []
        game.advance()
        player = selfplay.player(game.rules, Random(seed))
        most = MOST_COMMITS if kind in STARTS else None
        moves = islice(selfplay.play(game, dict.fromkeys(game.rules.teams, player), rounds=1), most)
        while kind != resting_at(game) and (commit := next(moves, None)):
            commits.append(commit)
            game = commit.game
        if kind == resting_at(game):
            return seed, commits
    sys.exit(f"Random play does not reach {kind}. Give it a nearer start.")


def save(kind, folder):
    # Models can be imported only once Django is set up.
    from moderator import referee, seating
    from moderator.games import roles
    from moderator.models import Device
    from teams.models import Draft

    (seed, commits), fixed = search(kind), setup(kind)
    with patch.object(Game, "new", return_value=start(kind, seed)):
        game = referee.open_game(kind, fixed, sealed=False)
    for number, commit in enumerate(commits):
        referee.commit(game.id, commit.team, commit.question, commit.orders, key=str(number))
    for role in roles(game):
        seat = seating.accept(seating.invite(game, role), "")
        Device.objects.create(seat=seat, digest=seating.digest(token(game.id, role)))
    play = referee.load(game)
    for question in play.questions()[:1]:
        view = play.view(question.team)
        orders = msgspec.to_builtins(selfplay.player(play.rules, Random(seed)).answer(view))
        entries = [orders] if orders else []
        Draft.objects.create(game=game.id, team=view.team, question=view.question.number, revision=1, entries=entries)
    call_command("game", "export", game.id, str(folder / f"{kind}.json"))


def main(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="blindplay.settings", BLINDPLAY_DATA=data, DATABASE_URL="", REDIS_URL=""
        )
        Path(data, "secret-key").write_text(SECRET_KEY)
        django.setup()
        call_command("migrate", verbosity=0)
        for kind in KINDS:
            save(kind, folder)
        from tests.saves import files, names  # they need the models too

        setup_test_environment()
        files.write(folder / "files")
        (folder / "names.txt").write_text(names.current(), "utf-8")
        call_command("backup", f"{data}/backup")
        database = Path(data, "backup", "blindplay.sqlite3").read_bytes()
    (folder / "blindplay.sqlite3.xz").write_bytes(lzma.compress(database))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
