"""Phase 3 takes the orders, phase 4 rolls for them, and phase 5 delivers the reports (TURN-2)."""

from blindplay.engine.agenda import Step, Steps
from blindplay.strategic.movement.phases import ChooseMoves
from blindplay.strategic.referee import Referee
from blindplay.strategic.turn import Phase
from spy.rules.missions.plan import Missions, SpyingPlan
from spy.rules.reports import good_report, reportable, unreliable_report, watch_purchase


class SpyingMovement(Phase, tag="blind.spying_movement"):
    title = SpyingPlan.title

    def begin(self, referee: Referee) -> Steps:
        return [ChooseMissions(referee.team)]


class ChooseMissions(ChooseMoves, tag="blind.choose_missions"):
    plan = SpyingPlan
    text = "Send out spies, spy planes, scouts and subs, look across borders, and have fleets search for subs."

    def resolve(self, referee: Referee, plan: SpyingPlan, /) -> Steps:
        missions = referee.game.record(Missions)
        missions.searches, missions.errands, missions.sorties = plan.searches, plan.errands, plan.sorties
        missions.looks, missions.findings = list(plan.looks), []
        referee.turn.moves = plan.moves()
        referee.pay(referee.power, plan.fees, "border looks")
        return plan.steps


class SpyCombat(Phase, tag="blind.spy_combat"):
    title = "Spy Combat"
    automatic = True

    def begin(self, referee: Referee) -> Steps:
        return referee.commit(referee.game.flow("spy_combat"))


class SailFerriesAndSubs(Step, tag="blind.sail_ferries_and_subs"):
    def run(self, referee: Referee, /) -> Steps:
        return referee.game.flow("moves")


class SpyReporting(Phase, tag="blind.spy_reporting"):
    title = "Spy Reporting"
    automatic = True

    def begin(self, referee: Referee) -> Steps:
        missions, team = referee.game.record(Missions), referee.team
        for zone, missing in missions.left_out.items():
            unreliable_report(referee, team, zone, missing)
        for findings in missions.findings:
            for zone in findings.zones:
                good_report(referee, team, zone, reportable(referee, team, zone), findings.source)
            if findings.purchase:
                watch_purchase(referee, team, findings.purchase)
        return None
