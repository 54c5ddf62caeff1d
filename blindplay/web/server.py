"""Daphne, with a cap on request bodies and a failure to listen that can be caught."""

from collections.abc import Callable
from typing import Any

from daphne import server  # isort: skip (it must choose Twisted's reactor before anything else does)

import msgspec
from daphne.http_protocol import WebRequest
from django.conf import settings

from blindplay.web.errors import Error

SOCKET_MESSAGE_BYTES = 4096


class CappedRequest(WebRequest):
    """Daphne would store and parse a body of any size before Django could refuse it."""

    received = 0

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            super().handleContentChunk(data)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        self.too_large = self.received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if self.too_large:
            self.content.seek(0)
            self.content.truncate()
        super().requestReceived(command, path, version)

    def process(self) -> None:
        if not self.too_large:
            super().process()
            return
        error = Error("too_large", f"A request's body is at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE} bytes.")
        headers = [(b"Content-Type", b"application/json")]
        self.handle_reply({"type": "http.response.start", "status": 413, "headers": headers})
        self.handle_reply({"type": "http.response.body", "body": msgspec.json.encode(error)})


class Server(server.Server):
    def __init__(self, application: Any, interface: str, port: int, listening: Callable[[int], None]) -> None:
        """`listening` is called with the port, before the first request is served."""
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}"],
            ready_callable=self._ready,
            websocket_max_message_size=SOCKET_MESSAGE_BYTES,
            websocket_max_frame_size=SOCKET_MESSAGE_BYTES,
        )
        self._listening = listening
        self.failure: OSError | None = None

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.value.socketError
        self.stop()

    def _ready(self) -> None:
        build = self.http_factory.buildProtocol

        def build_capped(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = CappedRequest
            return protocol

        self.http_factory.buildProtocol = build_capped
        self._listening(self.listening_addresses[0][1])
