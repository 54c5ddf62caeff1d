"""Fitting parsed data to the format, with a problem for every value that does not fit and not only the first."""

import re
from typing import Any

import msgspec
from msgspec import inspect

from blindplay.scenarios.problems import MOST_PROBLEMS, Place, Problem, choose, nearest, shown
from blindplay.strategic.scenario import Scenario

UNFIT: Any = object()
STAND_INS: dict[type[inspect.Type], Any] = {inspect.StrType: "", inspect.IntType: 1, inspect.DictType: {}}


class Fitter:
    """What it makes of faulty data serves only to look for further problems."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.spoilt: set[Place] = set()
        """Where values were dropped or made up, so that nothing more should be said of them."""

    def scenario(self, data: dict[str, Any]) -> Scenario:
        try:
            return msgspec.convert(data, Scenario)
        except msgspec.ValidationError as error:
            found: Scenario = self._fit(data, inspect.type_info(Scenario), ())
            if not self.problems:
                self._fault((), f"{error}.", "See docs/scenarios.md.")
            return found

    def _fault(self, place: Place, text: str, suggestion: str) -> Any:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(Problem(place, text, suggestion))
        self.spoilt.add(place)
        return UNFIT

    def _fit(self, value: Any, kind: inspect.Type, place: Place) -> Any:
        match kind, value:
            case inspect.UnionType(includes_none=True), None:
                return None
            case inspect.UnionType(types=[usual, *others]), _:
                tables = (each for each in others if isinstance(each, inspect.StructType) and isinstance(value, dict))
                return self._fit(value, next(tables, usual), place)
            case inspect.StructType() as struct, dict():
                return self._struct(value, struct, place)
            case inspect.DictType(key_type=keys, value_type=values), dict():
                named = ((name, each) for name, each in value.items() if self._fit(name, keys, (*place, name)) is name)
                pairs = ((name, self._fit(each, values, (*place, name))) for name, each in named)
                return {name: each for name, each in pairs if each is not UNFIT}
            case inspect.VarTupleType(item_type=item) | inspect.ListType(item_type=item), list():
                return self._items(value, [item] * len(value), place)
            case inspect.TupleType(item_types=items), list() if len(value) == len(items):
                return self._items(value, list(items), place)
        if _is_plain_fit(value, kind):
            return value
        if len(self.problems) >= MOST_PROBLEMS:
            return UNFIT
        if isinstance(kind, inspect.LiteralType):  # the rest of its table means nothing without it
            self.spoilt.add(place[:-1])
            return self._fault(place, f"It cannot be {shown(value)}.", choose(str(value), list(map(str, kind.values))))
        return self._fault(place, f"It cannot be {shown(value)}.", f"Write {_wanted(kind)}.")

    def _items(self, values: list[Any], kinds: list[inspect.Type], place: Place) -> Any:
        """All or none, since dropping one would renumber the rest."""
        items = [self._fit(each, kinds[index], (*place, index)) for index, each in enumerate(values)]
        if any(each is UNFIT for each in items):
            self.spoilt.add(place)
            return UNFIT
        return tuple(items)

    def _struct(self, table: dict[str, Any], kind: inspect.StructType, place: Place) -> Any:
        fields = {field.name: field for field in kind.fields}
        given = {name: name for name in table if name in fields}
        for name in table:
            if name not in fields and len(self.problems) < MOST_PROBLEMS:
                self._fault((*place, name), f"There is no key {shown(name)} here.", _advice(name, fields, place))
                given.setdefault(nearest(name, fields) or "", name)
        values = {}
        for name, field in fields.items():
            value = self._fit(table[given[name]], field.type, (*place, given[name])) if name in given else UNFIT
            if name not in given and field.required:
                self._fault((*place, name), "It is missing.", f"Add {name}, as {_wanted(field.type)}.")
            if value is not UNFIT:
                values[name] = value
            elif field.required:
                self.spoilt.add((*place, name))
                values[name] = STAND_INS.get(type(field.type), ())
                if isinstance(field.type, inspect.LiteralType):
                    self.spoilt.add(place)
                    values[name] = field.type.values[0]
        return kind.cls(**values)


def _advice(name: str, fields: dict[str, inspect.Field], place: Place) -> str:
    if place and name in Scenario.__struct_fields__:
        return "Move it above the first line in [brackets], since a key belongs to the table before it."
    return choose(name, fields)


def _is_plain_fit(value: Any, kind: inspect.Type) -> bool:
    match kind:
        case inspect.StrType(min_length=least, max_length=most, pattern=pattern) if type(value) is str:
            return (least or 0) <= len(value) <= (most or len(value)) and bool(re.search(pattern or "", value))
        case inspect.IntType(ge=low, le=high) if type(value) is int:
            return (low is None or value >= low) and (high is None or value <= high)
        case inspect.FloatType(ge=low, le=high) if type(value) in (int, float):
            return (low is None or value >= low) and (high is None or value <= high)
        case inspect.LiteralType(values=values):
            return value in values
    return isinstance(kind, inspect.BoolType) and isinstance(value, bool)


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.StrType(pattern=str(pattern)):
            return 'a colour, such as "#b86b59"' if pattern.startswith("^#") else f"text of the form {pattern}"
        case inspect.StrType(max_length=int(most)):
            return f"text in quotes, of 1 to {most} characters"
        case inspect.IntType(ge=int(low), le=int(high)):
            return f"a whole number from {low} to {high:,}, without quotes"
        case inspect.LiteralType(values=values):
            return f"one of {', '.join(map(repr, values))}"
        case inspect.TupleType(item_types=items):
            return f"a list of {len(items)} in [brackets]"
        case inspect.VarTupleType(item_type=inspect.StructType()):
            return "a list of tables, each under a heading in [[double brackets]]"
    words = {
        inspect.StrType: "text in quotes",
        inspect.IntType: "a whole number",
        inspect.FloatType: "a number",
        inspect.BoolType: "true or false",
        inspect.VarTupleType: "a list in [brackets]",
        inspect.ListType: "a list in [brackets]",
    }
    return words.get(type(kind), "a table, as in { key = value }")
