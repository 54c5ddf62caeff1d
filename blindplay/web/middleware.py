"""Headers that every response needs."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def no_store(handle: Handler) -> Handler:
    """So that the back button on a shared laptop cannot show the other team's page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = handle(request)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware
