"""Keeping the log short while a service is down."""

import logging
from time import monotonic


class OnceAMinute(logging.Filter):
    """One line a minute from each logger. A line for every lost ping would also record when each order was given."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if monotonic() < self._quiet_until.get(record.name, 0):
            return False
        self._quiet_until[record.name] = monotonic() + 60
        if record.exc_info:
            record.msg, record.args, record.exc_info = f"{record.getMessage()}: {record.exc_info[1]!r}", (), None
        return True
