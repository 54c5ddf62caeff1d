"""Writing a file or a folder that is either there in full, or not there."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError


@contextmanager
def new(name: str) -> Iterator[Path]:
    """Yields a path to make, which is then made private, flushed to the disk and given this name."""
    target = Path(name)
    try:
        if os.path.lexists(target):
            raise CommandError(f"{target} exists already. Choose a new name.")
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as scratch:
            made = Path(scratch, target.name)
            yield made
            _settle(made)
            made.rename(target)
    except OSError as error:
        raise CommandError(f"Cannot write {target}: {error.strerror}.") from error


def _settle(path: Path) -> None:
    if path.is_dir():
        path.chmod(0o700)
        for child in path.iterdir():
            _settle(child)
    else:
        path.chmod(0o600)
        with path.open("r+b") as file:
            os.fsync(file.fileno())
