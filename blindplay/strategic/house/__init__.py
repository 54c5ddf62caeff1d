"""House rules: each is a pack behind a switch."""

from blindplay.strategic.house import naval, works

SETS = {"Naval realism": naval.PACKS, "Field works": works.PACKS}
PACKS = [pack for packs in SETS.values() for pack in packs]
