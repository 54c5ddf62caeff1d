"""The only list of game families, rule packs and scenarios."""

from collections.abc import Mapping
from functools import cache, lru_cache

import msgspec

from blindplay import scenarios
from blindplay.engine.errors import Malformed
from blindplay.engine.packs import Pack, Setting, possible
from blindplay.strategic import core, house, open_play
from blindplay.strategic.editions import anniversary, classic, revised
from blindplay.strategic.rules import StrategicRules
from blindplay.strategic.scenario import Scenario
from spy.rules.house import PACKS as HOUSE_UNDER_FOG
from spy.rules.pack import PACK as BLIND

EDITIONS = {"revised": [revised.PACK], "anniversary": anniversary.PACKS, "classic": classic.PACKS}
SCENARIOS = ("revised", "anniversary-1941", "anniversary-1942", "classic")


class Setup(msgspec.Struct):
    """All that is fixed when a game starts. A game keeps its own copy."""

    scenario: Scenario
    settings: dict[str, str]


def scenario(name_or_path: str) -> Scenario:
    """A bundled scenario by its name, or else a file. Never pass it a name that came over the web."""
    found = scenarios.bundled(name_or_path) if name_or_path in SCENARIOS else scenarios.read(name_or_path)
    StrategicRules(found, packs(found), {})  # some faults show only beside the edition's unit types
    return found


@cache
def titles() -> dict[str, str]:
    """The bundled scenarios, with the names that they give themselves."""
    return {name: scenarios.bundled(name).name for name in SCENARIOS}


def packs(scenario: Scenario) -> list[Pack]:
    if scenario.edition not in EDITIONS:
        raise Malformed(f"There is no edition {scenario.edition!r}. The editions are: {', '.join(EDITIONS)}.")
    return [core.pack(scenario), *EDITIONS[scenario.edition], open_play.PACK, BLIND, *house.PACKS, *HOUSE_UNDER_FOG]


def settings(scenario: Scenario) -> list[Setting]:
    """Those that a game on this board can have."""
    return [setting for pack in possible(packs(scenario)) for setting in pack.settings]


def read_switches(text: str) -> dict[str, str]:
    """Settings as the command line gives them: `a=b,c`, where a bare name means `on`."""
    pairs = (switch.partition("=") for switch in text.split(",") if switch.strip())
    return {name.strip(): value.strip() or "on" for name, _, value in pairs}


def setup(scenario: Scenario, chosen: Mapping[str, str]) -> bytes:
    """Check the settings and write every one down, so that a later default cannot change this game."""
    return msgspec.json.encode(Setup(scenario, StrategicRules(scenario, packs(scenario), chosen).settings))


@lru_cache(maxsize=32)
def rules(setup: bytes) -> StrategicRules:
    stored = msgspec.json.decode(setup, type=Setup)
    return StrategicRules(stored.scenario, packs(stored.scenario), stored.settings)
