"""The text format of maps, and the bundled ones."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import resources
from itertools import pairwise
from string import ascii_uppercase

import msgspec

from blindplay.engine.errors import Malformed
from blindplay.tactical.board import TERRAIN, Board, Hexside, Map, hexside

COLUMNS = range(5, len(ascii_uppercase) + 1)
ROWS = range(3, 27)
LETTERS = {terrain.letter for terrain in TERRAIN.values()}
KEYS = ("name", "objective", "terrain", "road", "stream", "hedge")
KEY = re.compile(r"([a-z]+?)s? ?[:=] ?(.*)", re.IGNORECASE)
MOST_LINES = 2000
MOST_CHARACTERS = 100_000
MOST_FAULTS = 30


@cache
def bundled(name: str) -> Map:
    return parse(source(name))


def source(name: str) -> str:
    """The text of a bundled map, for a user to edit."""
    return resources.files(__package__).joinpath("data", "maps", f"{name}.txt").read_text(encoding="utf-8")


def is_map(text: str) -> bool:
    """A board game's scenario is TOML, which states its format and has no keys with colons."""
    keyed = re.search(rf"(?im)^[ \t]*(?:{'|'.join(KEYS)})s?[ \t]*:", text)
    return bool(keyed and not re.search(r"(?m)^[ \t]*format[ \t]*=", text))


def parse(text: str) -> Map:
    """Refuses a map with its faults, each by its line."""
    reader = _Reader(text)
    drawn = reader.ground()
    if not reader.faults:
        drawn = reader.features(drawn)
    if reader.faults:
        raise Malformed("\n".join(reader.faults[:MOST_FAULTS]))
    return check(drawn)


def check(drawn: Map) -> Map:
    """What any map must be, whether it was read from text or stored with a game."""
    widths, letters = {len(row) for row in drawn.rows}, {letter for row in drawn.rows for letter in row}
    if len(drawn.rows) not in ROWS or len(widths) > 1 or min(widths) not in COLUMNS or not letters <= LETTERS:
        raise Malformed(
            f"A map is a rectangle of terrain, with {COLUMNS[0]} to {COLUMNS[-1]} columns "
            f"and {ROWS[0]} to {ROWS[-1]} rows."
        )
    board = Board(drawn)
    if drawn.objective not in board:
        raise Malformed(f"The objective, {drawn.objective!r}, is not on the map.")
    for one, other in (*drawn.roads, *drawn.streams, *drawn.hedges):
        if one not in board or not board.side_towards(one, other):
            raise Malformed(f"The hexes {one!r} and {other!r} are not neighbours on the map.")
    for edge, west in (("west", True), ("east", False)):
        if not any(board.terrain[name].vehicle_cost for name in board.home(west=west)):
            raise Malformed(f"The {edge} edge has no ground on which an army could deploy.")
    return drawn


class _Reader:
    def __init__(self, text: str) -> None:
        self.faults: list[str] = []
        self.lines: dict[str, list[tuple[int, str]]] = {key: [] for key in KEYS}
        """By key. A line that has none continues the key before it."""
        lines = text.split("\n")
        if len(lines) > MOST_LINES or len(text) > MOST_CHARACTERS:
            raise Malformed(f"A map has at most {MOST_LINES:,} lines, and {MOST_CHARACTERS:,} characters.")
        key = None
        for number, raw in enumerate(lines, start=1):
            line = " ".join(re.split(r"(?:^|\s)#(?!\d)", raw)[0].split())
            if keyed := KEY.fullmatch(line):
                key, line = keyed[1].lower(), keyed[2]
                if key not in KEYS:
                    self.fault(number, f"{key[:40]!r} is not one of {', '.join(KEYS)}")
            elif line and key is None:
                self.fault(number, f"a map begins with a key and a colon; the keys are {', '.join(KEYS)}")
            if line and key in KEYS:
                self.lines[key].append((number, line))

    def fault(self, number: int, what: str) -> None:
        self.faults.append(f"Line {number}: {what}.")

    def ground(self) -> Map:
        rows: list[str] = []
        for number, line in self.lines["terrain"]:
            # Editors turn three stops into an ellipsis. The numbers of rows and the letters of columns are a guide.
            row = re.sub(r"^\d+|[ ,;|]", "", line.upper().replace("…", "..."))
            if not rows and ascii_uppercase.startswith(row):
                continue
            if strange := [letter for letter in row if letter not in LETTERS]:
                legend = ", ".join(f"{terrain.letter} {name}" for name, terrain in TERRAIN.items())
                self.fault(number, f"hex {row.index(strange[0]) + 1} is {strange[0]!r}; the terrains are {legend}")
            if rows and len(row) != len(rows[0]):
                self.fault(number, f"this row has {len(row)} hexes, and the first has {len(rows[0])}")
            rows.append(row)
        if not rows:
            self.faults.append("The map has no rows of hexes. They follow a line that says `terrain:`.")
        name = self._only("name") or "Skirmish"
        if len(name) > 80 or not name.isprintable():
            self.fault(self.lines["name"][0][0], "a name is at most 80 printable characters")
        drawn = Map(name, tuple(rows), "A1")
        return drawn if self.faults else check(drawn)

    def features(self, drawn: Map) -> Map:
        board = Board(drawn)
        centre = f"{ascii_uppercase[board.columns // 2]}{board.rows // 2 + 1}"
        objective = self._only("objective").upper() or centre
        if objective not in board:
            self.fault(self.lines["objective"][0][0], f"there is no hex {objective[:40]!r}")
        roads, streams, hedges = (tuple(sorted({*self._hexsides(board, key)})) for key in ("road", "stream", "hedge"))
        return msgspec.structs.replace(drawn, objective=objective, roads=roads, streams=streams, hedges=hedges)

    def _only(self, key: str) -> str:
        for number, _ in self.lines[key][1:]:
            self.fault(number, f"the map has its {key} already")
        return next((line for _, line in self.lines[key]), "")

    def _hexsides(self, board: Board, key: str) -> Iterator[Hexside]:
        """A road's line is one run of hexes. The others list pairs."""
        for number, line in self.lines[key]:
            names = re.findall(r"\w+", line.upper())
            if unknown := [name for name in names if name not in board]:
                self.fault(number, f"there is no hex {unknown[0][:40]!r}")
            elif len(names) < 2 or (key != "road" and len(names) % 2):
                self.fault(number, "a road is a run of hexes, as A7 B7 C7, and a stream or hedge has pairs, as C3/C4")
            else:
                for one, other in pairwise(names) if key == "road" else zip(names[::2], names[1::2], strict=True):
                    if not board.side_towards(one, other):
                        beside = ", ".join(board.neighbours[one].values())
                        self.fault(number, f"{other} is not next to {one}, whose neighbours are {beside}")
                    yield hexside(one, other)
