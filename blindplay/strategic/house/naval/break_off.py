"""Breaking off."""

from blindplay.engine.packs import Pack, Switch, needs
from blindplay.strategic.house.naval import shared_seas

PACK = Pack(
    "nav.break_off",
    switch=Switch("Breaking off", "Either side may end a sea battle by retreating, or by breaking off and staying."),
    needs=[needs(shared_seas.PACK)],
)
