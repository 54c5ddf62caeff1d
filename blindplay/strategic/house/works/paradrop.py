"""Paradrops."""

from blindplay.engine.packs import Pack, Switch, needs
from blindplay.strategic.house.works import cargo_plane

PACK = Pack(
    "fw.paradrop",
    switch=Switch("Paradrops", "Cargo planes drop infantry into an attack."),
    needs=[needs(cargo_plane.PACK)],
)
