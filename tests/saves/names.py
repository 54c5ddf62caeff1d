"""The names on which programs and stored games rely. Each release freezes them in its `names.txt`.

A line is a place and the names in it. A name that ends in `!` must be given: by a caller, or by stored data.
No name of a Python class or module appears, since those may change.
"""

import re
from argparse import SUPPRESS, _SubParsersAction
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Any

from django.core.management import load_command_class
from django.urls import get_resolver
from msgspec import inspect

from blindplay import catalog, cli, environment, settings
from blindplay.engine.agenda import Step
from blindplay.engine.knowledge import Record
from blindplay.engine.state import State
from blindplay.engine.view import View
from blindplay.strategic.refits import REFITS
from blindplay.strategic.rulebook import UNIT_TYPES
from blindplay.web import schema
from blindplay.web.errors import Error
from moderator.archive import Archive
from teams.beats import Counters
from tests.web.routes import routes

MESSAGES = {"error": Error, "socket": Counters}
STORED = {"export": Archive, "setup": catalog.Setup, "skirmish setup": catalog.SkirmishSetup}


class Names:
    def __init__(self):
        self.places = defaultdict(set)

    def add(self, place, names):
        self.places[place].update(names)

    def shape(self, place, kind, *, read):
        """The fields and values of a type. Only in what Blindplay reads can a field be one that must be given."""
        self._walk(place, inspect.type_info(kind), read, place, ())

    def _walk(self, place, info, read, root, within):
        if isinstance(info, inspect.StructType):
            if info.tag is not None and place != root:  # it is the same wherever it turns up
                self.add(place, [] if info.tag_field == "step" else [info.tag])
                place = f"{root} {info.tag_field}={info.tag}"
                if place in self.places:
                    return
            if info.cls not in within:
                self.add(place, (field.encode_name + "!" * (read and field.required) for field in info.fields))
                for field in info.fields:
                    self._walk(f"{place}.{field.encode_name}", field.type, read, root, (*within, info.cls))
        elif isinstance(info, inspect.LiteralType):
            self.add(place, map(str, info.values))
        elif isinstance(info, inspect.EnumType):
            self.add(place, (str(member.value) for member in info.cls))
        else:
            for part in _parts(info):
                self._walk(place, part, read, root, within)

    def text(self):
        places = sorted(self.places.items())
        return "".join(f"{place}: {', '.join(sorted(names))}".rstrip() + "\n" for place, names in places)


def _parts(info):
    """The types that a union, a list, a dictionary or an annotation holds."""
    for name in ("type", "types", "item_type", "item_types", "value_type"):
        held = getattr(info, name, ())
        yield from held if isinstance(held, tuple) else [held]


def current():
    names = Names()
    for gather in (_commands, _variables, _routes, _games):
        gather(names)
    return names.text()


def _commands(names):
    def add(place, parser):
        positions = count(1)
        for action in parser._actions:
            if action.help != SUPPRESS and action.dest != "help":
                flags = action.option_strings or [f"argument {next(positions)}"]
                names.add(place, (flag + "!" * action.required for flag in flags))
            for word, further in action.choices.items() if isinstance(action, _SubParsersAction) else ():
                add(f"{place} {word}", further)

    for name in cli.COMMANDS:
        names.add("blindplay", [name])
        add(f"blindplay {name}", load_command_class("blindplay", name).create_parser("blindplay", name))


def _variables(names):
    for module in (environment, settings):
        source = Path(module.__file__).read_text("utf-8")
        names.add("environment", re.findall(r'(?:environ\.get|switch|count)\("([A-Z_]+)"', source))


def _routes(names):
    patterns = get_resolver().url_patterns
    names.add("pages", (route for route in routes(patterns) if not route.startswith("/api/v1/games/")))
    for path, method, _, declared in schema._routes(patterns):
        names.add(path, [method.upper()])
        for part in ("query", "body", "reply"):
            if kind := getattr(declared, part):
                names.shape(f"{method.upper()} {path} {part}", kind, read=part != "reply")
    for place, kind in MESSAGES.items():
        names.shape(place, kind, read=False)


def _games(names):
    for place, kind in STORED.items():
        names.shape(place, kind, read=True)
    for name in (*catalog.SCENARIOS, *catalog.SKIRMISHES):
        scenario = catalog.scenario(name)
        rules, packs = catalog.rules(catalog.setup(scenario, {})), catalog.packs(scenario)
        family = "board" if name in catalog.SCENARIOS else "skirmish"
        for setting in catalog.settings(scenario):
            names.add(f"{name} --rules {setting.name}", setting.values)
        if family == "board":
            refitted = (kind for refit in _added(packs, REFITS) for kind in refit.types)
            names.add(f"{name} units", (kind.name for kind in (*_added(packs, UNIT_TYPES), *refitted)))
            names.add(f"{name} zones", scenario.zones)
        for order in (*rules.orders, *(order for pack in packs for order in pack.orders)):
            names.shape(f"{family} order {order.__struct_config__.tag}", order, read=True)
        for act in (*rules.interventions, *(act for pack in packs for act in pack.interventions)):
            names.shape(f"{family} intervention {act.__struct_config__.tag}", act, read=True)
        names.shape(f"{family} facts", type(rules.describe()), read=False)
        names.shape(f"{family} position", rules.picture_type, read=True)
        names.shape(f"{family} world", rules.world_type, read=True)
    names.shape("state", State[Any, Any, Any, Any], read=True)
    names.shape("view", View[Any, Any, Any, Any], read=True)
    for kind in filter(has_own_tag, saved_kinds()):
        names.shape(f"{kind.__struct_config__.tag_field} {kind.__struct_config__.tag}", kind, read=True)


def _added(packs, wanted):
    return [value for pack in packs for slot, values in pack.adds if slot == wanted for value in values]


def saved_kinds(roots=(Step, Record)):
    for child in (child for root in roots for child in root.__subclasses__()):
        if not child.__module__.startswith("tests."):
            yield child
            yield from saved_kinds([child])


def has_own_tag(kind):
    return kind.__struct_config__.tag != kind.__name__


def broken(promised, now):
    """What a program or a game of the release that `promised` would trip over."""
    present = _read(now)
    for place, old in _read(promised).items():
        if place not in present:
            yield f"{place} is gone"
            continue
        new = present[place]
        yield from (f"{place} has lost {name}" for name in old if name not in new)
        yield from (f"{place} now needs {name}" for name, needed in new.items() if needed and not old.get(name))


def _read(text):
    lines = (line.partition(":") for line in text.splitlines())
    return {
        place: {name.rstrip("!"): name.endswith("!") for name in names.strip().split(", ") if name}
        for place, _, names in lines
    }
