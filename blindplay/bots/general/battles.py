"""After a round of battle, when the enemy's numbers are known at last: on, or back."""

from blindplay.bots.general.reckoning import Force, joined
from blindplay.bots.general.situation import Situation
from blindplay.engine.orders import Order
from blindplay.strategic.battle.account import still_fighting
from blindplay.strategic.battle.withdrawal import FightOn, PressOnPlan, Retreat
from blindplay.strategic.position import SideAccount

CERTAIN = 0.95


def press_on(plan: PressOnPlan) -> list[Order]:
    battle, question, situation = plan.start.battle, plan.question, Situation(plan)
    assert battle
    outlook = situation.reckoner.outlook(_force(battle.attacker), _force(battle.defender))
    gain = outlook.trade + outlook.takes * situation.prize(battle.zone)
    if gain < 0 and question.routes:
        return [Retreat(max(question.routes, key=lambda zone: situation.reckoner.worth(situation.force(zone))))]
    if gain < 0 and question.fly_off:
        return [Retreat()]
    settled = max(outlook.takes, outlook.win * plan.board.is_sea(battle.zone)) > CERTAIN
    return [FightOn("end" if settled else "next round")]


def _force(side: SideAccount) -> Force:
    return joined(*({stack.type: stack.count} for stack in still_fighting(side)))
