"""Standing orders for battles in which a team is not asked (REACT-2)."""

from collections.abc import Container, Iterable
from typing import Literal, Self

from blindplay.engine.errors import Illegal, check_name
from blindplay.engine.forms import Field, Form
from blindplay.engine.orders import StandingOrder
from blindplay.engine.packs import Slot
from blindplay.engine.rules import AnyView
from blindplay.strategic.plan import Ids, Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook

WHERE = Field("zone", "Where", "zone")
WHEN = {"never": "Never", "alone": "When only subs are left", "always": "As soon as they can"}

LOSSES_BY_POWER = Slot[bool]("rules that give each power an order of loss of its own")


class ZoneOrder(StandingOrder, frozen=True):
    def check(self, rules: Rulebook, view: AnyView) -> None:
        check_names([self.zone] if self.zone is not None else [], rules.board.zones, "zone")

    def describe(self) -> str:
        return f"Standing order for {self.zone or 'everywhere'}: {'withdrawn' if self.clear else self.terms()}"

    def terms(self) -> str:
        raise NotImplementedError


def check_names(names: Iterable[str], known: Container[str], what: str) -> None:
    for name in names:
        check_name(name, known, what, "REACT-2")


class PowerOrder(ZoneOrder, frozen=True, kw_only=True):
    """For one of the team's powers, or with none named for them all."""

    power: Name | None = None

    @property
    def scope(self) -> tuple[str | None, ...]:
        return (self.kind, self.zone, self.power)

    def check(self, rules: Rulebook, view: AnyView) -> None:
        super().check(rules, view)
        if self.power is not None and self.power not in rules.powers_of(view.team):
            raise Illegal(f"Your team has no power {self.power!r}.", "REACT-2")

    def describe(self) -> str:
        return super().describe() + f" ({self.power})" * bool(self.power)

    @classmethod
    def of(cls, referee: Referee, power: str, *zones: str) -> Self:
        """An order for one of these zones outranks a general one, and then the power's outranks the team's."""
        filed = {(each.zone, each.power): each for each in referee.game.standing(referee.rules.team_of[power], cls)}
        scopes = ((zone, whose) for zone in (*zones, None) for whose in (power, None))
        return next((filed[scope] for scope in scopes if scope in filed), cls())


def whose(rules: Rulebook) -> Field:
    return Field("power", "Whose", "power", None, {name: name for name in rules.powers})


class Losses(PowerOrder, frozen=True, tag="losses"):
    """After any free hits, lose these types first, and then the cheapest with its cargo."""

    first: Ids = ()

    def check(self, rules: Rulebook, view: AnyView) -> None:
        super().check(rules, view)
        check_names(self.first, rules.types, "unit type")
        if self.power and not rules.added(LOSSES_BY_POWER):
            raise Illegal("The order of loss is the whole team's, and cannot be given to one power.", "REACT-2")

    def terms(self) -> str:
        return f"lose {', then '.join([*self.first, 'the cheapest'])}"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        types = {name: name for name, kind in rules.types.items() if kind.hits}
        text = "A battleship takes its free hit first. Then go the types listed here, then the cheapest with its cargo."
        scope = [WHERE, whose(rules)] if rules.added(LOSSES_BY_POWER) else [WHERE]
        return Form("losses", "Order of loss", text, [*scope, Field("first", "Lose first", "ranking", [], types)])


class BreakingOff(ZoneOrder, frozen=True):
    """When subs leave a battle."""

    when: Literal["never", "alone", "always"] = "never"

    def is_due(self, rounds_fought: int, *, alone: bool) -> bool:
        return self.when == "always" or (self.when == "alone" and alone)


class Submerging(BreakingOff, frozen=True, tag="submerging"):
    def terms(self) -> str:
        return f"submerge {self.when}"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "Subs may submerge after a round of battle, unless an enemy destroyer is in it."
        return Form("submerging", "Submerging", text, [WHERE, Field("when", "Submerge", "choice", "never", WHEN)])


class Diverting(ZoneOrder, frozen=True, tag="diverting"):
    """Where fighters go first if they lose their carrier and no other in the zone has room."""

    to: Name | None = None

    def check(self, rules: Rulebook, view: AnyView) -> None:
        super().check(rules, view)
        check_names([self.to] if self.to is not None else [], rules.board.zones, "zone")
        if self.zone and self.to and self.to not in rules.board.neighbours(self.zone):
            raise Illegal(f"A stranded fighter cannot reach {self.to} from {self.zone}.", "ED-CV-1")

    def terms(self) -> str:
        return f"stranded fighters land in {self.to or 'the nearest place'}"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "A fighter that loses its carrier flies one space: here if it can, or else to land before a carrier."
        return Form("diverting", "Stranded fighters", text, [WHERE, Field("to", "Land in", "zone")])
