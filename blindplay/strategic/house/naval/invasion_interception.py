"""Interception of landings."""

from blindplay.engine.packs import Pack, Switch, needs
from blindplay.strategic.house.naval import shared_seas

PACK = Pack(
    "nav.invasion_interception",
    switch=Switch("Interception of landings", "Ships off the coast may attack a landing before it goes ashore."),
    needs=[needs(shared_seas.PACK)],
)
