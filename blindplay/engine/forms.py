"""Standing orders described as forms, so that a console can edit a pack's without knowing them."""

from typing import Any, Literal

from msgspec import Struct


class Field(Struct, frozen=True):
    name: str
    label: str
    shape: Literal["choice", "number", "ranking", "counts", "zone", "unit", "power"]
    """`ranking` is an ordered list of choices, and `counts` a number for each. `zone` and `unit` may be left null."""
    default: Any = None
    choices: dict[str, str] = {}
    """Values with their labels; for `unit`, the types of own unit that may be named."""
    blank: str = ""
    """What it means to leave this empty, if not "all"."""


class Form(Struct, frozen=True):
    kind: str
    title: str
    help: str
    fields: list[Field]
