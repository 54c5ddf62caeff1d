"""A battle as both sides are shown it (KNOW-4)."""

import copy

from blindplay.strategic.position import Account, Battle, Side, SideAccount
from blindplay.strategic.referee import Referee


def account(referee: Referee, battle: Battle, outcome: str | None = None) -> Account:
    def side(each: Side) -> SideAccount:
        survivors = referee.alive(unit for unit in [*each.units, *each.withdrawn] if unit not in each.doomed)
        return SideAccount(each.team, each.began, referee.stacks(survivors))

    volleys = [copy.copy(volley) for volley in battle.volleys]
    return Account(battle.zone, battle.title, side(battle.attacker), side(battle.defender), volleys, outcome)
