"""Anniversary: movement."""

from blindplay.engine.packs import Pack

PACK = Pack("anniversary.movement")
