"""Revised (2004), by the tournament rules LHTR 2.0."""

from blindplay.engine.packs import Pack, Setting
from blindplay.strategic import standing
from blindplay.strategic.battle import withdrawal
from blindplay.strategic.economy import research
from blindplay.strategic.rulebook import TECHNOLOGIES, UNIT_TYPES
from blindplay.strategic.units import Change, Technology, Trait, UnitType

PACK = Pack(
    "revised",
    settings=[Setting("victory.cities", "Victory cities to win", {str(n): f"{n} cities" for n in (9, 8, 10, 12)})],
    orders=[research.Research, withdrawal.Submerge, standing.Submerging, standing.Diverting],
    adds=[
        # Name, domain, cost, attack, defence, move. Dice are rolled in this order.
        UNIT_TYPES.add(
            UnitType("infantry", "land", 3, 1, 2, 1, (Trait.LIGHT, Trait.SUPPORTED), plural="infantry"),
            UnitType("artillery", "land", 4, 2, 2, 1, (Trait.SUPPORTS,), plural="artillery"),
            UnitType("tank", "land", 5, 3, 3, 2, (Trait.BLITZES,)),
            UnitType("aa gun", "land", 5, 0, 0, 1, (Trait.ANTI_AIR,), hits=0, spelling="AA gun"),
            UnitType("factory", "land", 15, 0, 0, 0, (Trait.FACTORY,), plural="factories", hits=0),
            UnitType("fighter", "air", 10, 3, 4, 4, (Trait.CARRIER_BASED,)),
            UnitType("bomber", "air", 15, 4, 1, 6, (Trait.RAIDS,)),
            UnitType("transport", "sea", 8, 0, 1, 2, hold=2),
            UnitType("submarine", "sea", 8, 2, 2, 2, (Trait.SUBMERGES,)),
            UnitType("destroyer", "sea", 12, 3, 3, 2, (Trait.ANTI_SUB, Trait.LAYS_MINES, Trait.SWEEPS_MINES)),
            UnitType("carrier", "sea", 16, 1, 3, 2, deck=2),
            UnitType("battleship", "sea", 24, 4, 4, 2, (Trait.BOMBARDS,), hits=2),
        ),
        TECHNOLOGIES.add(
            Technology("jet fighters", 1, "Fighters defend at 5.", (Change("fighter", {"defence": 5}),)),
            Technology(
                "rockets", 2, "AA guns strike factories within 3 spaces.", (Change("aa gun", traits=(Trait.ROCKETS,)),)
            ),
            Technology(
                "super subs", 3, "Subs attack and defend at 3.", (Change("submarine", {"attack": 3, "defence": 3}),)
            ),
            Technology(
                "long range",
                4,
                "Fighters fly 6 spaces and bombers 8.",
                (Change("fighter", {"move": 6}), Change("bomber", {"move": 8})),
            ),
            Technology(
                "combined bombardment", 5, "Destroyers bombard.", (Change("destroyer", traits=(Trait.BOMBARDS,)),)
            ),
            Technology(
                "heavy bombers",
                6,
                "Bombers roll the better of two dice, and add 1 in raids.",
                (Change("bomber", {"dice": 2, "defence_dice": 2, "raid_bonus": 1}),),
            ),
        ),
    ],
)
