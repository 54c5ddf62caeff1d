"""The reference of a game's rules, as JSON and as a page. It is the same for every seat."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Struct

from blindplay import reference
from blindplay.web.api import operation
from moderator import gateway
from moderator.gateway import SeatEndpoint


class RuleQuery(Struct, forbid_unknown_fields=True):
    """`brief` keeps only the blind rules, for players who know the game on a table."""

    brief: bool = False


class RuleReference(SeatEndpoint):
    @operation(reference.Reference)
    def get(self, query: RuleQuery) -> reference.Reference:
        """The rules in force in this game, under the ids that refusals and notices cite."""
        whole = reference.of(gateway.rules(self.caller))
        return _only(gateway.family(self.caller).is_blind_rule, whole) if query.brief else whole


def _only(is_kept: Callable[[str], bool], whole: reference.Reference) -> reference.Reference:
    for section in whole.sections:
        section.rules = [rule for rule in section.rules if is_kept(rule.id)]
    return reference.Reference([section for section in whole.sections if section.rules])


@require_safe
def page(request: HttpRequest, game: str, role: str) -> HttpResponse:
    return gateway.screen(request, "teams/rules.html", game, role)
