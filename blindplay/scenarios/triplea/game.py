"""One game file. Whatever the importer reads is taken out of it, so that all that is left can be listed."""

import math
from collections.abc import Container
from dataclasses import dataclass, field

from blindplay.engine.errors import Malformed
from blindplay.scenarios.limits import exceeded
from blindplay.scenarios.problems import shown
from blindplay.scenarios.triplea.document import Node, spelling, tidy
from blindplay.scenarios.triplea.notes import Notes
from blindplay.scenarios.triplea.variables import Variables, uses_blank
from blindplay.strategic.scenario import LONGEST_NAME, MOST_IPCS

OLD_NAMES = {
    "isimpassible": "isimpassable",
    "occupiedterrof": "originalowner",
    "battleships repair at end of round": "units repair hits end turn",
    "units repair at end of round": "units repair hits end turn",
    "battleships repair at beginning of round": "units repair hits start turn",
    "units repair at beginning of round": "units repair hits start turn",
    "naval bombard casualties return fire restricted": "naval bombard casualties return fire",
    "sbr affects unit production": "damage from bombing done to units instead of territories",
}
OVERRIDES = {"production": ("productiononly", "unitproduction")}
"""Options that undo others given before them."""


@dataclass(slots=True)
class Option:
    name: str
    value: str
    line: int


@dataclass
class Options:
    """Of an attachment, or the game's properties. Names match in any letter case."""

    notes: Notes
    subject: str = ""
    given: dict[str, list[Option]] = field(default_factory=dict)
    taken: set[str] = field(default_factory=set)

    def add(self, option: Option) -> None:
        name = spelling(option.name)
        for earlier in OVERRIDES.get(name, ()):
            self.given.pop(earlier, None)
        self.given.setdefault(OLD_NAMES.get(name, name), []).append(option)

    def peek(self, name: str) -> str:
        return self.given[name.lower()][-1].value if name.lower() in self.given else ""

    def is_on(self, name: str) -> bool:
        return self.peek(name).lower() == "true"

    def text(self, name: str) -> str:
        self.taken.add(name.lower())
        return self.peek(name)

    def flag(self, name: str) -> bool:
        return self.text(name).lower() == "true"

    def names(self, name: str) -> list[str]:
        self.taken.add(name.lower())
        return [tidy(each) for option in self.given.get(name.lower(), ()) for each in option.value.split(":") if each]

    def number(self, name: str, default: int = 0, low: int = 0, high: int = MOST_IPCS) -> int:
        if not self.text(name):
            return default
        return whole(self.given[name.lower()][-1], self.subject, self.notes, low, high)

    def left(self) -> list[Option]:
        """Those that nothing has read, unless they only switch something off."""
        unread = (options[-1] for name, options in self.given.items() if name not in self.taken)
        return [option for option in unread if option.value.lower() not in ("false", "")]


def whole(option: Option, subject: str, notes: Notes, low: int, high: int) -> int:
    try:
        exact = float({"true": "1", "false": "0"}.get(option.value.lower(), option.value))
        number = min(max(math.floor(exact), low), high)
    except (ValueError, OverflowError):
        what = " of ".join(filter(None, [option.name, subject]))[: 2 * LONGEST_NAME]
        raise Malformed(f"Line {option.line} gives {what} as {shown(option.value)}, which is not a number.") from None
    if number != exact:
        notes.add("Set-up", f"{option.name} is rounded to a whole number from {low} to {high:,}", subject)
    return number


class Game:
    def __init__(self, root: Node) -> None:
        self.root, self.notes = root, Notes()
        self.zones = self._named("map/territory", "zones")
        self.seas = {name for name, node in self.zones.items() if node["water"].lower() == "true"}
        self.players = self._named("playerlist/player", "powers")
        self.units = self._named("unitlist/unit", "unit types")
        self.properties = Options(self.notes)
        for node in root.all("propertylist/property"):
            value = tidy("".join(node.first("value").text)) or node["value"]
            self.properties.add(Option(node["name"], value, node.line))
        self.attachments: dict[str, dict[str, dict[str, Options]]] = {}
        """By kind, such as `unit`, by what they are attached to, and by name."""
        variables = Variables(root)
        for node in root.all("attachmentlist/attachment"):
            kind = spelling(node["javaclass"].rpartition(".")[2]).removesuffix("attachment")
            given = [Option(each["name"], each["value"], each.line) for each in node.all("option")]
            for bound in variables.repeats(node):
                options = Options(self.notes, variables.fill(node["attachto"], bound))
                for option in given:
                    if not uses_blank(option.value, bound):
                        options.add(Option(option.name, variables.fill(option.value, bound), option.line))
                name = spelling(variables.fill(node["name"], bound))
                self.attachments.setdefault(kind, {}).setdefault(options.subject, {})[name] = options

    def _named(self, path: str, what: str) -> dict[str, Node]:
        nodes: dict[str, Node] = {}
        for node in self.root.all(path):
            if nodes.get(node["name"], node).attributes != node.attributes:
                self.notes.add("Faults in the file", "of two things with one name, only the last is kept", node["name"])
            nodes[node["name"]] = node
        if text := exceeded(what, len(nodes)):
            raise Malformed(text)
        for name, node in nodes.items():
            if not 0 < len(name) <= LONGEST_NAME:
                raise Malformed(f"Line {node.line} needs a name of 1 to {LONGEST_NAME} characters.")
        return nodes

    def attached(self, kind: str, subject: str) -> Options:
        """The one attachment of this kind that TripleA reads for a unit, a territory or a player."""
        named = self.attachments.get(kind, {}).get(subject, {})
        return named.get(f"{kind}attachment") or Options(self.notes, subject)

    def every(self, kind: str) -> list[tuple[str, Options]]:
        return [each for named in self.attachments.get(kind, {}).values() for each in named.items()]

    def count(self, node: Node, attribute: str, subject: str, high: int = MOST_IPCS) -> int:
        return whole(Option(attribute, node[attribute] or "0", node.line), subject, self.notes, 0, high)

    def knows(self, name: str, names: Container[str]) -> bool:
        if name not in names:
            self.notes.add("Faults in the file", "whatever uses a name that the file does not define is left out", name)
        return name in names
