"""Thinks, as a process of its own with no database: a `Job` on each line of input, a `Reply` on each of output."""

import os
import signal
import sys
import traceback
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import Any, Literal, NoReturn

import msgspec
from msgspec import Struct

from blindplay import catalog
from blindplay.bots import selfplay
from blindplay.engine import advice
from blindplay.engine.orders import Order
from blindplay.engine.rules import Rules

PLAYER = "general"
NICENESS = 5

Wanted = Literal["anything", "answer", "plain answer"]
"""The first allows standing orders. The last does without the player."""


class Job(Struct):
    setup: str
    view: str
    chance: int
    wanted: Wanted


class Reply(Struct):
    orders: list[Any] = []
    standing: bool = False
    failure: str = ""
    lost: bool = False
    """The failure cost the process, and perhaps all the time allowed."""


def think(job: Job) -> Reply:
    try:
        orders, standing = _orders(catalog.rules(job.setup.encode()), job)
        return Reply(msgspec.to_builtins(orders), standing)
    except Exception:  # whatever it was, the server is told and goes on without the player
        return Reply(failure=traceback.format_exc())


def _orders(rules: Rules, job: Job) -> tuple[list[Order], bool]:
    view = rules.read_view(job.view)
    if job.wanted == "plain answer":
        plain = advice.plain_answer(rules, view)
        return selfplay.player(rules, Random(job.chance)).answer(view) if plain is None else plain, False
    # It adds nothing to the dice. The server knows the seed, so with the last word it could choose them.
    view.stir = view.stir or ""
    player = selfplay.player(rules, Random(job.chance), PLAYER)
    standing = player.standing_orders(view) if job.wanted == "anything" else []
    return (standing, True) if standing else (player.answer(view), False)


def _listen(jobs: SimpleQueue[bytes]) -> NoReturn:
    """Input ends when the server does, however it dies. A thread hears of that even while the player hangs."""
    for line in sys.stdin.buffer:
        jobs.put(line)
    os._exit(0)


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    if sys.platform != "win32":
        os.nice(NICENESS)
    jobs = SimpleQueue[bytes]()
    Thread(target=_listen, args=[jobs], daemon=True).start()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr  # so that nothing printed can pass for a reply
    while True:
        replies.write(msgspec.json.encode(think(msgspec.json.decode(jobs.get(), type=Job))) + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
