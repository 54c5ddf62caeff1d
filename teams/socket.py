"""A seat's WebSocket. It tells of every change that the seat may know of, and takes no orders."""

import asyncio
import logging
from collections import Counter
from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import channel_layers
from django.conf import settings
from django.http import Http404, QueryDict
from django.http.request import split_domain_port, validate_host

from blindplay.engine.errors import Refusal
from blindplay.web import rations, workers
from blindplay.web.errors import DATABASE_FAILURES
from moderator import gateway
from moderator.gateway import Caller
from teams import beats

HEARTBEAT_SECONDS = 20.0
MOST_SOCKETS = 100
SPOKE, NOT_SEATED, TOO_MANY, UNAVAILABLE = 4400, 4404, 4429, 4503

logger = logging.getLogger(__name__)
open_sockets: Counter[str] = Counter()
"""By group, so that no team can crowd out another."""


class SeatSocket(AsyncWebsocketConsumer):
    caller: Caller
    heartbeat: asyncio.Task[None] | None = None
    sent: beats.Counters | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not await _pings_arrive():
            await receive()
            self.base_send = send
            await self.refuse(UNAVAILABLE)
            return
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self.heartbeat:
                self.heartbeat.cancel()
            open_sockets.subtract(self.groups or ())

    async def dispatch(self, message: Any) -> None:
        """Channels would first visit its one thread to close connections, which `workers` does for its own."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        if not _from_this_site(headers):
            await self.close()
            return
        game, role = self.scope["url_route"]["kwargs"]["game"], QueryDict(self.scope["query_string"]).get("seat")
        try:
            session, authorization = self.scope["session"], headers.get("authorization")
            self.caller = await workers.run(game, gateway.identify, game, session, role, authorization)
        except (Http404, Refusal):
            await self.refuse(NOT_SEATED)
        except DATABASE_FAILURES:
            await self.refuse(UNAVAILABLE)
        else:
            await self.admit()

    async def admit(self) -> None:
        group = gateway.group(self.caller.game, self.caller.role)
        if rations.teams.spend((self.caller.game, self.caller.role)) or open_sockets[group] >= MOST_SOCKETS:
            await self.refuse(TOO_MANY)
            return
        self.reporting = asyncio.Lock()
        self.groups = [group]
        open_sockets.update(self.groups)
        await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()
        self.heartbeat = asyncio.create_task(self.beat())

    async def refuse(self, code: int) -> None:
        await self.accept()  # a browser is shown the code only of a socket that opened
        await self.close(code)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None, **more: Any) -> None:
        """Orders travel over HTTP. Messages here would only queue, without limit, so the first is the last."""
        await self.close(SPOKE)

    async def changed(self, message: object) -> None:
        await self.report(even_if_same=False)

    async def beat(self) -> None:
        """Reads the database each time, which makes up for any ping that was lost."""
        while True:
            await self.report(even_if_same=True)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def report(self, *, even_if_same: bool) -> None:
        async with self.reporting:
            try:
                beat = await workers.run(self.caller.game, beats.take, self.caller, self.sent)
            except DATABASE_FAILURES as error:  # the next beat makes up for this one
                logger.warning("A socket could not read the database: %r", error)
                return
            except Exception:  # or the heartbeat would end unseen, and leave the socket open and silent
                logger.exception("A socket's message could not be made.")
                return
            if beat is None:
                await self.close(NOT_SEATED)
            elif even_if_same or beat[0] != self.sent:
                self.sent, message = beat
                await self.send(message)


class NoSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


async def _pings_arrive() -> bool:
    """Asked beforehand, because each subscription that fails leaves a queue behind in Redis's layer for good."""
    try:
        await channel_layers[DEFAULT_CHANNEL_LAYER].group_send("nobody", {"type": "changed"})
    except Exception as error:  # the layer's library is optional, and so are its errors
        logger.warning("A socket was refused, as changes cannot be passed on: %r", error)
        return False
    return True


def _from_this_site(headers: dict[str, str]) -> bool:
    """Any site can open a socket with our cookie, so a browser's Origin must be the very address that it asked for."""
    host = headers.get("host", "")
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    if "origin" not in headers:
        return "authorization" in headers
    if settings.BEHIND_TLS:  # a page on plain HTTP under our name could be anyone's
        return headers["origin"] == settings.PUBLIC_URL
    return headers["origin"] in (f"http://{host}", f"https://{host}", settings.PUBLIC_URL or None)
