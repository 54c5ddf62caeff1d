"""Reports that the moderator writes by hand. True or false, one reads exactly like the real thing."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from blindplay.engine.errors import Illegal
from blindplay.engine.interventions import Intervention, Name, check_team
from spy.rules.reports import banded_report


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
        if unknown := sorted(self.units.keys() - referee.rules.types.keys()):
            raise Illegal(f"There is no unit type {unknown[0]!r} in this game.")
        counts = {kind: count for kind, count in self.units.items() if count}
        grade = "unreliable" if self.source == "border look" else "good"
        banded_report(referee, self.team, self.zone, grade, self.source, counts)
        return f"Wrote the {name} a report on {self.zone}, from a {self.source}: {referee.listed(counts) or 'nothing'}."
