"""Cargo planes."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.cargo_plane",
    switch=Switch("Cargo planes", "A cargo plane flies troops up to 6 spaces, to friendly land."),
)
