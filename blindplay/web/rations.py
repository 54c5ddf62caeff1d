"""Rationing requests, in this process's memory."""

import math
from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from threading import Lock
from time import monotonic, thread_time

from django.conf import settings

MOST_CALLERS = 10_000
REQUESTS_A_SECOND_OF_WORK = 100
AT_ONCE = 12
"""So many pieces of work under way hold a whole allowance between them."""


class Rations:
    """A caller may spend a minute's allowance at once, and gets it back evenly. A refused request costs nothing."""

    def __init__(self) -> None:
        self._left: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = Lock()

    def spend(self, caller: Hashable) -> int:
        """Returns 0, or else the seconds until this caller may ask again."""
        with self._lock:
            left = self._take(caller, 0)
            if left >= 1:
                self._take(caller, 1)
                return 0
        most: int = settings.REQUESTS_A_MINUTE
        return math.ceil((1 - left) * 60 / most)

    def charge(self, caller: Hashable, requests: int) -> None:
        """Into debt if need be. It takes at most a quarter of a minute's allowance, so a low one locks nobody out."""
        with self._lock:
            self._take(caller, min(requests, settings.REQUESTS_A_MINUTE / 4))

    @contextmanager
    def working(self, caller: Hashable) -> Iterator[None]:
        """Charge for processor time, into debt if need be. A deposit stops a crowd from starting before any pays."""
        deposit, start = settings.REQUESTS_A_MINUTE / AT_ONCE, thread_time()
        with self._lock:
            self._take(caller, deposit)
        try:
            yield
        finally:
            with self._lock:
                self._take(caller, (thread_time() - start) * REQUESTS_A_SECOND_OF_WORK - deposit)

    def _take(self, caller: Hashable, requests: float) -> float:
        """Returns what is left."""
        most: int = settings.REQUESTS_A_MINUTE
        now = monotonic()
        left, then = self._left.pop(caller, (most, now))
        left = min(most, left + (now - then) * most / 60) - requests
        self._left[caller] = (left, now)
        if len(self._left) > MOST_CALLERS:
            self._left.popitem(last=False)
        return left


teams = Rations()
"""By game and role."""
strangers = Rations()
"""By address. They are kept apart so that no crowd of strangers pushes a team's record out."""
