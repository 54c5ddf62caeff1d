"""A map's files as users have them: the downloaded zip, its folder, or one game file. Nothing is ever unpacked."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from blindplay.engine.errors import Malformed
from blindplay.engine.text import decode

MOST_ZIP_BYTES = 500_000_000
MOST_UNPACKED_BYTES = 2_000_000_000
MOST_FILE_BYTES = 16_000_000
MOST_READ_BYTES = 100_000_000
MOST_FILES = 50_000
DEEPEST_FOLDER = 16
MOST_INDEX_BYTES = 300 * MOST_FILES

DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)
Opener = Callable[[], IO[bytes]]


class MapFiles:
    def __init__(self, name: str, files: Mapping[PurePosixPath, Opener]) -> None:
        self.name = name
        self._files = {path: opener for path, opener in sorted(files.items()) if not _is_litter(path)}
        self._read = 0

    def xml(self) -> list[PurePosixPath]:
        """The files that may be games: those in a folder called `games`, if there are any."""
        found = [path for path in self._files if path.suffix.lower() == ".xml"]
        return [path for path in found if "games" in map(str.lower, path.parts)] or found

    def read(self, path: PurePosixPath, start: int | None = None) -> bytes:
        """All of a file, or only so many bytes of its start."""
        try:
            with self._files[path]() as file:
                data = file.read(start or MOST_FILE_BYTES + 1)
        except DAMAGE as error:
            raise Malformed(f"{path} cannot be read: {error}.") from error
        self._read += len(data)
        if len(data) > MOST_FILE_BYTES:
            raise Malformed(f"{path} is larger than the limit of {MOST_FILE_BYTES:,} bytes for one file.")
        if self._read > MOST_READ_BYTES:
            raise Malformed(f"The files of {self.name} are larger than the limit of {MOST_READ_BYTES:,} bytes in all.")
        return data

    def text(self, name: str, game: PurePosixPath) -> str | None:
        """The file of this name, such as `polygons.txt`, that lies nearest to a game's."""
        found = [path for path in self._files if path.name.lower() == name]
        if not found:
            return None
        nearest = max(found, key=lambda path: (len(set(path.parents) & set(game.parents)), -len(path.parts)))
        return decode(self.read(nearest))


@contextmanager
def at(path: str | Path) -> Iterator[MapFiles]:
    """A game file that lies in its map's `games` folder has the map's drawing too."""
    path = Path(path)
    try:
        if path.is_dir():
            yield MapFiles(str(path), dict(_walk(path)))
            return
        with path.open("rb") as file:
            home = path.resolve().parent
            if home.name.lower() == "games" and not _is_zip(file, path.name):
                beside = {name: opener for name, opener in _inside(home.parent, home.parent) if name.suffix != ".xml"}
                yield MapFiles(str(path), beside | {_as_game(path.name): _opener(path)})
            else:
                with within(file, str(path)) as files:
                    yield files
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from error


@contextmanager
def within(file: IO[bytes], name: str) -> Iterator[MapFiles]:
    """An open zip or game file, such as an upload. The name serves only in messages."""
    if not _is_zip(file, name):
        yield MapFiles(name, {_as_game(name): partial(_borrowed, file)})
        return
    if file.seek(0, os.SEEK_END) > MOST_ZIP_BYTES:
        raise Malformed(f"{name} is larger than the limit of {MOST_ZIP_BYTES:,} bytes.")
    try:
        archive = zipfile.ZipFile(_Rationed(file, name))
    except DAMAGE as error:
        raise Malformed(f"{name} is not a whole zip file: {error}. Download it again.") from error
    with archive:
        yield MapFiles(name, dict(_members(archive, name)))


class _Rationed:
    """`zipfile` reads an archive's whole index before its length can be asked for."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self._name = file, name
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > max(MOST_INDEX_BYTES, MOST_FILE_BYTES + 1):
            raise _too_many(self._name)
        return self._file.read(size)


def _members(archive: zipfile.ZipFile, name: str) -> Iterator[tuple[PurePosixPath, Opener]]:
    members = archive.infolist()
    if len(members) > MOST_FILES:
        raise _too_many(name)
    if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
        raise Malformed(f"Unpacked, {name} is larger than the limit of {MOST_UNPACKED_BYTES:,} bytes.")
    for member in members:
        if member.filename == "/":  # some services begin a zip with an entry for its own root
            continue
        path = PurePosixPath(member.filename.replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:", member.filename):
            raise Malformed(f"{name} holds a path that leaves its folder: {member.filename[:200]!r}.")
        if len(path.parts) > DEEPEST_FOLDER:
            raise _too_deep(name)
        if not member.filename.endswith(("/", "\\")):
            yield path, partial(_unpack, archive, member)


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise Malformed(f"{member.filename} is locked with a password. Unpack the zip, and use its folder.")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack without a bound
        raise Malformed(f"{member.filename} is packed in an unusual way. Unpack the zip, and use its folder.")
    return archive.open(member)


def _walk(root: Path) -> Iterator[tuple[PurePosixPath, Opener]]:
    seen = 0
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if not name.startswith(".")]
        if (seen := seen + len(folders) + len(names)) > MOST_FILES:
            raise _too_many(str(root))
        if len(Path(folder).relative_to(root).parts) >= DEEPEST_FOLDER:
            raise _too_deep(str(root))
        yield from _inside(root, Path(folder))


def _inside(root: Path, folder: Path) -> Iterator[tuple[PurePosixPath, Opener]]:
    """Links are not followed, since they could lead anywhere."""
    for entry in os.scandir(folder):
        if entry.is_file(follow_symlinks=False):
            path = Path(entry.path)
            yield PurePosixPath(path.relative_to(root).as_posix()), _opener(path)


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


def _is_zip(file: IO[bytes], name: str) -> bool:
    file.seek(0)
    return file.read(2) == b"PK" or name.lower().endswith(".zip")


def _as_game(name: str) -> PurePosixPath:
    stem = PurePosixPath(name.replace("\\", "/")).stem.lstrip(".")
    return PurePosixPath(f"{stem or 'game'}.xml")


def _borrowed(file: IO[bytes]) -> IO[bytes]:
    file.seek(0)
    return io.BytesIO(file.read(MOST_FILE_BYTES + 1))


def _is_litter(path: PurePosixPath) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts)


def _too_many(name: str) -> Malformed:
    return Malformed(f"{name} holds more than the limit of {MOST_FILES:,} files.")


def _too_deep(name: str) -> Malformed:
    return Malformed(f"{name} has folders nested deeper than the limit of {DEEPEST_FOLDER}.")
