"""The product's settings, cut off from the data and services of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

for name in ("DATABASE_URL", "REDIS_URL", "BLINDPLAY_URL", "BLINDPLAY_OPEN"):
    os.environ.pop(name, None)
os.environ["BLINDPLAY_DATA"] = tempfile.mkdtemp(prefix="blindplay-tests-")
atexit.register(shutil.rmtree, os.environ["BLINDPLAY_DATA"], ignore_errors=True)

from blindplay.settings import *  # noqa: E402, F403
