"""Steps: the small, saveable pieces of which a game is made."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Hints, Line, Option, Prompt


class Step(Struct, tag_field="step"):
    """Its tag and fields are a storage format: tags are permanent, and new fields need defaults."""

    def run(self, referee: Any, /) -> "Steps":
        """Change the truth, and return the steps that must come next, in order."""
        raise NotImplementedError

    def opens(self, referee: Any, /) -> str | None:
        """The phase that this step begins."""
        return None

    def halt(self, referee: Any, /) -> "Halt | None":
        """What the moderator must give before it runs."""
        return None


Steps = Sequence[Step] | None


class Throw(Struct, frozen=True):
    """Real dice to be rolled."""

    label: str
    count: int
    hits_on: int = 0
    best_of: int = 1
    """So many dice in a row are one unit's, and make one hit at most."""
    sides: int = 6


class Halt(Step, tag="halt"):
    """The game waits for the moderator."""

    title: str
    team: str | None = None
    """Whose turn it holds up. The others go on seeing that team waited for."""
    secret: bool = False
    """The others must not see the title."""
    throws: list[Throw] = []
    lifted_by: str = "release"
    """The kind of intervention that ends it."""


class Draft:
    """A batch being judged. It is made from a view alone, so no refusal or hint can leak."""

    def add(self, order: Order, /) -> Line:
        """Take one more order, or raise `Illegal`, after which the draft is spoilt."""
        raise NotImplementedError

    def review(self) -> None:
        """Raise `Illegal` if the orders are each legal but cannot be committed together."""

    def position(self) -> Any:
        return None

    def ready(self) -> list[str]:
        return []

    def moves_left_of(self, units: list[str]) -> dict[str, int]:
        return {}

    def risks(self, order: Order, /) -> list[str]:
        """Of an order already taken."""
        return []

    def warnings(self) -> list[str]:
        return []

    def suggestion(self) -> Option | None:
        return None

    def hints(self, units: list[str], via: list[str]) -> Hints:
        """What these units could be ordered to do at the last of these zones, going by the others."""
        return Hints()

    def reachable(self, units: list[str]) -> list[str]:
        return []

    def onward(self, units: list[str], via: list[str]) -> list[str]:
        """Where the units could still go after these zones."""
        return []


class Choice(Draft):
    """The draft of a question answered by exactly one of its options; an empty batch takes the first."""

    def __init__(self, prompt: Prompt, rule: str) -> None:
        self.title, self.options, self.rule = prompt.title, prompt.options, rule
        self.order: Order = prompt.options[0].orders[0]
        self.answered = False

    def add(self, order: Order) -> Line:
        for option in self.options:
            if option.orders == [order] and not self.answered:
                self.order, self.answered = order, True
                return Line(f"{self.title} {option.label}")
        raise Illegal(f"Choose one of: {'; '.join(option.label for option in self.options)}.", self.rule)


class Question(Step):
    """A step that waits for a team. It is part of that team's view, so its fields must be no secret."""

    team: str
    together: ClassVar[bool] = False
    """Neighbouring questions of this sort are open at the same time."""

    def prompt(self, rules: Any, view: Any) -> Prompt:
        raise NotImplementedError

    def draft(self, rules: Any, view: Any) -> Draft:
        raise NotImplementedError

    def resolve(self, referee: Any, draft: Any, /) -> Steps:
        """Carry out a reviewed draft against the truth. This never refuses: surprises are results."""
        raise NotImplementedError
