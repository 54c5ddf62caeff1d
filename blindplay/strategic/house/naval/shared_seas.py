"""Shared seas."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "nav.shared_seas",
    switch=Switch("Shared seas", "Enemy fleets stop nobody, and no sea battle is compulsory."),
)
