"""The limit of a hex (MIN-STK-1, MIN-STK-2)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from blindplay.tactical.position import Contact
from blindplay.tactical.table import Table

MOST_IN_A_HEX = 3


def excess(table: Table, team: str, stack: Sequence[Contact]) -> list[Contact]:
    """Those of the side's units in one hex of which one must go: none, if the hex is legal (MIN-STK-1, MIN-STK-6)."""
    own = [unit for unit in stack if unit.team == team]
    if len(own) > MOST_IN_A_HEX:
        return own
    return list(filter(table.is_vehicle, own)) if sum(map(table.is_vehicle, stack)) > 1 else []


def overstacked(table: Table, team: str, others: Iterable[Contact] = ()) -> dict[str, list[Contact]]:
    """By hex, in order. `others` are the enemies that a side sees."""
    stacks: dict[str, list[Contact]] = defaultdict(list)
    for unit in [*filter(table.is_afoot, table.units.values()), *others]:
        stacks[unit.hex].append(unit)
    return {name: over for name in sorted(stacks) if (over := excess(table, team, stacks[name]))}
