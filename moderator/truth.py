"""The whole of a game as it stands, for the moderator."""

from msgspec import Struct

from blindplay.engine.agenda import Halt
from blindplay.engine.knowledge import Date
from blindplay.engine.view import Result
from blindplay.strategic.beliefs import Mistake
from blindplay.web.api import AnyPicture
from blindplay.web.queries import prepared
from moderator import published, referee
from moderator.models import Game

_standing = prepared(lambda game: Game.objects.filter(id=game).values_list("revision", "paused", "computers"))


class Waiting(Struct):
    team: str
    title: str


class Truth(Struct):
    revision: int
    date: Date
    phase: str
    position: AnyPicture
    waiting: list[Waiting]
    result: Result | None
    paused: bool
    computers: list[str]
    halt: Halt | None
    """What waits for the moderator's `release`."""
    stepping: bool
    real_dice: bool
    mistakes: dict[str, dict[str, Mistake]]
    """Where each team's belief is wrong, by team and zone."""


def read(game: str) -> Truth:
    [[revision, paused, computers]] = _standing(game)  # first, so that nothing below is older than the revision
    play = referee.load(Game(id=game))
    views = {team: published.to_team(game, team).view for team in sorted(play.rules.teams)}
    state, truth = play.state, play.rules.truth(play)
    return Truth(
        revision=revision,
        date=state.date,
        phase=state.phase,
        position=truth,
        waiting=[Waiting(team, view.question.prompt.title) for team, view in views.items() if view.question],
        result=state.result,
        paused=paused,
        computers=computers,
        halt=play.halt,
        stepping=state.stepping,
        real_dice=state.real_dice,
        mistakes={team: dict(play.rules.mistakes(truth, view)) for team, view in views.items()},
    )
