"""Answering the computer's questions, one at a time and the games in turn, in a thread that no request waits for."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import NoReturn

from django.db import close_old_connections
from django.utils import timezone

from blindplay.engine.errors import Illegal, Malformed, Stale
from moderator.gateway import Errand, bell, errands
from teams.computer.thinker import Thinker
from teams.computer.worker import Job, Reply, Wanted

REST_SECONDS = 1.0
WANTED: tuple[Wanted, ...] = ("anything", "anything", "anything", "answer")
"""At each question. The last keeps a player that always has more standing orders from holding up the game."""

logger = logging.getLogger(__name__)


class Runner:
    def __init__(self, think: Callable[[Job], Reply]) -> None:
        self.think = think
        self.lost: dict[tuple[str, str], int] = {}
        """By game and team, a turn in which the worker was lost. Asking again would hold up the other games again."""

    def step(self) -> bool:
        """Says whether any game was due."""
        if errand := errands.take():
            with suppress(Stale):  # whatever changed the game has also summoned the computer anew
                self._answer(errand)
        return errand is not None

    def run(self) -> NoReturn:
        while True:
            bell.clear()
            rest = REST_SECONDS
            try:
                while self.step():
                    pass
                if due := errands.next_due():
                    rest = min(rest, (due - timezone.now()).total_seconds())
            except Exception:  # the database may be down, and play must go on when it is back
                logger.exception("The computer is held up")
            finally:
                close_old_connections()
            bell.wait(rest)

    def _answer(self, errand: Errand) -> None:
        for wanted in WANTED:
            if not (self._try(errand, wanted).standing and (after := errands.look(errand.game))):
                return
            errand = after

    def _try(self, errand: Errand, wanted: Wanted) -> Reply:
        if self.lost.get((errand.game, errand.team)) != errand.turn:
            if not (reply := self._play(errand, wanted)).failure:
                return reply
            if reply.lost:
                self.lost[errand.game, errand.team] = errand.turn
            logger.error(
                "The computer's player failed in game %s, so it answers plainly. %s", errand.game, reply.failure
            )
        if (reply := self._play(errand, "plain answer")).failure:
            logger.error("The computer has no answer in game %s, and will try again. %s", errand.game, reply.failure)
        return reply

    def _play(self, errand: Errand, wanted: Wanted) -> Reply:
        reply = self.think(Job(errand.setup, errand.view, chance(), wanted))
        try:
            if not reply.failure:
                errands.carry_out(errand, reply.orders, standing=reply.standing)
        except (Illegal, Malformed) as refusal:
            return Reply(failure=f"Its orders were refused: {refusal}")
        return reply


def chance() -> int:
    """The system's, so that it neither tells of the dice nor can be foreseen from them."""
    return secrets.randbits(63)


def start() -> None:
    errands.resume()
    Thread(target=Runner(Thinker()).run, daemon=True).start()
