"""The team API."""

from typing import Annotated

from django.http import HttpResponse
from django.shortcuts import redirect
from msgspec import Meta, Struct
from rest_framework.response import Response

from blindplay.engine.prompts import Hints
from blindplay.engine.rules import MOST_ORDERS
from blindplay.web.api import AnyFacts, AnyOrder, Number, Text, operation
from moderator import gateway
from moderator.gateway import SeatEndpoint, TeamEndpoint
from teams import drafts, papers


class Commit(Struct, forbid_unknown_fields=True):
    """With no question, the orders are standing orders or a resignation. `key` makes it safe to send again."""

    orders: list[AnyOrder]
    question: Number | None = None
    key: Text | None = None


class DraftChange(Struct, forbid_unknown_fields=True):
    """`revision` is that of the draft being replaced."""

    question: Number
    revision: Number
    entries: Annotated[list[list[AnyOrder]], Meta(max_length=MOST_ORDERS)]


class HintRequest(Struct, forbid_unknown_fields=True):
    question: Number
    units: Annotated[list[Text], Meta(max_length=1000)]
    via: Annotated[list[Text], Meta(max_length=20)] = []


class GameFacts(SeatEndpoint):
    @operation(AnyFacts)
    def get(self) -> object:
        """The board, the unit types and the settings: all that is public and never changes."""
        return gateway.rules(self.caller).describe()


class OwnView(SeatEndpoint):
    @operation(gateway.TeamView)
    def get(self) -> object:
        """All that your team knows, and its open question. The moderator is redirected to the truth."""
        if self.caller.moderates:
            return redirect("truth", self.caller.game)
        return gateway.view_json(self.caller)


class SharedDraft(TeamEndpoint):
    @operation(drafts.TeamDraft)
    def get(self) -> drafts.TeamDraft:
        """Your team's draft, with a preview. It empties when the question changes."""
        return drafts.read(self.caller)

    @operation(drafts.TeamDraft)
    def put(self, body: DraftChange) -> drafts.TeamDraft:
        """Replace the draft. Nothing is rolled or revealed."""
        return drafts.write(self.caller, body.question, body.revision, body.entries)


class DraftHints(TeamEndpoint):
    @operation(Hints)
    def post(self, body: HintRequest) -> Hints:
        """Where some units can go, or what they can do at the end of a route, given the draft."""
        return drafts.hints(self.caller, body.question, body.units, body.via)


class Orders(TeamEndpoint):
    @operation(gateway.Status)
    def post(self, body: Commit) -> Response:
        """Commit orders, for good. The answer is 202 if they are kept but the referee failed on them."""
        orders = gateway.rules(self.caller).read_orders(body.orders)
        status = gateway.commit(self.caller, body.question, orders, body.key or None)
        return Response(status, 202 if status.paused else 200)


class Export(SeatEndpoint):
    @operation(gateway.Archive)
    def get(self) -> HttpResponse:
        """A file of your team's history. For the moderator, and for everyone after the end, of the whole game."""
        file = gateway.export(self.caller, papers.of(self.caller.game, self.caller.role))
        disposition = f'attachment; filename="blindplay-{self.caller.game}-{self.caller.role}.json"'
        return HttpResponse(file, "application/json", headers={"Content-Disposition": disposition})


class Retry(SeatEndpoint):
    @operation(gateway.Status)
    def post(self) -> gateway.Status:
        """Try again, with the same dice, the orders that paused the game."""
        return gateway.retry(self.caller)
