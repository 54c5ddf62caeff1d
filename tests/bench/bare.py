"""Our stack with no rules, seats or checks: an order loads the state, saves it again and sends three views.

`python -m tests.bench.bare FOLDER PORT PLUMBING`, where FOLDER holds `state.json`. PLUMBING is `stock` for Django's and
Channels' own handler and layer, or `ours` for those of `blindplay.web`.
"""

import sys
import zlib
from pathlib import Path
from typing import Any

from daphne.server import Server, twisted_loop  # isort: skip (it must choose Twisted's reactor first)

import msgspec
from asgiref.sync import async_to_sync
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path

from blindplay import environment
from blindplay.web import workers
from blindplay.web.handler import Handler

FOLDER, PORT, OURS = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "ours"


class Listener(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.channel_layer.group_add(self.scope["url_route"]["kwargs"]["role"], self.channel_name)
        await self.accept()

    async def view(self, message: dict[str, str]) -> None:
        await self.send(message["text"])


def order(request: HttpRequest) -> HttpResponse:
    with transaction.atomic(), connection.cursor() as cursor:
        [saved] = cursor.execute("SELECT state FROM entry ORDER BY number DESC LIMIT 1").fetchone()
        state = msgspec.json.decode(zlib.decompress(saved)) | {"orders": msgspec.json.decode(request.body)}
        save(msgspec.json.encode(state))
    views = {team: state | {"teams": {team: known}} for team, known in state["teams"].items()} | {"moderator": state}
    if OURS:
        workers.send_off(publish, views)
    else:
        async_to_sync(publish)(views)
    return JsonResponse({}, headers={"Content-Length": 2})


def save(state: bytes) -> None:
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO entry (state) VALUES (%s)", [zlib.compress(state, 1)])


async def publish(views: dict[str, Any]) -> None:
    for role, view in views.items():
        await get_channel_layer().group_send(role, {"type": "view", "text": msgspec.json.encode(view).decode()})


urlpatterns = [path("orders", order)]

if __name__ == "__main__":
    settings.configure(
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        DATABASES={"default": environment.database(FOLDER) | ({} if OURS else {"CONN_MAX_AGE": 0})},
        CHANNEL_LAYERS={
            "default": environment.channel_layer() if OURS else {"BACKEND": "channels.layers.InMemoryChannelLayer"}
        },
    )
    stock, workers.loop = get_asgi_application(), twisted_loop
    connection.cursor().execute("CREATE TABLE entry (number INTEGER PRIMARY KEY, state BLOB)")
    save((FOLDER / "state.json").read_bytes())
    sockets = URLRouter([path("<role>", Listener.as_asgi())])
    application = ProtocolTypeRouter({"http": Handler() if OURS else stock, "websocket": sockets})
    Server(application, endpoints=[f"tcp:port={PORT}:interface=127.0.0.1"]).run()
