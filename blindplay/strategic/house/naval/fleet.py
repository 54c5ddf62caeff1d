"""Three larger navies for Classic (NAV-FLT). Submarines and battleships stay as they are."""

from functools import partial

from blindplay.engine.packs import Need, Pack, Setting
from blindplay.strategic.house.needs import CLASSIC, PRINTED_UNITS
from blindplay.strategic.refits import REFITS, Refit
from blindplay.strategic.units import Trait, UnitType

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


def ship(name: str, cost: int, attack: int, defence: int, *traits: str, deck: int = 0, counts_as: str = "") -> UnitType:
    return UnitType(name, "sea", cost, attack, defence, 2, traits, deck=deck, counts_as=counts_as)


# No escort is `ANTI_SUB`: it hunts subs under the blind rules (NAV-FOG-6), and denies them nothing in battle.
escort = partial(ship, counts_as="destroyer")
gun_ship = partial(ship, counts_as="battleship")

ARMED_TRANSPORT = UnitType("transport", "sea", 8, 1, 1, 2, (Trait.ATTACKS_EMPTY,), hold=2)
UNARMED_TRANSPORT = UnitType("transport", "sea", 6, 0, 0, 2, hold=2)

BASIC = (ARMED_TRANSPORT, escort("destroyer", 12, 2, 2, Trait.SWEEPS_MINES, Trait.LAYS_MINES))
INTERMEDIATE = (
    ARMED_TRANSPORT,
    escort("destroyer", 8, 2, 2, Trait.SWEEPS_MINES),
    gun_ship("cruiser", 16, 3, 3, Trait.BOMBARDS, Trait.LAYS_MINES),
)
FULL = (
    UNARMED_TRANSPORT,
    escort("destroyer", 6, 1, 1, Trait.SWEEPS_MINES),
    escort("light cruiser", 12, 2, 2, Trait.LAYS_MINES),
    gun_ship("heavy cruiser", 18, 3, 3, Trait.BOMBARDS, Trait.LAYS_MINES),
    ship("escort carrier", 12, 0, 1, deck=1),
    ship("regular carrier", 16, 0, 2, deck=2),
    ship("large carrier", 20, 0, 3, deck=3),
)


def fleet(name: str, ships: tuple[UnitType, ...], **heirs: str) -> Pack:
    return Pack(
        f"{FLEET.name}.{name}",
        [FLEET] if ships is BASIC else [],
        when={FLEET.name: name},
        needs=[CLASSIC, PRINTED_UNITS],
        adds=[REFITS.add(Refit(ships, before="carrier", heirs=heirs))],
    )


PACKS = [
    fleet("basic", BASIC),
    fleet("intermediate", INTERMEDIATE),
    fleet("full", FULL, carrier="regular carrier"),
    Pack(
        "nav.transports",
        [TRANSPORTS],
        when={TRANSPORTS.name: "B"},
        needs=[Need("the intermediate fleet (nav.fleet=intermediate)", ("nav.fleet.intermediate",))],
        adds=[REFITS.add(Refit((UNARMED_TRANSPORT,), before="carrier"))],
    ),
]
