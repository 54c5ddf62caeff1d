"""Reading a team's own record without making it, since the moment of its making could show."""

from collections.abc import Iterable
from typing import TypeVar

from blindplay.engine.knowledge import Record
from blindplay.strategic.referee import Referee

R = TypeVar("R", bound=Record)


def among(records: Iterable[Record], kind: type[R]) -> R:
    return next((record for record in records if isinstance(record, kind)), None) or kind()


def kept_by(referee: Referee, team: str, kind: type[R]) -> R:
    return among(referee.game.state.teams[team].records, kind)
