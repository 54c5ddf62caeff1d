"""The moderator's dashboard."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from moderator.models import MODERATOR
from moderator.screens import screen


@require_safe
def dashboard(request: HttpRequest, game: str) -> HttpResponse:
    return screen(request, "moderator/dashboard.html", game, MODERATOR)
