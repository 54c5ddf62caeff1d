"""The team console."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from moderator import gateway


@require_safe
def console(request: HttpRequest, game: str, role: str) -> HttpResponse:
    return gateway.console(request, game, role)
