"""The reference of a game's rules, as JSON and as a page. It is the same for every seat."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from msgspec import Struct

from blindplay import reference
from blindplay.web.api import operation
from moderator import gateway
from moderator.gateway import SeatEndpoint


class RuleQuery(Struct, forbid_unknown_fields=True):
    """`brief` keeps only the blind rules, for players who know the board game."""

    brief: bool = False


class RuleReference(SeatEndpoint):
    @operation(reference.Reference)
    def get(self, query: RuleQuery) -> reference.Reference:
        """The rules in force in this game, under the ids that refusals and notices cite."""
        whole = reference.of(gateway.rules(self.caller))
        return _written_by("blind", whole) if query.brief else whole


def _written_by(pack: str, whole: reference.Reference) -> reference.Reference:
    ids = {entry.id for chapter in reference.written(pack) for entry in chapter.entries}
    for section in whole.sections:
        section.rules = [rule for rule in section.rules if rule.id in ids]
    return reference.Reference([section for section in whole.sections if section.rules])


@require_safe
def page(request: HttpRequest, game: str, role: str) -> HttpResponse:
    return gateway.screen(request, "teams/rules.html", game, role)
