"""The replay's API. Until a game is over, it answers as if there were no such game."""

import gzip
from typing import Any

from django.http import HttpResponse
from django.middleware.gzip import re_accepts_gzip
from msgspec import Struct
from rest_framework.request import Request

from blindplay.web.api import Endpoint, operation
from moderator import links
from moderator.access import Caller, SeatEndpoint
from moderator.reveal import replays, sharing


class SharedLink(Struct):
    link: str


class AfterTheEnd(SeatEndpoint):
    def admits(self, caller: Caller) -> bool:
        return replays.is_over(caller.game)


class TheReplay(AfterTheEnd):
    def initial(self, request: Request, *args: Any, **url: str) -> None:
        if sharing.opens(url["game"], request.headers.get("Authorization", "")):
            Endpoint.initial(self, request, *args, **url)
        else:
            super().initial(request, *args, **url)

    @operation(replays.Revealed)
    def get(self, game: str) -> HttpResponse:
        """The truth beside each team's belief, turn by turn. For every seat, and for the token of the shared link."""
        packed = replays.packed(game)
        if re_accepts_gzip.search(self.request.headers.get("Accept-Encoding", "")):
            return HttpResponse(packed, "application/json", headers={"Content-Encoding": "gzip"})
        return HttpResponse(gzip.decompress(packed), "application/json")


class Share(AfterTheEnd):
    @operation(SharedLink)
    def post(self) -> SharedLink:
        """The link that opens the replay for anyone. It cannot be taken back."""
        return SharedLink(links.origin_of(self.request) + sharing.share(self.caller.game))
