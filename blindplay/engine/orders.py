"""The kinds of thing that a team can say."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from blindplay.engine.errors import Illegal
from blindplay.engine.forms import Form


class Order(Struct, tag_field="kind", forbid_unknown_fields=True, frozen=True):
    """One line of a batch. Its tag is part of the API."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Directive(Order, frozen=True):
    """An order that answers no question and may be given at any time."""

    def check(self, rules: Any, view: Any) -> None:
        """Raise `Illegal` if the team can tell from its view that this makes no sense."""

    def describe(self) -> str:
        raise NotImplementedError

    def apply(self, game: Any, team: str) -> None:
        raise NotImplementedError


class StandingOrder(Directive, frozen=True, kw_only=True):
    """A choice made ahead of time. It replaces the one of its kind that has the same scope."""

    zone: str | None = None
    clear: bool = False
    """Withdraw the order with this scope instead."""

    @property
    def scope(self) -> tuple[str | None, ...]:
        return (self.kind, self.zone)

    @classmethod
    def form(cls, rules: Any) -> Form:
        raise NotImplementedError

    def apply(self, game: Any, team: str) -> None:
        game.file(team, self)


class Stir(Directive, frozen=True, tag="stir"):
    """Add text of the team's own to the dice's seed: once, and before the team first answers a question."""

    text: Annotated[str, Meta(max_length=64, pattern=r"^[A-Za-z0-9 ]*$")]

    def check(self, rules: Any, view: Any) -> None:
        if view.stir is not None:
            raise Illegal("Your team has had its one chance to add to the dice, which ends with its first commit.")

    def describe(self) -> str:
        return "Add to the dice's seed"

    def apply(self, game: Any, team: str) -> None:
        game.stir(team, self.text)


class Resign(Directive, frozen=True, tag="resign"):
    def describe(self) -> str:
        return "Resign"

    def apply(self, game: Any, team: str) -> None:
        game.resign(team)
