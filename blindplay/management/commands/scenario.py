import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from blindplay import catalog, scenarios
from blindplay.management import base, files
from blindplay.scenarios import problems, triplea
from blindplay.scenarios.limits import MOST_BYTES
from blindplay.strategic.scenario import Scenario
from blindplay.tactical.board import Board, Map

ACTIONS = {
    "list": "name the bundled scenarios",
    "check": "list every problem of a file",
    "show": "print the zones and the set-up",
    "import": "turn a TripleA map into a scenario file",
}

Report = tuple[object, list[str]]
"""For programs, and for people."""


class Command(base.Command):
    help = "List the bundled scenarios, check a scenario file, show a set-up, or import a TripleA map."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        for name, text in ACTIONS.items():
            action = actions.add_parser(name, help=text)
            base.add_json_argument(action)
            if name == "import":
                action.add_argument("path", help="the map's zip, its folder, or one game's XML")
                action.add_argument("--game", help="the name of the game or of its file, if the map has several")
                action.add_argument("--out", required=True, help="the scenario file to make")
            elif name != "list":
                action.add_argument("scenario", help="a name from `scenario list`, or a file")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        try:
            data, lines = _run(action, options)
        except scenarios.Faulty as faulty:
            if options["json"] and action == "check":
                self.print_json({"problems": list(map(_fields, faulty.problems))})
            raise
        if options["json"]:
            self.print_json(data)
        else:
            self.stdout.write("\n".join(lines))


def _run(action: str, options: dict[str, Any]) -> Report:
    if action == "list":
        found = {name: catalog.scenario(name) for name in catalog.titles()}
        listing = [{"id": name, "name": one.name} for name, one in found.items()]
        return {"scenarios": listing}, [f"{name:<20}{_summary(one)}" for name, one in found.items()]
    if action == "import":
        return _import(options["path"], options["game"], options["out"])
    scenario = catalog.scenario(options["scenario"])
    zones = _zones(scenario)
    if action == "check":
        data = {"name": scenario.name, "zones": len(zones), "problems": []}
        return data, [f"{_summary(scenario)}. No faults found."]
    return {"zones": zones}, [line for zone in zones for line in _describe(zone)]


def _import(path: str, game: str | None, out: str) -> Report:
    try:
        with triplea.at(path) as found:
            scenario = triplea.convert(found, catalog.packs, game)
    except triplea.Undecided as undecided:
        raise CommandError(f"{undecided} Give it with --game.") from undecided
    body = scenarios.write(scenario).encode()
    _clear(Path(out))
    with files.new(out) as made:
        made.write_bytes(_heading(body) + body)
    lines = [f"Wrote {out}. {_summary(scenario)}, played by the rules of {scenario.edition.capitalize()}."]
    lines += ["Play differs from the map in these ways:"] * bool(scenario.unsupported)
    return {"unsupported": scenario.unsupported}, lines + [f"- {note}" for note in scenario.unsupported]


def _heading(body: bytes) -> bytes:
    return b"# Imported from a TripleA map. docs/scenarios.md describes this format. (%08x)\n" % zlib.crc32(body)


def _clear(out: Path) -> None:
    """An empty file, or an earlier import that nobody has edited, may be replaced."""
    with suppress(OSError):
        if out.is_file() and out.stat().st_size <= MOST_BYTES:
            heading, newline, body = out.read_bytes().partition(b"\n")
            if heading + newline in (b"", _heading(body)):
                out.unlink()


def _fields(problem: problems.Problem) -> dict[str, object]:
    place = problems.dotted(problem.place)
    return {"line": problem.line, "place": place, "text": problem.text, "suggestion": problem.suggestion}


def _summary(scenario: Scenario | Map) -> str:
    if isinstance(scenario, Map):
        return f"{scenario.name}: a skirmish on {len(scenario.rows[0])} by {len(scenario.rows)} hexes"
    return f"{scenario.name}: {len(scenario.powers)} powers, {len(scenario.zones)} zones"


def _zones(scenario: Scenario | Map) -> list[dict[str, Any]]:
    if isinstance(scenario, Map):
        board, bare = Board(scenario), {"value": 0, "owner": None, "units": ()}
        return [
            {"name": name, "kind": board.ground[name], "borders": list(board.neighbours[name].values()), **bare}
            for name in board.axial
        ]
    return [
        {
            "name": name,
            "kind": zone.kind,
            "value": zone.value,
            "owner": zone.owner,
            "borders": zone.borders,
            "units": [
                {"power": power, "type": kind, "count": count}
                for power, counts in zone.units.items()
                for kind, count in counts.items()
            ],
        }
        for name, zone in scenario.zones.items()
    ]


def _describe(zone: dict[str, Any]) -> list[str]:
    held = f", {zone['owner']}, value {zone['value']}" if zone["owner"] else ""
    lines = [f"{zone['name']} ({zone['kind']}{held})", f"  borders: {', '.join(zone['borders'])}"]
    return lines + [f"  {unit['power']}: {unit['count']} {unit['type']}" for unit in zone["units"]]
