"""The only list of game families, rule packs and scenarios."""

import os
from collections.abc import Mapping
from functools import cache, lru_cache

import msgspec

from blindplay import scenarios
from blindplay.engine.errors import Malformed
from blindplay.engine.packs import Pack, Setting, possible
from blindplay.engine.text import read_text
from blindplay.scenarios import cartography
from blindplay.scenarios.limits import MOST_BYTES
from blindplay.strategic import core, custom, house, open_play
from blindplay.strategic.editions import anniversary, classic, revised
from blindplay.strategic.rules import StrategicRules
from blindplay.strategic.scenario import Scenario
from blindplay.tactical import core as skirmish
from blindplay.tactical import map_file
from blindplay.tactical.board import Map
from blindplay.tactical.rules import SkirmishRules
from spy.rules import crowds
from spy.rules.house import PACKS as HOUSE_UNDER_FOG
from spy.rules.pack import PACK as BLIND

EDITIONS = {"revised": [revised.PACK], "anniversary": anniversary.PACKS, "classic": classic.PACKS}
SCENARIOS = ("revised", "anniversary-1941", "anniversary-1942", "classic")
"""The bundled boards."""
SKIRMISHES = ("skirmish", "skirmish-river", "skirmish-bocage")
"""The bundled maps."""


class Setup(msgspec.Struct):
    """All that is fixed when a board game starts. A game keeps its own copy."""

    scenario: Scenario
    settings: dict[str, str]


class SkirmishSetup(msgspec.Struct, tag_field="family", tag="skirmish"):
    scenario: Map
    settings: dict[str, str]


class _Family(msgspec.Struct):
    family: str = "board"


def scenario(name_or_path: str) -> Scenario | Map:
    """A bundled scenario by its name, or else a file. Never pass it a name that came over the web."""
    if name_or_path in SCENARIOS:
        return scenarios.bundled(name_or_path)
    if name_or_path in SKIRMISHES:
        return map_file.bundled(name_or_path)
    if not os.path.exists(name_or_path):  # noqa: PTH110 (`Path.exists` can raise)
        names = ", ".join((*SCENARIOS, *SKIRMISHES))
        raise Malformed(f"There is no file {name_or_path}, and no such bundled scenario. Those are: {names}.")
    return parse(read_text(name_or_path, MOST_BYTES), name_or_path)


def parse(text: str, name: str = "The scenario") -> Scenario | Map:
    """The text of a file of either family."""
    if not text.strip():
        raise Malformed(f"{name} is empty.")
    return map_file.parse(text) if map_file.is_map(text) else scenarios.parse(text, packs, name)


@cache
def titles() -> dict[str, str]:
    """The bundled scenarios, with the names that they give themselves."""
    return {name: scenario(name).name for name in (*SCENARIOS, *SKIRMISHES)}


def packs(scenario: Scenario | Map) -> list[Pack]:
    if isinstance(scenario, Map):
        return skirmish.PACKS
    if scenario.edition not in EDITIONS:
        raise Malformed(f"There is no edition {scenario.edition!r}. The editions are: {', '.join(EDITIONS)}.")
    edition = custom.fit(scenario, EDITIONS[scenario.edition])
    return [
        core.pack(scenario),
        *edition,
        open_play.PACK,
        BLIND,
        *crowds.packs(scenario),
        *house.PACKS,
        *HOUSE_UNDER_FOG,
    ]


def settings(scenario: Scenario | Map) -> list[Setting]:
    """Those that a game on this board can have."""
    return [setting for pack in possible(packs(scenario)) for setting in pack.settings]


def read_switches(text: str) -> dict[str, str]:
    """Settings as the command line gives them: `a=b,c`, where a bare name means `on`."""
    pairs = (switch.partition("=") for switch in text.split(",") if switch.strip())
    return {name.strip(): value.strip() or "on" for name, _, value in pairs}


def setup(scenario: Scenario | Map, chosen: Mapping[str, str]) -> bytes:
    """Check the settings and write every one down, so that a later default cannot change this game."""
    if isinstance(scenario, Map):
        return msgspec.json.encode(SkirmishSetup(scenario, SkirmishRules(scenario, packs(scenario), chosen).settings))
    in_force = StrategicRules(scenario, packs(scenario), {**scenario.settings, **chosen}).settings
    return msgspec.json.encode(Setup(cartography.presentable(scenario), in_force))


def check(setup: bytes) -> None:
    """A set-up from elsewhere must pass the checks that a scenario file does."""
    stored = _read(setup).scenario
    if isinstance(stored, Map):
        map_file.check(stored)
    else:
        scenarios.check(stored, packs, "Its scenario")


@lru_cache(maxsize=32)
def rules(setup: bytes) -> StrategicRules | SkirmishRules:
    stored = _read(setup)
    if isinstance(stored, SkirmishSetup):
        return SkirmishRules(map_file.check(stored.scenario), packs(stored.scenario), stored.settings)
    return StrategicRules(stored.scenario, packs(stored.scenario), stored.settings)


def board_game(setup: bytes) -> StrategicRules:
    """For what only that family has."""
    found = rules(setup)
    if not isinstance(found, StrategicRules):
        raise Malformed(f"{found.map.name} is a skirmish, and this is only for the board game.")
    return found


def _read(setup: bytes) -> Setup | SkirmishSetup:
    if msgspec.json.decode(setup, type=_Family).family == "board":
        return msgspec.json.decode(setup, type=Setup)
    return msgspec.json.decode(setup, type=SkirmishSetup)
