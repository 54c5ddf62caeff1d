"""Field works, after Dijitz's House Rules."""

from blindplay.strategic.house.works import (
    cargo_plane,
    espionage,
    fortress,
    land_mines,
    lend_lease,
    naval_mines,
    paradrop,
    pillbox,
    sabotage,
    shore_battery,
    upgrades,
)

PACKS = [
    lend_lease.PACK,
    pillbox.PACK,
    fortress.PACK,
    upgrades.PACK,
    shore_battery.PACK,
    cargo_plane.PACK,
    paradrop.PACK,
    land_mines.PACK,
    naval_mines.PACK,
    espionage.PACK,
    sabotage.PACK,
]
