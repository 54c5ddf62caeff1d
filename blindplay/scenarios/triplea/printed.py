"""Recognising our own boards and the editions' own units, which then play under our names and in full."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import combinations_with_replacement

from msgspec.structs import replace

from blindplay import scenarios
from blindplay.scenarios.forces import TRAITS
from blindplay.strategic.custom import unit_type
from blindplay.strategic.scenario import Canal, Scenario, Zone
from blindplay.strategic.units import Trait, UnitType

SPELLINGS = {
    "Anglo Egypt": "Anglo-Egypt",
    "Antartic": "Antarctic",
    "Carribean": "Caribbean",
    "Columbia": "Colombia",
    "Kwantung": "Kwangtung",
    "Mediteranean": "Mediterranean",
    "Philipine": "Philippine",
    "Rio De Oro": "Rio de Oro",
    "Rio del Oro": "Rio de Oro",
}
POWERS = {
    "Americans": "United States",
    "British": "United Kingdom",
    "Chinese": "China",
    "Germans": "Germany",
    "Italians": "Italy",
    "Japanese": "Japan",
    "Russians": "Soviet Union",
}


def zone_name(name: str) -> str:
    name = re.sub(r"^(\d+) Sea Zone$", r"Sea Zone \1", name)
    return re.sub("|".join(SPELLINGS), lambda word: SPELLINGS[word[0]], name)


def board_of(scenario: Scenario) -> Scenario | None:
    """The bundled scenario with the same zones and powers."""
    zones, powers = (
        sorted(map(zone_name, scenario.zones)),
        sorted(POWERS.get(each.name, "") for each in scenario.powers),
    )
    boards = (scenarios.bundled(path.stem) for path in sorted(scenarios.BOARDS.glob("*.toml")))
    alike = (each for each in boards if sorted(each.zones) == zones)
    return next((each for each in alike if sorted(power.name for power in each.powers) == powers), None)


def dressed_as(scenario: Scenario, board: Scenario) -> Scenario:
    """With its names, colours and drawing. All that bears on play stays as the map has it."""
    scenario = renamed(scenario, zone=zone_name, power=POWERS.__getitem__)
    colours = {power.name: power.colour for power in board.powers}
    canals = {(canal.name, frozenset(canal.between), frozenset(canal.banks)): canal for canal in scenario.canals}
    ours = [
        each for each in board.canals if canals.pop((each.name, frozenset(each.between), frozenset(each.banks)), None)
    ]
    return replace(
        scenario,
        drawing=board.drawing,
        powers=tuple(replace(power, colour=colours[power.name]) for power in scenario.powers),
        zones={name: _dressed(scenario.zones[name], zone, name) for name, zone in board.zones.items()},
        canals=(*ours, *canals.values()),
    )


def _dressed(zone: Zone, ours: Zone, name: str) -> Zone:
    borders = ours.borders if set(ours.borders) == set(zone.borders) else zone.borders
    return replace(zone, borders=borders, city=zone.city and (ours.city or name))


def renamed(
    scenario: Scenario,
    zone: Callable[[str], str] = str,
    power: Callable[[str], str] = str,
    unit: Callable[[str], str] = str,
) -> Scenario:
    def zones(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(zone, names))

    def each_zone(old: Zone) -> Zone:
        return replace(
            old,
            borders=tuple(sorted(zones(old.borders))),
            owner=None if old.owner is None else power(old.owner),
            original_owner=None if old.original_owner is None else power(old.original_owner),
            units={power(owner): {unit(name): n for name, n in counts.items()} for owner, counts in old.units.items()},
        )

    powers = (
        replace(
            old,
            name=power(old.name),
            capital=old.capital and zone(old.capital),
            other_capitals=zones(old.other_capitals),
            prices={unit(name): price for name, price in old.prices.items()},
            cannot_buy=tuple(map(unit, old.cannot_buy)),
            cannot_enter=zones(old.cannot_enter),
        )
        for old in scenario.powers
    )
    return replace(
        scenario,
        powers=tuple(powers),
        zones={zone(name): each_zone(old) for name, old in scenario.zones.items()},
        canals=tuple(
            Canal(old.name, (zone(old.between[0]), zone(old.between[1])), zones(old.banks)) for old in scenario.canals
        ),
        unit_types={unit(name): design for name, design in scenario.unit_types.items()},
    )


def with_edition_units(scenario: Scenario, edition: Mapping[str, UnitType], mixed_loads: bool) -> Scenario:
    """Unchanged, unless its types differ from the edition's in nothing but their prices."""
    own = {name: unit_type(name, design) for name, design in scenario.unit_types.items()}
    if scenario.dice != 6 or any(design.output is not None for design in scenario.unit_types.values()):
        return scenario
    moot = set() if any(Trait.SUPPORTS in kind.traits for kind in own.values()) else {Trait.SUPPORTED}
    if not all(name in edition and _essence(kind, moot) == _essence(edition[name], moot) for name, kind in own.items()):
        return scenario
    if not _load_alike(own, edition, mixed_loads):
        return scenario
    powers = []
    for power in scenario.powers:
        prices = {name: power.prices.get(name, kind.cost) for name, kind in own.items() if name not in power.cannot_buy}
        lacking = tuple(name for name in edition if name not in prices and power.has_turn)
        prices = {name: price for name, price in prices.items() if price != edition[name].cost and power.has_turn}
        powers.append(replace(power, prices=prices, cannot_buy=lacking))
    return replace(scenario, unit_types={}, powers=tuple(powers))


def _essence(kind: UnitType, moot: set[Trait]) -> tuple[object, ...]:
    traits = {trait for trait in kind.traits if trait in TRAITS} - moot
    stats = (kind.attack, kind.defence, kind.move, kind.hits, kind.shots, kind.flak, kind.supports, kind.deck)
    return kind.domain, stats, traits, bool(kind.hold), kind.limit


def _load_alike(own: Mapping[str, UnitType], edition: Mapping[str, UnitType], mixed_loads: bool) -> bool:
    troops = [name for name, kind in own.items() if kind.domain == "land" and kind.move]
    loads = [load for count in (1, 2, 3) for load in combinations_with_replacement(troops, count)]
    for ship in (name for name, kind in own.items() if kind.hold):
        for load in loads:
            sizes, heavy = (
                [own[name].size for name in load],
                sum(Trait.LIGHT not in edition[name].traits for name in load),
            )
            printed = len(load) <= edition[ship].hold and heavy <= (mixed_loads or len(load) == 1)
            if printed != (all(sizes) and sum(sizes) <= own[ship].hold):
                return False
    return True
