"""The public facts of a game that never change, as consoles get them."""

from msgspec import Struct

from blindplay.engine.forms import Form
from blindplay.engine.packs import Slot
from blindplay.strategic.drawing import Drawing
from blindplay.strategic.goals import Goal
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


class Lesson(Struct, frozen=True):
    """A card of the first-turn guide, shown in its phases or while the team waits. With neither, it opens the guide."""

    title: str
    text: str
    rule: str
    phases: tuple[str, ...] = ()
    waiting: bool = False


LESSONS = Slot[Lesson]("lessons of the first-turn guide")


class Facts(Struct):
    name: str
    drawing: str | Drawing | None
    teams: dict[str, str]
    powers: tuple[Power, ...]
    zones: dict[str, ZoneFacts]
    canals: tuple[Canal, ...]
    unit_types: list[UnitType]
    technologies: list[Technology]
    phases: list[str]
    goals: list[Goal]
    fog: bool
    lasting_damage: bool
    """Factories keep the damage of a raid."""
    settings: list[SettingFacts]
    forms: list[Form]
    guide: list[Lesson]
    dice: int = 6
    unsupported: tuple[str, ...] = ()
    """How play differs from the map that the scenario was imported from."""
    fixture_types: dict[str, bool] = {}
    """Those that the moderator may correct, each with whether it lies on a border."""
