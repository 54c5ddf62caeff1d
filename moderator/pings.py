"""Nudging a role's sockets to look again. A ping carries nothing, and a lost one costs only a heartbeat."""

import asyncio
import logging
from functools import partial

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.db import transaction

from blindplay.web import workers

PATIENCE_SECONDS = 2

logger = logging.getLogger(__name__)


def group(game: str, role: str) -> str:
    return f"{game}.{role}"


def ping(game: str, role: str) -> None:
    """Sent once the present transaction has committed, from whatever thread."""
    transaction.on_commit(partial(workers.send_off, _send, group(game, role)))


async def _send(name: str) -> None:
    layer = channel_layers[DEFAULT_CHANNEL_LAYER]
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await layer.group_send(name, {"type": "changed"})
    except Exception as error:  # the change is saved, so its request must not fail now
        logger.warning("Sockets were not told of a change: %r", error)
