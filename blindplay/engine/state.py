"""The saved state: the whole truth of one game, and the authority on it."""

import zlib
from typing import Any, Generic, TypeVar

from msgspec import DecodeError, Struct, ValidationError, json

from blindplay.engine.dice import Dice
from blindplay.engine.errors import Malformed
from blindplay.engine.knowledge import Date, Notice, Sighting
from blindplay.engine.view import OrderT, RecordT, Result

FORMAT = 1

WorldT = TypeVar("WorldT")
StepT = TypeVar("StepT")


class Header(Struct):
    """What can be read of a save in any format."""

    format: int

    def check(self) -> None:
        if self.format > FORMAT:
            raise Malformed(f"This game was saved in format {self.format}, by a newer Blindplay.")


class Knowledge(Struct, Generic[OrderT, RecordT]):
    sightings: dict[str, list[Sighting]] = {}
    records: list[RecordT] = []
    standing: list[OrderT] = []
    in_force: list[OrderT] | None = None
    """The standing orders as they stood when another team last committed a phase."""
    answered: int = 0
    told: int = 0
    held: str | None = None
    """The view that the team goes on seeing while others decide."""
    undelivered: list[Notice] = []
    kept_to: list[Sighting] | None = None
    """The sightings that the team goes on seeing while its news is kept back."""


class State(Header, Generic[WorldT, StepT, OrderT, RecordT], kw_only=True):
    world: WorldT
    agenda: list[StepT]
    """A stack: the last step runs next."""
    dice: Dice
    teams: dict[str, Knowledge[OrderT, RecordT]]
    records: list[RecordT] = []
    date: Date = Date(0, 0, "set-up")
    phase: str = "Set-up"
    result: Result | None = None
    resigned: list[str] = []
    stepping: bool = False
    real_dice: bool = False


AnyState = State[Any, Any, Any, Any]


def write_save(state: AnyState) -> bytes:
    return zlib.compress(json.encode(state), 1)


def read_save(saved: bytes, decoder: json.Decoder[AnyState]) -> AnyState:
    try:
        encoded = zlib.decompress(saved)
        try:
            state = decoder.decode(encoded)
        except ValidationError:
            json.decode(encoded, type=Header).check()  # a newer format is not damage
            raise
    except (zlib.error, DecodeError) as error:
        raise Malformed(f"This saved game is damaged: {error}.") from error
    state.check()
    return state
