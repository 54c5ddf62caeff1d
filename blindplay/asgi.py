"""The ASGI application: Django for HTTP, and one WebSocket."""

import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import SessionMiddlewareStack
from django.urls import path, re_path

from blindplay.web.handler import Handler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "blindplay.settings")
django.setup(set_prefix=False)

from teams.socket import NoSocket, SeatSocket  # noqa: E402 (models can be imported only now)

sockets = URLRouter([path("ws/games/<slug:game>/", SeatSocket.as_asgi()), re_path("", NoSocket.as_asgi())])  # type: ignore[arg-type, list-item]
application = ProtocolTypeRouter({"http": Handler(), "websocket": SessionMiddlewareStack(sockets)})
