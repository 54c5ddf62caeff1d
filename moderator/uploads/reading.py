"""Reads one upload, as a process of its own: the file on standard input, and an `Outcome` on standard output."""

import io
import sys
import zlib

import msgspec

from blindplay import catalog, scenarios
from blindplay.engine.errors import Refusal
from blindplay.engine.text import decode
from blindplay.scenarios import cartography, triplea
from blindplay.strategic.scenario import Scenario


class Upload(msgspec.Struct):
    name: str
    game: str | None
    data: bytes


class Outcome(msgspec.Struct):
    """Only one of these is given."""

    packed: bytes = b""
    """The scenario, as compressed JSON."""
    games: list[str] = []
    """To choose from."""
    refusal: str = ""


def read(upload: Upload) -> Outcome:
    try:
        scenario = cartography.presentable(_scenario(upload))
    except triplea.Undecided as undecided:
        return Outcome(games=list(undecided.games))
    except Refusal as refusal:
        return Outcome(refusal=str(refusal))
    return Outcome(packed=zlib.compress(msgspec.json.encode(scenario)))


def _scenario(upload: Upload) -> Scenario:
    # Windows editors like to add an ending of their own.
    if upload.name.lower().endswith((".toml", ".txt")):
        return scenarios.parse(decode(upload.data), catalog.packs, upload.name)
    with triplea.within(io.BytesIO(upload.data), upload.name) as files:
        return triplea.convert(files, catalog.packs, upload.game)


if __name__ == "__main__":
    outcome = read(msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Upload))
    sys.stdout.buffer.write(msgspec.msgpack.encode(outcome))
