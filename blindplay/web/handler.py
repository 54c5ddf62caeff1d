"""Django over ASGI, with each request done in one visit to a worker."""

from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from blindplay.web import workers


class Handler(ASGIHandler):
    """Django's own starts a thread and a database connection for each request, and changes threads at every layer."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        game = scope["path"].partition("/games/")[2].partition("/")[0]  # all other routes count as one game
        await self.send_response(await workers.run(game, self._respond, scope, body), send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            response.close()  # no view streams, so all of it has been made
            return response
