"""The product's settings, cut off from the data and services of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

for name in ("BLINDPLAY_URL", "BLINDPLAY_OPEN", "BLINDPLAY_SMTP", "BLINDPLAY_MAIL_FROM", "BLINDPLAY_WEBHOOKS"):
    os.environ.pop(name, None)
# tests/services.py names the servers that it started.
os.environ["DATABASE_URL"] = os.environ.get("BLINDPLAY_TEST_POSTGRESQL", "")
os.environ["REDIS_URL"] = os.environ.get("BLINDPLAY_TEST_REDIS", "")
os.environ["BLINDPLAY_RATE"] = "1000000"  # tests play faster than any team, and their servers inherit this
os.environ["BLINDPLAY_DATA"] = tempfile.mkdtemp(prefix="blindplay-tests-")
atexit.register(shutil.rmtree, os.environ["BLINDPLAY_DATA"], ignore_errors=True)

from blindplay.settings import *  # noqa: E402, F403
