"""The odds of a team's battles. They rest on its view, its draft and its guesses, and so can tell it nothing new."""

from typing import Annotated

from msgspec import Meta, Struct

from blindplay.engine import advice
from blindplay.engine.knowledge import Seen, Sighting
from blindplay.strategic.rulebook import Rulebook
from blindplay.web import rations
from blindplay.web.api import Text, operation
from moderator import gateway
from moderator.gateway import STRATEGIC, Caller, TeamEndpoint
from spy.rules.estimates import GUESS
from spy.rules.forecasts import Forecast, Forecaster
from teams import drafts, models, notes

Bands = Annotated[list[Seen], Meta(max_length=100)]


class OddsQuestion(Struct, forbid_unknown_fields=True):
    """What is left out is filled in from what your team knows of `zone`. An empty question is about your attacks."""

    zone: Text | None = None
    defending: bool | None = None
    own: Bands | None = None
    enemy: Bands | None = None


class Forecasts(Struct):
    forecasts: list[Forecast]


class BattleOdds(TeamEndpoint):
    family = STRATEGIC

    @operation(Forecasts)
    def post(self, body: OddsQuestion) -> Forecasts:
        """The best and worst case of one battle, or of each drafted attack, or of fighting on."""
        with rations.teams.working((self.caller.game, self.caller.role)):
            forecaster = _forecaster(self.caller)
            if body == OddsQuestion():
                return Forecasts(forecaster.under_way())
            return Forecasts([forecaster.forecast(body.zone, body.defending, body.own, body.enemy)])


def _forecaster(caller: Caller) -> Forecaster:
    rules, view, drafted = gateway.rules(caller), gateway.view(caller), drafts.read(caller)
    assert isinstance(rules, Rulebook)
    draft = None
    if view.question and view.question.number == drafted.question:
        draft, _ = advice.draft(rules, view, rules.read_orders([order for entry in drafted.entries for order in entry]))
    return Forecaster(rules, view, draft, _guesses(caller))


def _guesses(caller: Caller) -> list[Sighting]:
    stored = models.Pinboard.objects.filter(game=caller.game, team=caller.role).first()
    return [
        Sighting(note.zone, GUESS, GUESS, note.date, tuple(Seen(name, n, n) for name, n in note.units.items()), "")
        for note in (notes.pinboard(stored).notes if stored else ())
        if note.units
    ]
