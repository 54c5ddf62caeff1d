"""Double bridging."""

from blindplay.engine.packs import Pack, Switch

PACK = Pack(
    "nav.double_bridging",
    switch=Switch("Double bridging", "A transport that stays in its zone ferries two loads across it."),
)
