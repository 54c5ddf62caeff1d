"""The client that every server is measured with. It does as little as it can, since it shares the machine."""

import asyncio
import gc
import re
from collections.abc import Coroutine
from typing import Any, TypeVar

import msgspec
from websockets.asyncio.client import ClientConnection, connect

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 60

T = TypeVar("T")


def run(client: Coroutine[Any, Any, T]) -> T:
    """Collects no garbage meanwhile: with a whole recording in memory, that would be timed as the server's pause."""
    gc.disable()
    try:
        return asyncio.run(client)
    finally:
        gc.enable()


class Http:
    """Keeps its connections open, as a browser does."""

    def __init__(self, port: int, headers: dict[str, str]) -> None:
        self.port = port
        sent = {"Host": f"{LOOPBACK}:{port}", "Content-Type": "application/json", **headers}
        self.headers = "".join(f"{name}: {value}\r\n" for name, value in sent.items())
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def call(self, method: str, path: str, body: object = None) -> Any:
        """Any answer but 200 is an error."""
        content = b"" if body is None else msgspec.json.encode(body)
        reader, writer = await self._connection()
        head = f"{method} {path} HTTP/1.1\r\n{self.headers}Content-Length: {len(content)}\r\n\r\n"
        writer.write(head.encode() + content)
        async with asyncio.timeout(PATIENCE_SECONDS):
            heard = await reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"(?i)content-length: (\d+)", heard)
            assert length, heard
            answer = await reader.readexactly(int(length[1]))
        self.idle.append((reader, writer))
        assert heard.startswith(b"HTTP/1.1 200"), f"{method} {path}: {heard[:30]!r} {answer[:300]!r}"
        return msgspec.json.decode(answer)

    def close(self) -> None:
        while self.idle:
            self.idle.pop()[1].close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self.idle:
            reader, writer = self.idle.pop()
            if not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection(LOOPBACK, self.port)


def socket(port: int, path: str, headers: dict[str, str] | None = None) -> connect:
    return connect(
        f"ws://{LOOPBACK}:{port}{path}",
        additional_headers={"Origin": f"http://{LOOPBACK}:{port}", **(headers or {})},
        compression=None,
        proxy=None,
        ping_interval=None,
        open_timeout=PATIENCE_SECONDS,
    )


async def hear(connection: ClientConnection) -> bytes:
    async with asyncio.timeout(PATIENCE_SECONDS):
        return await connection.recv(decode=False)
