"""Naval mines."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.naval_mines",
    switch=Switch("Naval mines", "A hidden field between two sea zones hits each enemy ship that crosses on a 1."),
)
