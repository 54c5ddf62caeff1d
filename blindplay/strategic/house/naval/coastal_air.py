"""Coastal aircraft."""

from blindplay.engine.packs import Pack, Switch, needs
from blindplay.strategic.house.naval import interception, invasion_interception

PACK = Pack(
    "nav.coastal_air",
    switch=Switch("Coastal aircraft", "Planes on the coast intercept ships, and cover their own."),
    needs=[needs(interception.PACK, invasion_interception.PACK)],
)
