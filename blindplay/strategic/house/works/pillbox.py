"""Pillboxes."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.pillbox",
    switch=Switch("Pillboxes", "A pillbox takes the first 2 hits on a territory's defenders."),
)
