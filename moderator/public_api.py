"""The public screen's API. Its token opens these routes and no others, and a seat's token does not open them."""

from typing import Any

from django.http import Http404
from django.templatetags.static import static
from msgspec import Struct
from rest_framework.request import Request

from blindplay.web.api import AnyFacts, Endpoint, operation
from blindplay.web.bearer import token_in
from moderator import public, seating
from moderator.games import drawing_of, family_of, rules_of
from moderator.models import Game


class PublicBoard(Struct):
    family: str
    facts: AnyFacts
    drawing: str | None


class ScreenEndpoint(Endpoint):
    secured = True
    game: Game

    def initial(self, request: Request, *args: Any, **url: str) -> None:
        super().initial(request, *args, **url)
        game = seating.screened_game(token_in(request.headers.get("Authorization", "")))
        if game is None:
            raise Http404
        self.game = game


class TheBulletin(ScreenEndpoint):
    @operation(public.Bulletin)
    def get(self) -> public.Bulletin:
        """The public facts of the game as it stands. The token is the part of a public screen's link after the #."""
        return public.bulletin(self.game)


class TheBoard(ScreenEndpoint):
    @operation(PublicBoard)
    def get(self) -> PublicBoard:
        """The game's facts and the address of its drawing, for a public screen."""
        game, drawing = self.game.id, drawing_of(self.game.id)
        return PublicBoard(family_of(game).name, rules_of(game).describe(), drawing and static(drawing))
