"""Orders typed or pasted into the team's draft."""

from msgspec import Struct

from blindplay.typed.orders import Problem
from blindplay.web import rations
from blindplay.web.api import Number, operation
from moderator.gateway import STRATEGIC, TeamEndpoint
from teams import drafts


class TypedText(Struct, forbid_unknown_fields=True):
    question: Number
    text: str


class TypedResult(Struct):
    """`rest` is the text that was not taken: the lines with `problems`, and those `waiting` for another phase."""

    draft: drafts.TeamDraft
    rest: str
    problems: list[Problem]
    waiting: int


class TypedOrders(TeamEndpoint):
    family = STRATEGIC

    @operation(TypedResult)
    def post(self, body: TypedText) -> TypedResult:
        """Add orders in words to the draft, an entry for each line. Nothing is rolled or revealed."""
        with rations.teams.working((self.caller.game, self.caller.role)):
            draft, reading = drafts.add_typed(self.caller, body.question, body.text)
        return TypedResult(draft, reading.rest, reading.problems, reading.waiting)
