"""Shore batteries."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.shore_battery",
    switch=Switch("Shore batteries", "A battery fires once at each ship that lands troops or bombards."),
)
