"""Classic, 2nd edition (1986): a pack for each part of the game."""

from blindplay.strategic.editions.classic import battle, economy, movement, units

PACKS = [units.PACK, battle.PACK, movement.PACK, economy.PACK]
