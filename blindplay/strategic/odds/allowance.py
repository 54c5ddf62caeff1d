"""The work that one question may take. It is counted and not timed, so that a question always gets the same answer."""

from dataclasses import dataclass

from blindplay.engine.errors import Malformed

TOO_MIXED = "These forces can be worn down in too many ways to work out. Leave out some of the planes."


@dataclass
class Allowance:
    left: float = 1_000_000
    """Roughly in microseconds."""
    refusal: str = TOO_MIXED

    def spend(self, work: float) -> None:
        """Before the work is done. What is refused costs nothing."""
        if work > self.left:
            raise Malformed(self.refusal)
        self.left -= work
