"""Keyed dice: a roll depends on the secret seed, on what each team added to it, and on its place in the game."""

import hashlib
import hmac
from collections.abc import Callable

from msgspec import Struct

Script = Callable[[str, int], int]
"""Stands in for the dice: given a roll's purpose and the number of sides, it names the face."""


class Dice(Struct):
    """A roll's place is its turn, its purpose and its number among that turn's rolls of that purpose.

    So a retried order rolls the same faces, and hidden rolls never shift the visible ones.
    """

    seed: str
    stirs: dict[str, str] = {}
    """What each team added after seeing the fingerprint, so that a seed cannot be picked to suit."""
    rewinds: int = 0
    turn: int = 0
    rolled: dict[str, int] = {}

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.seed.encode()).hexdigest()

    def start_afresh(self) -> None:
        """After a rewind, no place in the game has the die that it had before."""
        self.rewinds, self.turn, self.rolled = self.rewinds + 1, 0, {}

    def roll(self, turn: int, purpose: str, sides: int) -> int:
        if turn != self.turn:
            self.turn, self.rolled = turn, {}
        number = self.rolled[purpose] = self.rolled.get(purpose, 0) + 1
        key = "|".join([self.seed, *(f"{team}={text}" for team, text in sorted(self.stirs.items()) if text)])
        place = f"{turn}|{purpose}|{number}" + (f"|rewind {self.rewinds}" if self.rewinds else "")
        digest = hmac.digest(key.encode(), place.encode(), "sha256")
        return int.from_bytes(digest) % sides + 1
