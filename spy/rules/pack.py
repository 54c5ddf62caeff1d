"""The blind rules: where each fits into the game."""

from blindplay.engine.packs import Pack, after, append, before, replace
from blindplay.engine.stories import TOPICS
from blindplay.strategic import turn
from blindplay.strategic.battle import combat, course
from blindplay.strategic.battle.sides import UNASKED
from blindplay.strategic.economy import bids, income, placement, purchase
from blindplay.strategic.facts import LESSONS
from blindplay.strategic.movement import carrying_out, sailing, stranding
from blindplay.strategic.movement.bars import BARS
from blindplay.strategic.movement.phases import BINDING
from blindplay.strategic.movement.plan import FORCED, PROPOSERS, RISKS, WARNINGS
from blindplay.strategic.open_play import FOG
from blindplay.strategic.rulebook import TRAIT_CHANGES, UNIT_TYPES
from blindplay.strategic.units import Trait
from spy.rules import feints, forgery, meetings, opening, reports, risks, shipyard, stories, tables, window
from spy.rules.guide import GUIDE
from spy.rules.marks import BLIND_BARS
from spy.rules.missions import borders, flights, overflights, phases, searches, spies, spy_routes
from spy.rules.missions.plan import MISSION_PROPOSERS, SUGGESTERS
from spy.rules.settings import SETTINGS
from spy.rules.subs import ambush, patrol, reactions, standing

PACK = Pack(
    "blind",
    when={FOG.name: "on"},
    settings=SETTINGS,
    orders=[
        spies.Spy,
        flights.Fly,
        borders.Look,
        searches.Search,
        patrol.Report,
        meetings.Exit,
        reactions.React,
        window.Confirm,
        standing.SubOrders,
    ],
    flows={
        "spy_combat": [
            flights.TakeOff,
            searches.RunSearches,
            phases.SailFerriesAndSubs,
            spies.RunErrands,
            flights.FlySorties,
            stranding.DivertStranded,
            borders.RollLooks,
        ],
    },
    edits=[
        after("game", turn.SetUp, opening.FirstSpies),
        after("game", bids.Bids, opening.OpeningRound),
        after(
            "turn",
            purchase.PurchaseUnits,
            reports.ReportPurchase,
            phases.SpyingMovement,
            phases.SpyCombat,
            phases.SpyReporting,
        ),
        after("turn", placement.PlaceNewUnits, shipyard.ShipyardCombat),
        before("turn", income.CollectIncome, meetings.ResidentsStay),
        append("commit_begins", reactions.ForgetAnswers, window.OpenWindow, window.KeepBackNews),
        before("commit_ends", carrying_out.TakeBlitzed, window.BreakNews, window.CloseWindow),
        after("moves", carrying_out.Fly, overflights.ShowAllOverflights, patrol.ReportFromStation),
        append("leave_zone", patrol.SubsLeave),
        append("fleets_leave", reactions.DecideToFollow, reactions.Follow),
        after("enter_zone", sailing.StopAtFleet, meetings.MeetFleet, patrol.SubsEnter, ambush.SubsMeetFleet),
        append("fleets_arrive", reactions.FollowersArrive),
        append("voyages_end", patrol.EndPatrols, reactions.EndFollowing, meetings.ReportMeetings),
        before("combat", combat.FindContacts, meetings.IntrudersAttack),
        append("combat", meetings.SettleStandoffs),
        replace("sea_battle", combat.AttackFleet, ambush.FightHeldAmbush),
        before("battle", course.LineUp, ambush.SubsJoin),
        append("ships_withdrawn", meetings.ShipsWithdraw, patrol.SubsWithdraw, spies.NoteLatecomers),
        append("launch", shipyard.SubsWatchLaunch),
        append("corrected", meetings.SettleCorrected),
    ],
    interventions=[forgery.WriteReport],
    adds=[
        UNIT_TYPES.add(tables.SPY, tables.SPY_PLANE),
        TRAIT_CHANGES.add((Trait.SUBMERGES, Trait.HIDDEN)),
        UNASKED.add(lambda rules: rules.settings["blind.casualties"] == "standing"),
        purchase.REMINDERS.add(borders.REMINDER),
        purchase.WARNINGS.add(borders.warn),
        BARS.add(*BLIND_BARS),
        BINDING.add(meetings.filed_exits),
        FORCED.add(meetings.forced),
        PROPOSERS.add(patrol.propose, meetings.propose),
        WARNINGS.add(patrol.warn, meetings.warn),
        RISKS.add(risks.weigh),
        MISSION_PROPOSERS.add(spy_routes.propose, flights.propose, borders.propose, searches.propose),
        LESSONS.add(*GUIDE),
        SUGGESTERS.add(borders.suggest),
        TOPICS.add(stories.FALSE_REPORT, stories.OVER_A_SUB, feints.TRAP, feints.GHOST, feints.BLUFF, feints.UNSEEN),
        TOPICS.add(stories.LEFT_OUT, stories.SPY_THROUGH, stories.SPY_LOST, stories.PURCHASE),
    ],
)
