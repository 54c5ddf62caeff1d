"""The public screen. The page is the same for every game, since the token in its fragment never reaches it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from moderator.families import STYLES


@require_safe
def screen(request: HttpRequest) -> HttpResponse:
    return render(request, "moderator/public.html", {"styles": STYLES})
