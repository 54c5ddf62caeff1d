"""A battle as both sides are shown it (KNOW-4)."""

import copy
from collections import Counter

from blindplay.strategic.position import Account, Battle, Side, SideAccount, Stack
from blindplay.strategic.referee import Referee


def account(referee: Referee, battle: Battle, outcome: str | None = None, rule: str | None = None) -> Account:
    def side(each: Side) -> SideAccount:
        survivors = referee.alive(unit for unit in [*each.units, *each.withdrawn] if unit not in each.doomed)
        withdrawn = referee.alive(each.withdrawn)
        return SideAccount(each.team, each.began, referee.stacks(survivors), referee.stacks(withdrawn))

    volleys = [copy.copy(volley) for volley in battle.volleys]
    return Account(battle.zone, battle.title, side(battle.attacker), side(battle.defender), volleys, outcome, rule)


def still_fighting(side: SideAccount) -> list[Stack]:
    gone = Counter({(stack.power, stack.type): stack.count for stack in side.withdrawn})
    stacks = (
        Stack(each.power, each.type, each.count - gone[each.power, each.type], each.damaged) for each in side.left
    )
    return [stack for stack in stacks if stack.count]
