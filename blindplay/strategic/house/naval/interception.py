"""Interception."""

from blindplay.engine.packs import Pack, Switch, needs
from blindplay.strategic.house.naval import shared_seas

PACK = Pack(
    "nav.interception",
    switch=Switch("Interception", "Ships that leave an enemy fleet's zone may be fired on for one round."),
    needs=[needs(shared_seas.PACK)],
)
