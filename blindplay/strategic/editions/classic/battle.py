"""How battles are fought in Classic."""

from blindplay.engine.agenda import Steps
from blindplay.engine.packs import Pack, before, replace
from blindplay.strategic.battle import course, withdrawal
from blindplay.strategic.battle.sides import BattleStep
from blindplay.strategic.battle.tactics import TACTICS, Tactics
from blindplay.strategic.board import Board
from blindplay.strategic.editions.classic import subs
from blindplay.strategic.movement.stranding import OUT_OF_REACH
from blindplay.strategic.odds.methods import CALCULATORS, CORE
from blindplay.strategic.position import Battle
from blindplay.strategic.referee import Referee
from blindplay.strategic.table import Table
from blindplay.strategic.units import Unit


class AlliesRideIn(BattleStep, tag="classic.allies_ride_in"):
    """An ally's fighters on an attacking carrier may be taken as casualties (ED-CV-2)."""

    def fight(self, referee: Referee, battle: Battle) -> Steps:
        side = battle.attacker
        side.riders = [
            plane.id
            for ship in referee.alive(side.units)
            if referee.kind(ship).deck
            for plane in referee.cargo(ship)
            if plane.power != ship.power and referee.needs_deck(plane) and plane.id not in side.units
        ]
        side.units += side.riders
        return None


def _everybody_after_a_landing(table: Table, battle: Battle) -> list[Unit]:
    return table.alive(battle.attacker.units) if battle.landed else []


def _is_no_island(board: Board, zone: str) -> bool:
    """An island lies within one sea zone, and borders nothing else (ED-CV-1)."""
    return not board.is_land(zone) or len(board.zones[zone].borders) > 1


WITHDRAWAL = [
    replace("battle_round", withdrawal.AttackerDecides, subs.AttackerDecides),
    replace("battle_round", withdrawal.DefenderSubmerges, subs.DefenderWithdraws),
]

PACK = Pack(
    "classic.battle",
    orders=[subs.Withdraw, subs.Withdrawing],
    edits=[before("battle", course.LineUp, AlliesRideIn), *WITHDRAWAL],
    adds=[
        TACTICS.add(
            Tactics(
                strikers=("attacker",),
                volleys="by number",
                flak_by_type=False,
                bombarded_fire_back=True,
                pinned=_everybody_after_a_landing,
            )
        ),
        OUT_OF_REACH.add(_is_no_island),
        CALCULATORS.add(CORE.despite(*WITHDRAWAL)),
    ],
)
