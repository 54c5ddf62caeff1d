"""Classic: battle."""

from blindplay.engine.packs import Pack

PACK = Pack("classic.battle")
