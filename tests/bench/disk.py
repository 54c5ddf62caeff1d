"""What a long game adds to the database, with its indexes."""

from collections import deque

from django.db import connection

from blindplay.management.base import migrate
from tests.bench import staging
from tests.bench.recording import Recording
from tests.bench.rows import Row

ROUNDS, MOST_MB = 20, 20


def measure(recording: Recording, quick: bool) -> list[Row]:
    commits = recording.of_rounds(0, ROUNDS)
    migrate()
    before = _bytes_in_use()
    deque(staging.replay(recording, len(commits)), maxlen=0)
    size = (_bytes_in_use() - before) / 1e6
    found = f"{size:.1f} MB, for {len(commits)} commits"
    return [Row(f"a {commits[-1].round}-round game on disk", f"under {MOST_MB} MB", found, size < MOST_MB)]


def _bytes_in_use() -> int:
    with connection.cursor() as cursor:
        size, pages, free = (
            cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_size", "page_count", "freelist_count")
        )
    return size * (pages - free)
