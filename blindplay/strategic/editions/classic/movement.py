"""Classic: movement."""

from blindplay.engine.packs import Pack

PACK = Pack("classic.movement")
