"""The page that the link in an e-mail opens. Opening it does nothing, since mail scanners open links too."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from blindplay.engine.errors import Refusal
from moderator.post import mail


@require_http_methods(["GET", "HEAD", "POST"])
def choices(request: HttpRequest) -> HttpResponse:
    done = None
    if request.method == "POST":
        done = request.POST.get("action", "")
        try:
            mail.choose(request.POST.get("token", ""), done)
        except Refusal as refusal:
            return render(request, "error.html", {"title": "E-mail", "error": {"message": str(refusal)}}, status=400)
    return render(request, "moderator/mail.html", {"done": done})
