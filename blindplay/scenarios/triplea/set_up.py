"""The units on the board. One that our rules do not allow where it stands goes to the nearest zone that they do."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from msgspec import structs

from blindplay.engine.errors import Malformed
from blindplay.scenarios.forces import can_stand, unshipped
from blindplay.scenarios.limits import exceeded
from blindplay.scenarios.triplea.board import NOBODY
from blindplay.scenarios.triplea.game import Game
from blindplay.strategic.scenario import Zone
from blindplay.strategic.units import UnitType

Stacks = dict[str, Counter[tuple[str, str]]]
"""By zone, the counts by owner and unit."""


def stacks(game: Game) -> Stacks:
    found: Stacks = {}
    for node in game.root.all("initialize/unitinitialize/unitplacement"):
        zone, owner, unit = node["territory"], node["owner"], node["unittype"]
        if (
            game.knows(zone, game.zones)
            and game.knows(unit, game.units)
            and (count := game.count(node, "quantity", zone))
        ):
            if owner not in (NOBODY, "Neutral", *game.players):
                game.notes.add("Faults in the file", "units of a player that it does not define are neutral", owner)
            found.setdefault(zone, Counter())[owner if owner in game.players else NOBODY, unit] += count
        if {node["hitstaken"], node["unitdamage"]} - {"", "0"}:
            game.notes.add("Set-up", "no unit starts damaged", zone)
    for node in game.root.all("initialize/unitinitialize/heldunits"):
        game.notes.add("Set-up", "no power starts with units waiting to be placed", node["player"], source="heldUnits")
    if text := exceeded("units", sum(counts.total() for counts in found.values())):
        raise Malformed(text)
    if not found:
        raise Malformed("It puts no units on the board.")
    return found


def settle(
    game: Game, board: dict[str, Zone], placed: Stacks, kinds: Mapping[str, UnitType], team_of: Mapping[str, str]
) -> dict[str, Zone]:
    """The board with its units."""
    board, settled = dict(board), {name: Counter(counts) for name, counts in placed.items()}
    for name, counts in placed.items():
        zone, owners = board[name], [owner for owner, unit in counts if kinds[unit].domain != "sea"]
        if zone.kind == "impassable":
            game.notes.add("Set-up", "units on impassable land take no part", name)
        if zone.kind == "land" and owners and all(team_of[each] != team_of[zone.owner or NOBODY] for each in owners):
            game.notes.add("Set-up", "land where only an enemy's units stand starts as that enemy's", name)
            board[name] = structs.replace(zone, owner=owners[0], original_owner=zone.original_owner or zone.owner)

    @cache
    def refuge(start: str, team: str, at_sea: bool) -> str | None:
        def fits(name: str) -> bool:
            zone = board[name]
            if at_sea:
                return zone.kind == "sea"
            return zone.kind == "land" and team_of[zone.owner or NOBODY] == team

        return _nearest(board, start, fits)

    for name, counts in placed.items():
        for (owner, unit), count in _misplaced(board[name], counts, kinds, team_of).items():
            settled[name][owner, unit] -= count
            if haven := refuge(name, team_of[owner], kinds[unit].domain == "sea"):
                settled.setdefault(haven, Counter())[owner, unit] += count
                text = "units that cannot start where the map has them start in the nearest zone where they can"
                game.notes.add("Set-up", text, f"{unit} from {name} to {haven}")
            else:
                game.notes.add("Set-up", "units that can start nowhere are left out", f"{unit} in {name}")
    for name, counts in settled.items():
        units: dict[str, dict[str, int]] = {}
        for (owner, unit), count in (+counts).items():
            units.setdefault(owner, {})[unit] = count
        board[name] = structs.replace(board[name], units=units)
    return board


def _misplaced(
    zone: Zone, counts: Counter[tuple[str, str]], kinds: Mapping[str, UnitType], team_of: Mapping[str, str]
) -> Counter[tuple[str, str]]:
    wrong = Counter[tuple[str, str]]()
    for (owner, unit), count in counts.items():
        intrudes = zone.kind == "land" and team_of[owner] != team_of[zone.owner or NOBODY]
        if intrudes or not can_stand(kinds[unit], zone.kind):
            wrong[owner, unit] = count
    if zone.kind == "sea":
        wrong.update(_overboard(counts - wrong, kinds, team_of))
    return wrong


def _overboard(
    counts: Counter[tuple[str, str]], kinds: Mapping[str, UnitType], team_of: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    decks = Counter[str]()
    fleets: dict[str, list[UnitType]] = {}
    for owner, unit in counts.elements():
        decks[team_of[owner]] += kinds[unit].deck
        fleets.setdefault(owner, []).append(structs.replace(kinds[unit], name=unit))
    for owner, fleet in fleets.items():
        yield from ((owner, kind.name) for kind in unshipped(fleet))
        for plane in (kind for kind in fleet if kind.domain == "air"):
            decks[team_of[owner]] -= 1
            if decks[team_of[owner]] < 0:
                yield owner, plane.name


def _nearest(board: Mapping[str, Zone], start: str, fits: Callable[[str], bool]) -> str | None:
    """An island with no border at all is as good as any, if nothing nearer fits."""
    queue, seen = [start], {start}
    for name in queue:
        if fits(name):
            return name
        queue += [other for other in board[name].borders if other not in seen]
        seen.update(board[name].borders)
    return next(filter(fits, board), None)
