from typing import Any

from django.core.management import CommandParser

from blindplay import catalog
from blindplay.management import base
from blindplay.strategic.scenario import Scenario

ACTIONS = {"list": "name the bundled scenarios", "check": "look for faults", "show": "print the zones and the set-up"}


class Command(base.Command):
    help = "List the bundled scenarios, check a scenario file, or show a set-up."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        for name, text in ACTIONS.items():
            action = actions.add_parser(name, help=text)
            base.add_json_argument(action)
            if name != "list":
                action.add_argument("scenario", help="a name from `scenario list`, or a file")

    def handle(self, *args: Any, action: str, scenario: str = "", **options: Any) -> None:
        if action == "list":
            found = {name: catalog.scenario(name) for name in catalog.SCENARIOS}
            data: object = {"scenarios": [{"id": name, "name": one.name} for name, one in found.items()]}
            lines = [f"{name:<20}{_summary(one)}" for name, one in found.items()]
        elif action == "check":
            one = catalog.scenario(scenario)
            data, lines = {"name": one.name, "zones": len(one.zones)}, [f"{_summary(one)}. No faults found."]
        else:
            zones = _zones(catalog.scenario(scenario))
            data, lines = {"zones": zones}, [line for zone in zones for line in _describe(zone)]
        if options["json"]:
            self.print_json(data)
        else:
            self.stdout.write("\n".join(lines))


def _summary(scenario: Scenario) -> str:
    return f"{scenario.name}: {len(scenario.powers)} powers, {len(scenario.zones)} zones"


def _zones(scenario: Scenario) -> list[dict[str, Any]]:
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
