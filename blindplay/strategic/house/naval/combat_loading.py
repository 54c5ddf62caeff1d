"""Combat loading."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "nav.combat_loading",
    switch=Switch("Combat loading", "In a landing a transport carries one infantry, and a tank needs two transports."),
)
