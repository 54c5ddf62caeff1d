"""Picked targets."""

from blindplay.engine.packs import Pack, Switch
from blindplay.strategic.house.needs import CLASSIC

PACK = Pack(
    "nav.targets",
    switch=Switch("Picked targets", "A gun, a plane or a large ship that rolls 1 picks its victim."),
    needs=[CLASSIC],
)
