"""The Anniversary edition (2008), with its errata: a pack for each part of the game."""

from blindplay.strategic.editions.anniversary import battle, china, economy, movement, objectives, research, units

PACKS = [units.PACK, battle.PACK, movement.PACK, economy.PACK, research.PACK, objectives.PACK, china.PACK]
