"""The servers that Blindplay is compared with. Each gives a function that sends orders and says how long they took."""

import asyncio
import os
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection

from blindplay.engine.orders import Order
from tests.bench import wire
from tests.servers import ROOT, free_port, wait_for

Peer = Callable[[Sequence[Order]], Awaitable[float]]

BOARDGAME = Path(__file__).parent / "boardgame"


@asynccontextmanager
async def bare(state: bytes, plumbing: str) -> AsyncIterator[Peer]:
    """Timed until all three sockets have their view."""
    async with AsyncExitStack() as stack:
        port = stack.enter_context(_running([sys.executable, "-m", "tests.bench.bare"], state, plumbing))
        http = stack.enter_context(closing(wire.Http(port, {})))
        roles = ("axis", "allies", "moderator")
        sockets = [await stack.enter_async_context(wire.socket(port, f"/{role}")) for role in roles]

        async def commit(orders: Sequence[Order]) -> float:
            started = perf_counter()
            await http.call("POST", "/orders", orders)
            views = [msgspec.json.decode(await wire.hear(socket)) for socket in sockets]
            took = perf_counter() - started
            assert all(view["orders"] == _plain(orders) for view in views)
            return took

        yield commit


@asynccontextmanager
async def boardgame(state: bytes) -> AsyncIterator[Peer | None]:
    """Timed until the mover and a teammate have their view. None if there is no Node.js."""
    if not (shutil.which("node") and shutil.which("npm")):
        yield None
        return
    if not (BOARDGAME / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=BOARDGAME, check=True)
    async with AsyncExitStack() as stack:
        port = stack.enter_context(_running(["node", str(BOARDGAME / "server.cjs")], state))
        players, moves = [], count()
        for number in "012":
            opening = wire.socket(port, "/socket.io/?EIO=4&transport=websocket")
            players.append(await stack.enter_async_context(opening))
            await wire.hear(players[-1])
            await players[-1].send("40/bare,")
            await wire.hear(players[-1])
            await _emit(players[-1], "sync", "match", number, None, 3)
            await _event(players[-1], "sync")

        async def move(orders: Sequence[Order]) -> float:
            action = {"type": "MAKE_MOVE", "payload": {"type": "order", "args": [orders], "playerID": "0"}}
            started = perf_counter()
            await _emit(players[0], "update", action, next(moves), "match", "0")
            views = [await _event(player, "update") for player in players[:2]]
            took = perf_counter() - started
            views.append(await _event(players[2], "update"))
            assert all(view["G"]["orders"] == _plain(orders) for view in views)
            await asyncio.sleep(0.02)  # it saves after it has answered, and that must not slow the next server
            return took

        yield move


async def _emit(player: ClientConnection, *event: object) -> None:
    """In Socket.IO's framing, so that one client serves for every server."""
    await player.send(b"42/bare," + msgspec.json.encode(event), text=True)


async def _event(player: ClientConnection, name: str) -> Any:
    while not (message := await wire.hear(player)).startswith(f'42/bare,["{name}"'.encode()):
        if message == b"2":  # a ping
            await player.send("3")
    return msgspec.json.decode(message.partition(b",")[2])[2]


def _plain(orders: Sequence[Order]) -> object:
    return msgspec.json.decode(msgspec.json.encode(orders))


@contextmanager
def _running(command: list[str], state: bytes, *more: str) -> Iterator[int]:
    port, environment = free_port(), os.environ | {"NODE_ENV": "production"}
    with TemporaryDirectory() as folder:
        Path(folder, "state.json").write_bytes(state)
        with subprocess.Popen(
            [*command, folder, str(port), *more], cwd=ROOT, env=environment, stdout=subprocess.DEVNULL
        ) as process:
            try:
                wait_for(port, process)
                yield port
            finally:
                process.kill()
