"""A battle as both sides are shown it (KNOW-4)."""

import copy
from collections import Counter
from collections.abc import Iterable

from blindplay.strategic.battle.works import shelters
from blindplay.strategic.plan import ids
from blindplay.strategic.position import Account, Battle, Side, SideAccount, Stack
from blindplay.strategic.referee import Referee


def account(referee: Referee, battle: Battle, outcome: str | None = None, rule: str | None = None) -> Account:
    def side(each: Side, works: Iterable[str] = (), offshore: Iterable[Stack] = ()) -> SideAccount:
        """Nobody is shown until the line-up."""
        lined_up = dict.fromkeys([*each.units, *each.withdrawn, *works]) if each.began else {}
        survivors = referee.stacks(referee.alive(unit for unit in lined_up if unit not in each.doomed))
        return SideAccount(
            each.team, [*each.began, *offshore], survivors, referee.stacks(referee.alive(each.withdrawn))
        )

    attacker = side(battle.attacker, offshore=_sunk_offshore(referee, battle))
    defender = side(battle.defender, works=ids(shelters(referee, battle)))
    volleys = [copy.copy(volley) for volley in battle.volleys]
    return Account(battle.zone, battle.title, attacker, defender, volleys, outcome, rule)


def _sunk_offshore(referee: Referee, battle: Battle) -> list[Stack]:
    """The ships of a landing are in no line-up, and count among the attackers only once they are lost."""
    sunk: Counter[tuple[str, str]] = Counter()
    for stack in (stack for volley in battle.volleys if battle.landings for stack in volley.losses):
        if referee.rules.types[stack.type].domain == "sea":
            sunk[stack.power, stack.type] += stack.count
    return [Stack(power, name, count) for (power, name), count in sunk.items() if count]


def still_fighting(side: SideAccount) -> list[Stack]:
    gone = Counter({(stack.power, stack.type): stack.count for stack in side.withdrawn})
    stacks = (
        Stack(each.power, each.type, each.count - gone[each.power, each.type], each.damaged) for each in side.left
    )
    return [stack for stack in stacks if stack.count]
