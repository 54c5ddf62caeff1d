"""The reference of a game's rules, as JSON and as a page. It is the same for every seat."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from blindplay import reference
from blindplay.web.api import operation
from moderator import gateway
from moderator.gateway import SeatEndpoint


class RuleReference(SeatEndpoint):
    @operation(reference.Reference)
    def get(self) -> reference.Reference:
        """The rules in force in this game, under the ids that refusals and notices cite."""
        return reference.of(gateway.rules(self.caller))


@require_safe
def page(request: HttpRequest, game: str, role: str) -> HttpResponse:
    return gateway.screen(request, "teams/rules.html", game, role)
