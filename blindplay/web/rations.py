"""Rationing requests, in this process's memory."""

import math
from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from time import monotonic

from django.conf import settings

MOST_CALLERS = 10_000


class Rations:
    """A caller may spend a minute's allowance at once, and gets it back evenly. A refused request costs nothing."""

    def __init__(self) -> None:
        self._left: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = Lock()

    def spend(self, caller: Hashable) -> int:
        """Returns 0, or else the seconds until this caller may ask again."""
        most: int = settings.REQUESTS_A_MINUTE
        with self._lock:
            now = monotonic()
            left, then = self._left.pop(caller, (most, now))
            left = min(most, left + (now - then) * most / 60)
            self._left[caller] = (left - 1 if left >= 1 else left, now)
            if len(self._left) > MOST_CALLERS:
                self._left.popitem(last=False)
        return 0 if left >= 1 else math.ceil((1 - left) * 60 / most)


teams = Rations()
"""By game and role."""
strangers = Rations()
"""By address. They are kept apart so that no crowd of strangers pushes a team's record out."""
