"""Lend-lease."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.lend_lease",
    switch=Switch("Lend-lease", "Turn IPCs into crates, and ship them to a teammate."),
)
