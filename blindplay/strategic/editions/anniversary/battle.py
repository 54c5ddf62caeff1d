"""Anniversary: battle."""

from blindplay.engine.packs import Pack

PACK = Pack("anniversary.battle")
