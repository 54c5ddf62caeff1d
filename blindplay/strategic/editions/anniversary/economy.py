"""Anniversary's factories, war bonds and victory. Its research is an option, and so a pack of its own."""

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Pack, Setting, after
from blindplay.strategic import changes, facilities, goals
from blindplay.strategic.economy import income, placement, purchase, research
from blindplay.strategic.editions.anniversary import factories
from blindplay.strategic.editions.anniversary.units import WAR_BONDS
from blindplay.strategic.referee import Referee


class SellWarBonds(Step, tag="anniversary.sell_war_bonds"):
    def run(self, referee: Referee, /) -> Steps:
        power = referee.power
        if WAR_BONDS.name in referee.world.treasuries[power].technologies and referee.holds_capital(power):
            [ipcs] = referee.game.roll(f"{power} sells war bonds")
            referee.collect(power, ipcs, "war bonds")
            text = f"War bonds bring {power} {ipcs} IPC{'s' * (ipcs != 1)}."
            referee.game.tell(referee.team, "war_bonds", text, rule="ANN-TECH-4")
        return None


PACK = Pack(
    "anniversary.economy",
    [Setting(goals.CITIES_TO_WIN, "Victory cities to win", {str(n): f"{n} cities" for n in (15, 13, 18)})],
    [factories.Repair],
    edits=[after("turn", income.CollectIncome, SellWarBonds)],
    adds=[
        research.QUESTION.add(None),
        facilities.HARM.add(factories.wreck),
        changes.MOST_DAMAGE.add(factories.most_damage),
        placement.OUTPUT.add(factories.output),
        purchase.EXTRAS.add(factories.repairs),
        purchase.REPAIR_PRICE.add(factories.repair_price),
    ],
)
