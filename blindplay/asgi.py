"""The ASGI application: Django for HTTP, and one WebSocket."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import SessionMiddlewareStack
from django.core.asgi import get_asgi_application
from django.urls import path, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "blindplay.settings")
http = get_asgi_application()

from teams.socket import NoSocket, SeatSocket  # noqa: E402 (models can be imported only now)

sockets = URLRouter([path("ws/games/<slug:game>/", SeatSocket.as_asgi()), re_path("", NoSocket.as_asgi())])  # type: ignore[arg-type, list-item]
application = ProtocolTypeRouter({"http": http, "websocket": SessionMiddlewareStack(sockets)})
