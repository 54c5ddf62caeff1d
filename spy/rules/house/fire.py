"""Under fog."""

from blindplay.engine.packs import Pack

PACKS: list[Pack] = []
