"""The end of a turn: income, and new technology coming into use."""

from blindplay.engine.agenda import Steps
from blindplay.strategic.referee import Referee
from blindplay.strategic.turn import Phase


class CollectIncome(Phase, tag="collect_income"):
    title = "Collect Income"
    automatic = True

    def begin(self, referee: Referee) -> Steps:
        power = referee.power
        if referee.holds_capital(power):  # CORE-INC-1
            referee.collect(power, referee.income(power), "income")
        treasury = referee.world.treasuries[power]
        if treasury.developed:  # REV-LHTR-1
            treasury.technologies, treasury.developed = (*treasury.technologies, treasury.developed), None
        return None
