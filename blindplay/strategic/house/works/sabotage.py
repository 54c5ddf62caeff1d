"""Sabotage."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.sabotage",
    switch=Switch("Sabotage", "An agent can damage an enemy factory, pillbox or fortress."),
)
