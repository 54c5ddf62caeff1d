"""The real socket consumer, run in the test's own process so that a test can tamper with it."""

from asgiref.testing import ApplicationCommunicator
from channels.layers import get_channel_layer

from blindplay.asgi import application
from moderator.pings import group
from tests.web.routes import SOCKET

PATIENCE = 60


class Wire:
    def __init__(self, game, seat=None, **headers):
        self.game = game
        sent = [(name.encode(), value.encode()) for name, value in {"host": "testserver", **headers}.items() if value]
        query = f"seat={seat}".encode() if seat else b""
        scope = {"type": "websocket", "path": SOCKET.format(game=game), "query_string": query, "headers": sent}
        self.connection = ApplicationCommunicator(application, scope)

    async def open(self):
        """Gives the first message, or the code that it was closed with, or 403 if the handshake was refused."""
        await self.connection.send_input({"type": "websocket.connect"})
        accepted = (await self.connection.receive_output(PATIENCE))["type"] == "websocket.accept"
        return await self.hear() if accepted else 403

    async def hear(self):
        message = await self.connection.receive_output(PATIENCE)
        return message.get("text") or message["code"]

    async def drain(self, role):
        """All that has been sent. It needs the `echo` fixture, whose mark queues behind any ping."""
        await get_channel_layer().group_send(group(self.game, role), {"type": "echo"})
        heard = []
        while (message := await self.hear()) != "echo":
            heard.append(message)
        return heard

    async def close(self):
        await self.connection.send_input({"type": "websocket.disconnect", "code": 1000})
        await self.connection.wait(PATIENCE)
