"""Zones, borders, owners, capitals and canals."""

from collections.abc import Iterator

from blindplay.engine.errors import Malformed
from blindplay.scenarios.limits import exceeded
from blindplay.scenarios.triplea.game import Game
from blindplay.strategic.scenario import LONGEST_NAME, TALLEST_STACK, Canal, Zone

FORBIDDING_FEE = 1000
"""Older maps close their neutrals by a fee that nobody can pay."""
CLASSIC_FEE = 3
NOBODY = ""
"""The owner of land and units that the file gives to no player."""


def zones(game: Game, edition: str, garrisoned: set[str]) -> dict[str, Zone]:
    """With no units yet."""
    borders = _borders(game)
    owners = {
        node["territory"]: node["owner"]
        for node in game.root.all("initialize/ownerinitialize/territoryowner")
        if game.knows(node["territory"], game.zones) and game.knows(node["owner"], (NOBODY, *game.players))
    }
    fee = game.properties.number("neutralCharge", high=2**62)
    closed = game.properties.flag("Neutrals Are Impassable") or fee >= FORBIDDING_FEE
    found = {}
    for name in game.zones:
        options, owner, around = (
            game.attached("territory", name),
            owners.get(name, NOBODY),
            tuple(sorted(borders[name])),
        )
        value = options.number("productionOnly", options.number("production"))
        output = options.number("unitProduction", options.number("production"), high=TALLEST_STACK)
        original, cities = options.text("originalOwner"), options.number("victoryCity")
        sea = name in game.seas
        if options.flag("isImpassable") or (closed and not sea and owner == NOBODY):
            found[name] = Zone(around, "impassable", owner=None if sea else owner or None)
            if owner != NOBODY and (value or cities):
                game.notes.add("Land and sea", "impassable land pays nothing and counts for no victory", name)
            if not options.is_on("isImpassable") and _may_be_overflown(game):
                game.notes.add("Movement", "planes may not fly over closed neutrals", source="Neutral Flyover Allowed")
        elif sea:
            found[name] = Zone(around, "sea")
            if value or cities:
                game.notes.add("Land and sea", "nobody holds a sea zone, so none pays or counts for victory", name)
        else:
            violable = owner == NOBODY and edition == "classic" and fee == CLASSIC_FEE and name not in garrisoned
            found[name] = Zone(
                around,
                "neutral" if violable else "land",
                value,
                owner=None if violable else owner,
                original_owner=original if original != owner and original in game.players else None,
                city=name if cities else None,
                output=min(output, TALLEST_STACK) if output != value else None,
            )
            if cities > 1:
                game.notes.add("Victory", "a territory counts as one victory city at most", name, source="victoryCity")
    if any(zone.owner == NOBODY for zone in found.values()):
        _compare_neutrals(game, fee)
    return found


def _may_be_overflown(game: Game) -> bool:
    """A forbidding fee stops only those who would take the land."""
    return game.properties.is_on("Neutral Flyover Allowed") and not game.properties.is_on("Neutrals Are Impassable")


def _borders(game: Game) -> dict[str, set[str]]:
    borders: dict[str, set[str]] = {name: set() for name in game.zones}
    for node in game.root.all("map/connection"):
        here, there = node["t1"], node["t2"]
        if game.knows(here, borders) and game.knows(there, borders) and here != there:
            borders[here].add(there)
            borders[there].add(here)
    if text := exceeded("borders", sum(map(len, borders.values())) // 2):
        raise Malformed(text)
    return borders


def _compare_neutrals(game: Game, fee: int) -> None:
    if fee:
        game.notes.add("Money", f"neutral land costs nothing to invade, and not {fee}", source="neutralCharge")
    if not game.properties.is_on("Neutral Flyover Allowed"):
        game.notes.add("Movement", "planes may fly over neutral land", source="Neutral Flyover Allowed")
    if not game.properties.is_on("Neutrals Are Blitzable"):
        game.notes.add("Movement", "units may blitz through empty neutral land", source="Neutrals Are Blitzable")


def capitals(game: Game, board: dict[str, Zone]) -> dict[str, list[str]]:
    """By player, with those that it holds first."""
    found: dict[str, list[str]] = {player: [] for player in game.players}
    for name, zone in board.items():
        player = game.attached("territory", name).text("capital")
        if player and game.knows(player, game.players):
            if zone.kind == "land":
                found[player].append(name)
            else:
                game.notes.add("Land and sea", "a capital that is not land to be fought over counts for nothing", name)
    return {player: sorted(names, key=lambda name: board[name].owner != player) for player, names in found.items()}


def canals(game: Game, board: dict[str, Zone]) -> Iterator[Canal]:
    ends: dict[str, dict[str, list[str]]] = {}
    for _, options in game.every("canal"):
        name, banks = options.text("canalName"), options.names("landTerritories")
        if game.knows(options.subject, board):
            ends.setdefault(name, {})[options.subject] = [bank for bank in banks if game.knows(bank, board)]
    all_at_once = game.properties.flag("Control All Canals Between Territories To Pass")
    joined: dict[tuple[str, str], list[Canal]] = {}
    for name, sides in ends.items():
        banks = list(dict.fromkeys(bank for listed in sides.values() for bank in listed))
        afloat = all(board[end].kind == "sea" for end in sides)
        if not (afloat and all(board[bank].kind in ("land", "neutral") for bank in banks)):
            text = "a canal that is not between seas, or whose banks nobody can hold, is open to all"
            game.notes.add("Land and sea", text, name, source="canalAttachment")
            continue
        if not (pairs := _neighbours(board, set(sides))):
            game.notes.add("Faults in the file", "a canal that joins no two neighbours is left out", name)
        for pair in pairs:
            joined.setdefault(pair, []).append(Canal(name[:LONGEST_NAME].strip() or "Canal", pair, tuple(banks)))
    for pair, ways in joined.items():
        every_bank = tuple(dict.fromkeys(bank for way in ways for bank in way.banks))
        yield from [Canal(ways[0].name, pair, every_bank)] if all_at_once else ways


def _neighbours(board: dict[str, Zone], names: set[str]) -> list[tuple[str, str]]:
    return [(here, there) for here in sorted(names) for there in board[here].borders if here < there and there in names]
