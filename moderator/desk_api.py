"""The API by which the moderator acts on a game."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from blindplay.web.api import REF, Number, operation
from moderator import desk
from moderator.access import ModeratorEndpoint
from moderator.games import rules_of

AnyIntervention = Annotated[Any, Meta(extra_json_schema={"$ref": REF.format(name="AnyIntervention")})]


class Occasion(Struct, forbid_unknown_fields=True):
    """`revision` is the truth's, so that a request sent twice acts once. With `preview`, nothing is done."""

    revision: Number
    preview: bool = False


class Phases(Struct):
    phases: list[desk.Phase]


class Interventions(ModeratorEndpoint):
    @operation(desk.Effects)
    def post(self, body: AnyIntervention, query: Occasion) -> desk.Effects:
        """Correct, write to a team, pause, release, change the modes, begin or end the game. For the moderator."""
        intervention = rules_of(self.caller.game).read_intervention(body)
        return desk.intervene(self.caller.game, query.revision, intervention, preview=query.preview)


class PastPhases(ModeratorEndpoint):
    @operation(Phases)
    def get(self) -> Phases:
        """The phases to which the game can be rewound, oldest first. For the moderator."""
        return Phases(desk.phases(self.caller.game))


class Rewinds(ModeratorEndpoint):
    @operation(desk.Effects)
    def post(self, body: desk.Rewind, query: Occasion) -> desk.Effects:
        """Take the game back to the start of a phase, where it waits for a `release`. For the moderator."""
        return desk.rewind(self.caller.game, query.revision, body, preview=query.preview)
