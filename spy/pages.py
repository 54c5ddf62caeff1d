"""The spy report inbox."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from moderator import gateway


@require_safe
def inbox(request: HttpRequest, game: str, role: str) -> HttpResponse:
    if role == gateway.MODERATOR:
        raise Http404
    return gateway.screen(request, "spy/inbox.html", game, role)
