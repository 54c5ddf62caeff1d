"""Fleets."""

from blindplay.engine.packs import Need, Pack, Setting
from blindplay.strategic.house.needs import CLASSIC

FLEET = Setting(
    "nav.fleet",
    "Fleet",
    {"off": "Classic's own", "basic": "Basic", "intermediate": "Intermediate", "full": "Full"},
    "Basic adds destroyers, intermediate cruisers too, and full two cruisers and three carriers.",
)
TRANSPORTS = Setting(
    "nav.transports",
    "Transports",
    {"A": "A: 8 IPCs, armed", "B": "B: 6 IPCs, unarmed"},
    "The intermediate fleet's transport is armed, or cheaper and unarmed.",
)

PACKS = [
    Pack("nav.fleet.basic", [FLEET], when={FLEET.name: "basic"}, needs=[CLASSIC]),
    Pack("nav.fleet.intermediate", when={FLEET.name: "intermediate"}, needs=[CLASSIC]),
    Pack("nav.fleet.full", when={FLEET.name: "full"}, needs=[CLASSIC]),
    Pack(
        "nav.transports",
        [TRANSPORTS],
        when={TRANSPORTS.name: "B"},
        needs=[Need("the intermediate fleet (nav.fleet=intermediate)", ("nav.fleet.intermediate",))],
    ),
]
