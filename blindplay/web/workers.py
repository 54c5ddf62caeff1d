"""The threads that do all the work of requests and sockets, and the way from any thread back to the event loop."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from asgiref.sync import async_to_sync
from django.db import close_old_connections

P = ParamSpec("P")
T = TypeVar("T")

THREADS = 32
"""They last, and so keep their connections. There are enough that a few slow requests leave room for the rest."""
MOST_FOR_A_GAME = 4
"""Its other jobs wait outside the queue, so no game can fill that, or take every thread or pooled connection."""
TURN_SECONDS = 0.1

loop: asyncio.AbstractEventLoop | None = None
"""The server's, if this process is one."""

_pool = ThreadPoolExecutor(THREADS, "worker")
_turn = asyncio.Lock()
_places = WeakValueDictionary[str, asyncio.Semaphore]()


async def run(game: str, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """One job at a time, in the order of their coming, but a slow one is left to finish beside the next.

    Threads that run together gain nothing under the interpreter's lock. And SQLite's writer must win that lock back
    after every statement, so that a crowd of them would keep it from ever finishing.
    """

    def job() -> T:
        try:
            return work(*arguments, **named)
        finally:
            close_old_connections()  # one that failed, or that came from a pool

    async with _places.setdefault(game, asyncio.Semaphore(MOST_FOR_A_GAME)):
        async with _turn:
            running = asyncio.get_running_loop().run_in_executor(_pool, job)
            await asyncio.wait([running], timeout=TURN_SECONDS)
        return await running


def send_off(errand: Callable[[T], Coroutine[Any, Any, None]], argument: T) -> None:
    """In a server it runs on the loop that holds the sockets, and nobody waits for it."""
    if loop:
        asyncio.run_coroutine_threadsafe(errand(argument), loop)
    else:
        async_to_sync(errand)(argument)
