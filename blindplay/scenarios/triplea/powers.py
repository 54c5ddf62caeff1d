"""The powers: each player with its team, money, capitals, prices and bounds."""

import re
from collections.abc import Iterator, Mapping

from blindplay.scenarios.cartography import colours
from blindplay.scenarios.triplea import board, market
from blindplay.scenarios.triplea.board import NOBODY
from blindplay.scenarios.triplea.game import Game
from blindplay.scenarios.triplea.sides import Sides
from blindplay.strategic.scenario import NEUTRAL, Design, Power, Zone

COLOUR = re.compile(r"^[ \t]*color\.((?:[^\s=:\\]|\\.){1,200})[ \t]*[=:][ \t]*#?([0-9a-fA-F]{6})[ \t]*$", re.M)


def nobody(game: Game) -> str:
    """The name of the power that has what the file gives to no player."""
    return next(name for n in range(1, 100) if (name := "Neutral" + f" {n}" * (n > 1)) not in game.players)


def read(
    game: Game,
    sides: Sides,
    zones: dict[str, Zone],
    designs: Mapping[str, Design],
    price_lists: Mapping[str, Mapping[str, int]],
    properties: str,
) -> Iterator[Power]:
    ipcs, capitals = market.treasuries(game), board.capitals(game, zones)
    palette = colours.spare([*sides.team_of, "Neutral"])
    palette |= {name.replace("\\", ""): f"#{colour.lower()}" for name, colour in COLOUR.findall(properties)}
    scripted = any("movementrestriction" in each.peek("playerProperty").lower() for _, each in game.every("trigger"))
    for player, team in sides.team_of.items():
        plays, prices = player in sides.phases, price_lists.get(player, {})
        yield Power(
            player,
            team,
            palette[player],
            ipcs[player] * plays,
            capital=next(iter(capitals[player]), None),
            other_capitals=tuple(capitals[player][1:]),
            idle=not plays,
            prices={unit: price for unit, price in prices.items() if price != designs[unit].cost},
            cannot_buy=tuple(unit for unit in designs if plays and unit not in prices),
            cannot_enter=() if scripted else _barred(game, player, zones),
        )
    if any(NOBODY in (zone.owner, zone.original_owner, *zone.units) for zone in zones.values()):
        yield Power(NOBODY, NEUTRAL, palette["Neutral"])


def _barred(game: Game, player: str, zones: Mapping[str, Zone]) -> tuple[str, ...]:
    options = game.attached("rules", player)
    named = set(options.peek("movementRestrictionTerritories").split(":"))
    kind = options.peek("movementRestrictionType").lower()
    if not (game.properties.is_on("Movement By Territory Restricted") and named <= zones.keys() and kind):
        return ()
    options.taken.update(("movementrestrictionterritories", "movementrestrictiontype"))
    return tuple(name for name in zones if (name in named) != (kind == "allowed"))
