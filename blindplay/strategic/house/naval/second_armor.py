"""Second Armor."""

from blindplay.engine.packs import Pack, Switch, needs
from blindplay.strategic.house.naval import phases

PACK = Pack(
    "nav.second_armor",
    switch=Switch("Second Armor", "Tanks that have moved at most one space attack once more, unsupported."),
    needs=[needs(phases.PACK)],
)
