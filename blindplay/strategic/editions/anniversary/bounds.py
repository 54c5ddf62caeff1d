"""Where Chinese units may go (ANN-CHINA-5, ANN-CHINA-7)."""

from functools import lru_cache

from blindplay.strategic.movement.plan import Bounds
from blindplay.strategic.rulebook import Rulebook

CHINA = "China"
HONG_KONG = "Kwangtung"


@lru_cache(maxsize=32)
def homeland(rules: Rulebook) -> frozenset[str]:
    if CHINA not in rules.powers or not rules.powers[CHINA].led_by:  # a map's own China is a power like any other
        return frozenset(rules.board.zones)
    zones = rules.board.zones.items()
    return frozenset(name for name, zone in zones if (zone.original_owner or zone.owner) == CHINA or name == HONG_KONG)


CHINESE = Bounds(CHINA, homeland, "ANN-CHINA-5")
