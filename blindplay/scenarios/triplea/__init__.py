"""Importing the maps of TripleA. docs/triplea.md says what is supported."""

import re
from pathlib import PurePosixPath

from blindplay import scenarios
from blindplay.engine.errors import Malformed
from blindplay.scenarios import cartography
from blindplay.scenarios.forces import Packs
from blindplay.scenarios.problems import nearest, shown
from blindplay.scenarios.triplea import conversion, document
from blindplay.scenarios.triplea.files import MapFiles, at, within
from blindplay.scenarios.triplea.game import Game
from blindplay.strategic.scenario import LONGEST_NAME, Scenario

__all__ = ["MapFiles", "Undecided", "at", "convert", "games", "within"]

MOST_GAMES = 200
OPENING_BYTES = 100_000
"""A game's name is looked for in so much of its file."""
INDEX_ENTRY = re.compile(r"""\b(game|file)_name: *("[^"\n]*"|'[^'\n]*'|[^,}\n]*)""")


class Undecided(Malformed):
    def __init__(self, text: str, games: list[str]) -> None:
        super().__init__(f"{text} Name one of: {'; '.join(games)}.")
        self.games = games


def games(files: MapFiles) -> dict[str, PurePosixPath]:
    """By the names that they give themselves."""
    paths = files.xml()
    if len(paths) > MOST_GAMES:
        raise Malformed(f"{files.name} holds more than the limit of {MOST_GAMES} game files.")
    found: dict[str, PurePosixPath] = {}
    titles = _titles(files.text("map.yml", paths[0]) or "") if paths else {}
    for path in paths:
        root = document.opening(files.read(path, OPENING_BYTES))
        if root.tag == "game" if root else len(paths) == 1 or "games" in path.parts:
            own = root and root.first("info")["name"]
            name = (own or titles.get(path.name) or document.tidy(path.stem) or "Game")[:LONGEST_NAME].strip()
            found[f"{name} ({document.tidy(str(path))})" if name in found else name] = path
    if not found:
        raise Malformed(
            f"{files.name} holds no TripleA game. Give a map's zip or folder, or an XML from its games folder."
        )
    return found


def _titles(index: str) -> dict[str, str]:
    """By file, the names that `map.yml` gives to games, which are those that TripleA shows."""
    values: dict[str, list[str]] = {"game": [], "file": []}
    for key, value in INDEX_ENTRY.findall(index[:OPENING_BYTES]):
        values[key].append(document.tidy(value.strip().strip("'\"")))
    return {PurePosixPath(file).name: title for file, title in zip(values["file"], values["game"], strict=False)}


def convert(files: MapFiles, packs: Packs, game: str | None = None) -> Scenario:
    """`game` is the name of a game or of its file, and is needed if the map has several."""
    name, path = _chosen(files, game)
    root = document.parse(files.read(path), path.name)
    properties = files.text("map.properties", path) or ""
    try:
        scenario = conversion.convert(Game(root), name, properties, packs)
    except Malformed as refusal:
        raise Malformed(f"{path.name} cannot be imported. {refusal}") from refusal
    scenarios.check(scenario, packs, f"{path.name} cannot be imported. As a scenario, it")
    if scenario.drawing is None and (polygons := files.text("polygons.txt", path)):
        return cartography.traced(scenario, polygons, files.text("centers.txt", path) or "", properties)
    return scenario


def _chosen(files: MapFiles, wanted: str | None) -> tuple[str, PurePosixPath]:
    found = games(files)
    if wanted is None:
        if len(found) > 1:
            raise Undecided(f"{files.name} holds {len(found)} games.", list(found))
        return next(iter(found.items()))
    if wanted in found:
        return wanted, found[wanted]
    titles = _titles(files.text("map.yml", next(iter(found.values()))) or "")
    for name, path in found.items():
        if _plain(wanted) in map(_plain, (name, path.name, path.stem, titles.get(path.name, name))):
            return name, path
    meant = nearest(wanted, found)
    raise Undecided(
        f"{files.name} has no game {shown(wanted)}." + f" Did you mean {meant!r}?" * bool(meant), list(found)
    )


def _plain(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())
