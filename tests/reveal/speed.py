"""What a replay costs, by the length of a game between random players: `python -m tests.reveal.speed 5 10 20`."""

import gzip
import os
import sys
import time
from random import Random
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command


def measure(rounds):
    from blindplay import catalog
    from blindplay.bots.random_player import RandomPlayer
    from blindplay.engine.orders import Resign
    from moderator import referee
    from moderator.reveal import replays, single_file

    game = referee.open_game("Speed", catalog.setup(catalog.scenario("revised"), {}), sealed=True, seed="speed")
    play = referee.load(game)
    player = RandomPlayer(play.rules, Random(1))
    while not play.state.result:
        view = play.view(play.questions()[0].team)
        last = view.date.round > rounds
        referee.commit(
            game.id, view.team, *((None, [Resign()]) if last else (view.question.number, player.answer(view)))
        )
        play = referee.load(game)

    times = [time.process_time()]
    for _ in range(2):
        packed = replays.packed(game.id)
        times.append(time.process_time())
    sizes = [len(gzip.decompress(packed)), len(packed), len(single_file.page(game.name, packed))]
    print(
        f"{play.state.date.turn} turns: made in {times[1] - times[0]:.2f} s, read in {times[2] - times[1]:.4f} s;",
        "{:,} KB of JSON, {:,} KB sent, {:,} KB as a file".format(*(size // 1000 for size in sizes)),
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(BLINDPLAY_DATA=folder, DJANGO_SETTINGS_MODULE="blindplay.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        for rounds in sys.argv[1:]:
            measure(int(rounds))
