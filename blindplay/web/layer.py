"""The channel layer of a server that has no Redis."""

from time import monotonic

from channels.layers import InMemoryChannelLayer


class LocalLayer(InMemoryChannelLayer):
    """Channels looks through every socket for expired messages each time one is sent or received."""

    _swept = 0.0

    def _clean_expired(self) -> None:
        if monotonic() > self._swept + self.expiry:
            self._swept = monotonic()
            super()._clean_expired()  # type: ignore[misc]
