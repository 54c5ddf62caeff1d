"""The rules that all editions share, as the first pack of every game: its flows are the turn itself."""

from blindplay.engine.orders import Order
from blindplay.engine.packs import Flow, Pack
from blindplay.strategic import corrections, standing, turn
from blindplay.strategic.battle import casualties, combat, course, fire, raids, withdrawal
from blindplay.strategic.economy import bids, income, placement, purchase, research
from blindplay.strategic.movement import carrying_out, orders, phases, proposing, sailing, stranding
from blindplay.strategic.movement.bars import BARS, CORE_BARS
from blindplay.strategic.movement.plan import PROPOSERS
from blindplay.strategic.scenario import Scenario

FLOWS: dict[str, Flow] = {
    "game": [turn.SetUp, turn.EditPosition, turn.ShowSetUp, bids.Bids, turn.PlayRound],
    "turn": [
        research.DevelopWeapons,
        purchase.PurchaseUnits,
        phases.CombatMovement,
        combat.Combat,
        phases.NonCombatMovement,
        withdrawal.Surface,
        placement.PlaceNewUnits,
        stranding.LastLandings,
        income.CollectIncome,
    ],
    "round_end": [turn.CountCities],
    "purchase_begins": [],
    "commit_begins": [],
    "commit_ends": [carrying_out.TakeBlitzed],
    "moves": [carrying_out.MarkUnits, carrying_out.March, carrying_out.Fly, sailing.Sail, sailing.Disembark],
    # One leg of sailing: each fleet leaves, all have left, each enters, all have entered.
    "leave_zone": [],
    "interception": [],
    "fleets_leave": [],
    "enter_zone": [sailing.StopAtFleet],
    "fleets_arrive": [],
    "voyages_end": [],
    "combat": [
        raids.FlakOnTheWay,
        raids.Raids,
        raids.ReportFlak,
        combat.FindContacts,
        combat.NextBattle,
        stranding.DivertStranded,
    ],
    "sea_battle": [combat.AttackFleet],
    "battle": [course.LineUp, fire.AntiAircraft, fire.Bombardment, course.NextRound],
    "battle_round": [
        fire.SubsStrike,
        fire.AttackerFires,
        fire.DefenderFires,
        fire.RemoveCasualties,
        withdrawal.AttackerDecides,
        withdrawal.DefenderSubmerges,
    ],
    # Decisions that change no odds.
    "after_round": [],
    # Ships have left a battle for one zone, outside any voyage; `ships` are one team's.
    "ships_withdrawn": [],
    "launch": [],
    "corrected": [],
}

ORDERS: list[type[Order]] = [
    bids.Keep,
    purchase.Buy,
    orders.Move,
    orders.Load,
    orders.Unload,
    orders.Attack,
    orders.Raid,
    orders.Rocket,
    combat.Fight,
    casualties.Lose,
    withdrawal.FightOn,
    withdrawal.Retreat,
    placement.Place,
    standing.Losses,
]


def pack(scenario: Scenario) -> Pack:
    settings = [bids.setting(team, name) for team, name in scenario.teams.items()]
    return Pack(
        "core",
        [*settings, turn.EditPosition.setting],
        ORDERS,
        FLOWS,
        adds=[PROPOSERS.add(proposing.propose), BARS.add(*CORE_BARS), turn.LAPSING.add(*turn.CORE_LAPSING)],
        interventions=[corrections.Correct, corrections.Begin],
    )
