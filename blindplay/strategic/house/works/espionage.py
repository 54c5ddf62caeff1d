"""Espionage."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "fw.espionage",
    switch=Switch("Espionage", "An agent can win you a special move against the enemy's next attack."),
)
