"""A team's earlier views, for stepping back through what it knew."""

from django.http import Http404
from msgspec import Struct

from blindplay.engine.knowledge import Date, Sighting
from blindplay.web.api import AnyPicture, operation
from moderator.gateway import TeamEndpoint, moments


class Turns(Struct):
    turns: list[moments.Turn]


class Moment(Struct):
    """The part of a view that is drawn on the map."""

    team: str
    date: Date
    position: AnyPicture
    sightings: list[Sighting]


class Moments(TeamEndpoint):
    @operation(Turns)
    def get(self) -> Turns:
        """The turns that your team can look back at, from the first."""
        return Turns(moments.turns(self.caller))


class OneMoment(TeamEndpoint):
    @operation(Moment)
    def get(self, turn: int) -> object:
        """What your team knew as that turn began."""
        view = moments.recall(self.caller, turn)
        if view is None:
            raise Http404
        return {name: view[name] for name in Moment.__struct_fields__}
