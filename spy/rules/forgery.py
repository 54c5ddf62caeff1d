"""Reports that the moderator writes by hand. True or false, one reads exactly like the real thing."""

from collections import Counter
from typing import Annotated, Any, Literal

from msgspec import Meta

from blindplay.engine.errors import Illegal, check_name
from blindplay.engine.interventions import Intervention, Name, check_team
from blindplay.strategic.chronicle import worth
from blindplay.strategic.units import tally
from spy.rules import stories
from spy.rules.reports import banded, banded_report, reportable, unearthed


class WriteReport(Intervention, frozen=True, tag="report"):
    """`units` are counts by type, which the team gets as bands."""

    team: Name
    zone: Name
    source: Literal["spy", "spy plane", "scouts", "border look"]
    units: Annotated[dict[Name, Annotated[int, Meta(ge=0, le=999)]], Meta(max_length=100)]

    def apply(self, game: Any) -> str:
        name, referee = check_team(game, self.team), game.referee
        if self.zone not in referee.board.zones:
            raise Illegal(f"There is no zone {self.zone!r} on this board.")
        for type_name in sorted(self.units):
            check_name(type_name, referee.rules.types, "unit type")
        counts = +Counter(self.units)
        grade = "unreliable" if self.source == "border look" else "good"
        banded_report(referee, self.team, self.zone, grade, self.source, counts)
        true = tally(referee.enemies(self.zone, self.team))
        visible = tally(
            [*reportable(referee, self.team, self.zone), *unearthed(referee, self.team, self.zone, self.source)]
        )
        if banded(referee, grade, counts) not in (banded(referee, grade, true), banded(referee, grade, visible)):
            claimed, held = (referee.listed(each) or "nothing" for each in (counts, true))
            text = f"The moderator sent the {name} a report of {claimed} in {self.zone}, which held {held}."
            error = worth(referee.rules, (counts - true) + (true - counts))
            game.note(text, stories.FALSE_REPORT, self.team, self.zone, error)
        return f"Wrote the {name} a report on {self.zone}, from a {self.source}: {referee.listed(counts) or 'nothing'}."
