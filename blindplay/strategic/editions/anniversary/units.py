"""The units and technologies of Anniversary."""

from blindplay.engine.packs import Pack
from blindplay.strategic.rulebook import TECHNOLOGIES, UNIT_TYPES
from blindplay.strategic.units import Change, Technology, Trait, UnitType

DROPS = "drops paratroopers"
CARRIES = "carries infantry"
SHIPYARD_PRICES = {"submarine": 5, "transport": 6, "destroyer": 7, "cruiser": 10, "carrier": 11, "battleship": 17}

PRODUCTION = Technology("increased production", 4, "Factories on land worth 3 or more make 2 more; repairs cost half.")
WAR_BONDS = Technology("war bonds", 5, "One die of extra IPCs with each income.")

PACK = Pack(
    "anniversary",
    adds=[
        # Name, domain, cost, attack, defence, move. Dice are rolled in this order.
        UNIT_TYPES.add(
            UnitType("infantry", "land", 3, 1, 2, 1, (Trait.LIGHT, Trait.SUPPORTED), plural="infantry"),
            UnitType("artillery", "land", 4, 2, 2, 1, (Trait.SUPPORTS,), plural="artillery"),
            UnitType("tank", "land", 5, 3, 3, 2, (Trait.BLITZES,)),
            UnitType("aa gun", "land", 6, 0, 0, 1, (Trait.ANTI_AIR,), hits=0, spelling="AA gun"),
            UnitType("factory", "land", 15, 0, 0, 0, (Trait.FACTORY,), plural="factories", hits=0),
            UnitType("fighter", "air", 10, 3, 4, 4, (Trait.CARRIER_BASED,)),
            UnitType("bomber", "air", 12, 4, 1, 6, (Trait.RAIDS,)),
            UnitType("transport", "sea", 7, 0, 0, 2, (Trait.DEFENCELESS,), hold=2),
            UnitType("submarine", "sea", 6, 2, 1, 2, (Trait.SUBMERGES, Trait.EVASIVE)),
            UnitType("destroyer", "sea", 8, 2, 2, 2, (Trait.ANTI_SUB, Trait.SWEEPS_MINES)),
            UnitType("cruiser", "sea", 12, 3, 3, 2, (Trait.BOMBARDS, Trait.LAYS_MINES)),
            UnitType("carrier", "sea", 14, 1, 2, 2, deck=2),
            UnitType("battleship", "sea", 20, 4, 4, 2, (Trait.BOMBARDS,), hits=2),
        ),
        TECHNOLOGIES.add(
            Technology(
                "advanced artillery",
                1,
                "Each artillery supports two infantry.",
                (Change("artillery", {"supports": 2}),),
            ),
            Technology(
                "rockets", 2, "AA guns strike factories within 3 spaces.", (Change("aa gun", traits=(Trait.ROCKETS,)),)
            ),
            Technology("paratroopers", 3, "A bomber can drop one infantry.", (Change("bomber", traits=(DROPS,)),)),
            PRODUCTION,
            WAR_BONDS,
            Technology(
                "mechanized infantry", 6, "Each tank can take one infantry along.", (Change("tank", traits=(CARRIES,)),)
            ),
            Technology("super subs", 1, "Subs attack at 3.", (Change("submarine", {"attack": 3}),), chart=2),
            Technology("jet fighters", 2, "Fighters attack at 4.", (Change("fighter", {"attack": 4}),), chart=2),
            Technology(
                "improved shipyards",
                3,
                "Ships cost less.",
                tuple(Change(ship, {"cost": price}) for ship, price in SHIPYARD_PRICES.items()),
                chart=2,
            ),
            Technology("radar", 4, "AA guns hit on 2.", (Change("aa gun", {"flak": 2}),), chart=2),
            Technology(
                "long range",
                5,
                "Fighters fly 6 spaces and bombers 8.",
                (Change("fighter", {"move": 6}), Change("bomber", {"move": 8})),
                chart=2,
            ),
            Technology(
                "heavy bombers",
                6,
                "Bombers attack and raid with the better of two dice.",
                (Change("bomber", {"dice": 2}),),
                chart=2,
            ),
        ),
    ],
)
