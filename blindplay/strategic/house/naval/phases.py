"""Separate combats."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "nav.phases",
    switch=Switch("Separate combats", "Air, Navy and Army each move and fight in turn, at shorter range."),
)
