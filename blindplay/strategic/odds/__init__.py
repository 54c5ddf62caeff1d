"""The chances of a battle fought to the end. Nothing here sees a game: a question brings all that it is about."""

import os

# Read when numpy is first imported. The matrices here are small, and on a busy machine more threads only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
