"""Standing orders described as forms, so that a console can edit a pack's without knowing them."""

from typing import Any, Literal

from msgspec import Struct


class Field(Struct, frozen=True):
    name: str
    label: str
    shape: Literal["choice", "number", "ranking", "zone", "unit"]
    """`ranking` is an ordered list of choices; `zone` and `unit` may be left null, meaning "all"."""
    default: Any = None
    choices: dict[str, str] = {}
    """Values with their labels; for `unit`, the types of own unit that may be named."""


class Form(Struct, frozen=True):
    kind: str
    title: str
    help: str
    fields: list[Field]
