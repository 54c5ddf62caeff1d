"""A bigger game made of copies of a recorded one, side by side: its board, a saved state and a commit's orders."""

from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Any, TypeVar

import msgspec
from msgspec import structs

from blindplay import catalog
from blindplay.engine.game import Game
from blindplay.strategic.rules import StrategicRules
from tests.bench.recording import Commit

T = TypeVar("T")

NAMING_POWERS = {"power", "purchase"}
"""Fields that are not renamed, since a power may have the name of its capital."""


class Tiling:
    def __init__(self, setup: bytes, copies: int) -> None:
        self.small, self.copies = catalog.board_game(setup), range(copies)

    def rules(self) -> StrategicRules:
        """Each copy's first sea zone borders the next copy's, so that a search can run over the whole board."""
        scenario = self.small.scenario
        strait = next(filter(self.small.board.is_sea, scenario.zones))
        zones = {}
        for copy in self.copies:
            for name, zone in scenario.zones.items():
                borders = [_named(border, copy) for border in zone.borders]
                if name == strait:
                    borders += [_named(name, other) for other in (copy - 1, copy + 1) if other in self.copies]
                zones[_named(name, copy)] = structs.replace(zone, borders=tuple(borders))
        canals = tuple(_copy(canal, scenario.zones, copy) for copy in self.copies for canal in scenario.canals)
        tiled = structs.replace(scenario, zones=zones, canals=canals)
        return StrategicRules(tiled, catalog.packs(tiled), self.small.settings)

    def commit(self, given: Commit) -> Commit:
        """Every copy has the same units, owners and sightings, and is given the same orders."""
        game = Game.load(self.small, given.before)
        world, names = game.world, {*self.small.board.zones, *game.world.units}
        world.units = self._tiled(world.units, names)
        world.owners, world.taken = self._tiled(world.owners), self._tiled(world.taken)
        for treasury in world.treasuries.values():
            treasury.ipcs *= len(self.copies)
        for known in game.state.teams.values():
            known.sightings = self._tiled(known.sightings, names)
        orders = [_copy(order, names, copy) for copy in self.copies for order in given.orders]
        return replace(given, before=game.save(), orders=orders)

    def _tiled(self, by_name: Mapping[str, T], names: Container[str] = ()) -> dict[str, T]:
        return {_named(key, copy): _copy(value, names, copy) for copy in self.copies for key, value in by_name.items()}


def _named(name: str, copy: int) -> str:
    return f"{name} #{copy}" if copy else name


def _copy(value: Any, names: Container[str], copy: int) -> Any:
    """With each of these names of zones and units changed to the copy's."""
    if isinstance(value, msgspec.Struct):
        fields = (field for field in value.__struct_fields__ if field not in NAMING_POWERS)
        return structs.replace(value, **{field: _copy(getattr(value, field), names, copy) for field in fields})
    if isinstance(value, list | tuple):
        return type(value)(_copy(each, names, copy) for each in value)
    return _named(value, copy) if value in names else value
