"""A scenario as a file that a person can read and edit."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct, structs

from blindplay.scenarios.problems import key
from blindplay.strategic.scenario import Scenario

WIDTH = 120


def write(scenario: Scenario) -> str:
    return "\n".join(_table(scenario, "")) + "\n"


def _table(struct: Struct, prefix: str) -> Iterator[str]:
    """Its plain values, and then a table for each struct that it holds."""
    tables: list[tuple[str, str, Struct]] = []
    for field in structs.fields(struct):
        value, name = getattr(struct, field.name), prefix + field.name
        members = list(value.values()) if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
        if value == (field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()):
            continue
        if isinstance(value, Struct):
            tables.append(("[{}]", name, value))
        elif members and isinstance(members[0], Struct) and isinstance(value, dict):
            tables += [("[{}]", f"{name}.{key(each)}", member) for each, member in value.items()]
        elif members and isinstance(members[0], Struct):
            tables += [("[[{}]]", name, member) for member in members]
        elif members and isinstance(members[0], dict):
            yield from (f"{field.name}.{key(each)} = {_value(member)}" for each, member in value.items())
        elif len(line := f"{field.name} = {_value(value)}") > WIDTH and isinstance(value, tuple):
            yield from (f"{field.name} = [", *(f"    {_value(member)}," for member in value), "]")
        else:
            yield line
    for brackets, name, member in tables:
        yield from ("", brackets.format(name), *_table(member, f"{name}."))


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key(name)} = {_value(each)}" for name, each in value.items()) + " }"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
