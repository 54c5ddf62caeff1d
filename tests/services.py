"""Runs pytest with PostgreSQL and Redis in place of SQLite and the layer in memory: `scripts/test --services`."""

import os
import signal
import subprocess
import sys
import tempfile

import pytest

from tests import servers


def main():
    with tempfile.TemporaryDirectory() as folder, servers.postgresql() as database, servers.redis(folder) as (redis, _):
        environment = {**os.environ, "BLINDPLAY_TEST_POSTGRESQL": database, "BLINDPLAY_TEST_REDIS": redis}
        return subprocess.call([sys.executable, "-m", "pytest", *(sys.argv[1:] or ["tests/web"])], env=environment)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped then too
    try:
        sys.exit(main())
    except pytest.skip.Exception as missing:
        sys.exit(missing.msg)
