"""The public facts of a game that never change, as consoles get them."""

from msgspec import Struct

from blindplay.engine.forms import Form
from blindplay.strategic.scenario import Canal, Power
from blindplay.strategic.units import Technology, UnitType


class ZoneFacts(Struct):
    kind: str
    value: int
    city: str | None
    borders: tuple[str, ...]


class SettingFacts(Struct):
    name: str
    label: str
    value: str
    meaning: str


class Facts(Struct):
    name: str
    drawing: str | None
    teams: dict[str, str]
    powers: tuple[Power, ...]
    zones: dict[str, ZoneFacts]
    canals: tuple[Canal, ...]
    unit_types: list[UnitType]
    technologies: list[Technology]
    phases: list[str]
    cities_to_win: int
    settings: list[SettingFacts]
    forms: list[Form]
