"""Breaking off: after any round at sea, either side may end the battle (NAV-BRK-1, NAV-BRK-2)."""

from collections.abc import Iterator

from blindplay.engine.agenda import Steps
from blindplay.engine.packs import Pack, Switch, append, needs
from blindplay.engine.prompts import Option
from blindplay.engine.rules import AnyView
from blindplay.strategic.battle.account import still_fighting
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.battle.withdrawal import ENDINGS, PressOn
from blindplay.strategic.house.naval import disengaging, shared_seas
from blindplay.strategic.house.naval.disengaging import SPLITS, AsOrdered, BreakOff, Decide
from blindplay.strategic.house.naval.split_retreat import FallBack, Split
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook


def endings(rules: Rulebook, view: AnyView, question: PressOn) -> Iterator[Option]:
    """The attacker decides first, with the edition's own question."""
    battle = view.position.battle
    if question.after_a_round and rules.board.is_sea(battle.zone):
        ships = sum(stack.count for stack in still_fighting(battle.attacker) if rules.types[stack.type].domain == "sea")
        if len(question.routes) > 1 and ships > 1:
            yield Split().option()
        yield BreakOff().option()
        yield AsOrdered().option()


class SidesDecide(BattleStep, tag="nav.sides_decide"):
    """In an attack that was ordered. Ambushes and shipyard fights keep their own rules."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        if not (battle.may_retreat and referee.board.is_sea(battle.zone)):
            return None
        return [Decide("attacker"), Decide("defender")] if battle.attacker.by_orders else [Decide("defender")]


PACK = Pack(
    "nav.break_off",
    switch=Switch("Breaking off", "Either side may end a sea battle by retreating, or by breaking off and staying."),
    needs=[needs(shared_seas.PACK)],
    orders=[*disengaging.ORDERS, Split, FallBack],
    edits=[append("after_round", SidesDecide)],
    adds=[ENDINGS.add(endings), SPLITS.add(Split())],
)
