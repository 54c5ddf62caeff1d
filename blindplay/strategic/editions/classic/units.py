"""The units and technologies of Classic."""

from blindplay.engine.packs import Pack
from blindplay.strategic.rulebook import DISCOUNTS, TECHNOLOGIES, UNIT_TYPES
from blindplay.strategic.units import Change, Technology, Trait, UnitType

# Name, domain, cost, attack, defence, move. Dice are rolled in this order.
UNITS = (
    UnitType("infantry", "land", 3, 1, 2, 1, (Trait.LIGHT,), plural="infantry"),
    UnitType("tank", "land", 5, 3, 2, 2, (Trait.BLITZES,)),
    UnitType("aa gun", "land", 5, 0, 0, 1, (Trait.ANTI_AIR,), hits=0, spelling="AA gun"),
    UnitType("factory", "land", 15, 0, 0, 0, (Trait.FACTORY,), plural="factories", hits=0),
    UnitType("fighter", "air", 12, 3, 4, 4, (Trait.CARRIER_BASED,)),
    UnitType("bomber", "air", 15, 4, 1, 6, (Trait.RAIDS,)),
    UnitType("transport", "sea", 8, 0, 1, 2, hold=2),
    UnitType("submarine", "sea", 8, 2, 2, 2, (Trait.SUBMERGES,)),
    UnitType("carrier", "sea", 18, 1, 3, 2, deck=2),
    UnitType("battleship", "sea", 24, 4, 4, 2, (Trait.BOMBARDS,)),
)
INDUSTRY = Technology("industrial technology", 5, "Every unit costs 1 less.")

PACK = Pack(
    "classic",
    adds=[
        UNIT_TYPES.add(*UNITS),
        DISCOUNTS.add((INDUSTRY.name, 1)),
        TECHNOLOGIES.add(
            Technology("jet fighters", 1, "Fighters defend at 5.", (Change("fighter", {"defence": 5}),)),
            Technology(
                "rockets",
                2,
                "One AA gun a turn strikes a factory within 3 spaces.",
                (Change("aa gun", traits=(Trait.ROCKETS,)),),
            ),
            Technology("super subs", 3, "Subs attack at 3.", (Change("submarine", {"attack": 3}),)),
            Technology(
                "long range",
                4,
                "Fighters fly 6 spaces and bombers 8.",
                (Change("fighter", {"move": 6}), Change("bomber", {"move": 8})),
            ),
            INDUSTRY,
            Technology(
                "heavy bombers", 6, "Bombers attack and raid with three dice.", (Change("bomber", {"shots": 3}),)
            ),
        ),
    ],
)
