"""Land mines."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.land_mines",
    switch=Switch("Land mines", "A minefield rolls against every attacking land unit, and kills it on a 1."),
)
