"""Daphne, with a cap on request bodies and a failure to listen that can be caught."""

import gc
from collections.abc import Callable
from typing import Any

from daphne import server  # isort: skip (it must choose Twisted's reactor before anything else does)

import msgspec
from daphne.http_protocol import WebRequest
from django.conf import settings

from blindplay.web import workers
from blindplay.web.errors import Error

SOCKET_FRAME_BYTES = 4096
"""Of what a client sends. The limit on a whole message stays Daphne's own, since that holds outwards too."""
LINGER_SECONDS = 10
COLLECT_AFTER = 10_000
"""New objects. At Python's own figure one commit sets off collections, and what it is using is taken to be long-lived:
that brings on full ones, which stop play to look through every socket."""
TOO_LARGE = (
    b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\nCache-Control: no-store\r\n"
    b"Connection: close\r\nContent-Length: %d\r\n\r\n%b"
)


class CappedRequest(WebRequest):
    """Daphne would store and parse a body of any size before Django could refuse it."""

    received = 0
    refused = False

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._weigh(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        self._weigh(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def process(self) -> None:
        if self.refused:
            self.channel.loseConnection()
            return
        # With this header, Daphne lets any caller choose the prefix of the links in its answer.
        self.requestHeaders.removeHeader(b"Daphne-Root-Path")
        super().process()

    def _weigh(self, length: int) -> None:
        """Answers at once, but hangs up later: many clients read nothing until they have sent everything."""
        # Twisted tells a request its path only once the whole body has come.
        is_map = self.channel._path.partition(b"?")[0] == settings.MAP_UPLOAD_PATH.encode()
        most = settings.MAP_UPLOAD_BYTES if is_map else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if length > most and not self.refused:
            self.refused = True
            body = msgspec.json.encode(Error("too_large", f"A request's body is at most {most // 1_000_000} MB."))
            self.transport.write(TOO_LARGE % (len(body), body))
            self.channel.callLater(LINGER_SECONDS, self.transport.abortConnection)


class Server(server.Server):
    def __init__(self, application: Any, interface: str, port: int, listening: Callable[[int], None]) -> None:
        """`listening` is called with the port, before the first request is served."""
        super().__init__(
            application,
            endpoints=[f"tcp:port={port}:interface={interface}"],
            ready_callable=self._ready,
            websocket_max_frame_size=SOCKET_FRAME_BYTES,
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
        workers.loop = server.twisted_loop
        self._listening(self.listening_addresses[0][1])
        gc.freeze()  # or every full collection would stop play to look through all the modules
        gc.set_threshold(COLLECT_AFTER)
