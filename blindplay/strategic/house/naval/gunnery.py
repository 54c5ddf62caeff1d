"""Gun ships fire as artillery: first, and with no reply from their victims (NAV-GUN)."""

from collections.abc import Collection
from typing import ClassVar

from blindplay.engine.agenda import Steps
from blindplay.engine.packs import Pack, Switch, after
from blindplay.strategic.battle import fire
from blindplay.strategic.battle.sides import BattleStep, gunners
from blindplay.strategic.battle.tactics import Role
from blindplay.strategic.house.needs import CLASSIC, PRINTED_UNITS
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import TRAIT_CHANGES
from blindplay.strategic.units import Mark, Trait, UnitType


class GunneryStep(BattleStep):
    @classmethod
    def is_idle(cls, present: Collection[UnitType]) -> bool:
        return all(Trait.ARTILLERY not in kind.traits for kind in present)


class ClearTheBeach(GunneryStep, tag="nav.clear_the_beach"):
    """The victims of a bombardment are the first to go without firing."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        return [fire.RemoveCasualties()]


class ArtilleryFires(GunneryStep):
    role: ClassVar[Role]

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        guns = gunners(referee, battle, self.role)
        if battle.round == 1 and self.role == "attacker":  # NAV-ART-2
            guns = [gun for gun in guns if Mark.LANDED not in gun.marks]
        volleys = fire.volleys(referee, battle, self.role, guns, f"{self.role.capitalize()}'s guns fire")
        return [*volleys, fire.RemoveCasualties()] if guns else None


class AttackingGuns(ArtilleryFires, tag="nav.attacking_guns"):
    role = "attacker"


class DefendingGuns(ArtilleryFires, tag="nav.defending_guns"):
    role = "defender"


PACK = Pack(
    "nav.gunnery",
    switch=Switch("Gunnery", "Battleships and other gun ships fire first, and their victims never fire back."),
    needs=[CLASSIC, PRINTED_UNITS],
    edits=[
        after("battle", fire.Bombardment, ClearTheBeach),
        after("battle_round", fire.SubsStrike, AttackingGuns, DefendingGuns),
    ],
    adds=[TRAIT_CHANGES.add((Trait.BOMBARDS, Trait.ARTILLERY))],
)
