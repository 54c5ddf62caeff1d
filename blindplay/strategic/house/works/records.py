"""Reading a team's own record without making it, since the moment of its making could show."""

from blindplay.engine.knowledge import R, among
from blindplay.strategic.referee import Referee


def kept_by(referee: Referee, team: str, kind: type[R]) -> R:
    return among(referee.game.state.teams[team].records, kind)
