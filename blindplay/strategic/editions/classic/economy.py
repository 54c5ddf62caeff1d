"""Classic's factories, raids and placement, with its research and victory."""

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Pack, after, before, replace
from blindplay.strategic import facilities, goals, turn
from blindplay.strategic.economy import discovery, placement, research
from blindplay.strategic.economy.placement import PlacementPlan
from blindplay.strategic.economy.siting import WAITS
from blindplay.strategic.editions.classic import victory
from blindplay.strategic.editions.classic.research import ChooseDice
from blindplay.strategic.movement.stranding import LastLandings
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.units import RESERVE, Trait, Unit


def output(table: Table, factory: Unit) -> int:
    """ED-PLACE-1"""
    printed = table.board.zones[factory.zone]
    return placement.UNLIMITED if factory.type in printed.units.get(factory.power, {}) else printed.value


def check_site(plan: PlacementPlan, unit: Unit, zone: str) -> None:
    if plan.is_plane(unit) and plan.board.is_sea(zone):
        raise plan.refuse(unit, "can be placed only on land", "ED-PLACE-3")
    if plan.has(unit, Trait.ANTI_AIR) and any(plan.has(other, Trait.ANTI_AIR) for other in plan.at(zone)):
        raise plan.refuse(unit, f"cannot go in {zone}, which already has one", "ED-AA-3")
    if any(enemy.zone == zone for enemy in (plan.start.enemies or {}).values()):  # under fog, YARD-2 applies
        raise plan.refuse(unit, f"cannot be placed in {zone}, where the enemy has ships", "ED-PLACE-2")


class LoseUnplaced(Step, tag="classic.lose_unplaced"):
    def run(self, referee: Referee, /) -> Steps:
        if left := [u for u in referee.at(RESERVE) if u.power == referee.power and not referee.has(u, WAITS)]:
            text = f"Not placed by {referee.power}, and lost: {referee.named(left)}."
            referee.game.tell(referee.team, "unplaced", text, rule="ED-PLACE-4")
        for unit in left:
            referee.destroy(unit)
        return None


PACK = Pack(
    "classic.economy",
    orders=[discovery.Develop],
    edits=[
        before("turn", placement.PlaceNewUnits, LastLandings),  # no fighter waits for a new carrier (ED-PLACE-3)
        after("turn", placement.PlaceNewUnits, LoseUnplaced),
        replace("round_end", turn.CountCities, victory.JudgeVictory),
    ],
    adds=[
        research.QUESTION.add(ChooseDice),
        facilities.HARM.add(facilities.burn_money),
        placement.OUTPUT.add(output),
        placement.CHECKS.add(check_site),
        placement.FATE.add("lost"),
        goals.GOALS.add(victory.ways_to_win),
    ],
)
