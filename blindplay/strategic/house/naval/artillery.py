"""Artillery."""

from blindplay.engine.packs import Pack, Switch, needs
from blindplay.strategic.house.naval import gunnery, targets

PACK = Pack(
    "nav.artillery",
    switch=Switch("Artillery", "Artillery replaces the AA gun, fires first and can sink a landing's ships."),
    needs=[needs(gunnery.PACK), needs(targets.PACK)],
)
