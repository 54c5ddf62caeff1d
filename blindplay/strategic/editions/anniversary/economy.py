"""Anniversary: economy."""

from blindplay.engine.packs import Pack, Setting

PACK = Pack(
    "anniversary.economy",
    [Setting("victory.cities", "Victory cities to win", {str(n): f"{n} cities" for n in (15, 13, 18)})],
)
