"""Slow work goes to a child process, since a thread would slow every game on the server, and could not be stopped."""

import os
import sys


def command(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]


def environment() -> dict[str, str]:
    """The child finds the code where the server did, and keeps to one core."""
    return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
