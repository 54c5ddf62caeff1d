"""Where a house rule meets the blind rules. Each of these packs is in force only when both are."""

from spy.rules.house import fire, phases, seas, supply

PACKS = [*phases.PACKS, *seas.PACKS, *fire.PACKS, *supply.PACKS]
