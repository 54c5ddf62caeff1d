"""Fortresses."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.fortress",
    switch=Switch("Fortresses", "A fortress takes the first 4 hits, and fires back at 3."),
)
