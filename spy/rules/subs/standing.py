"""What a sub does when an enemy fleet comes by (REACT-1)."""

from typing import Annotated, Literal

from msgspec import Meta

from blindplay.engine.errors import Illegal
from blindplay.engine.forms import Field, Form
from blindplay.engine.rules import AnyView
from blindplay.strategic.plan import Count, Ids, Name
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.standing import WHERE, ZoneOrder, check_names
from blindplay.strategic.units import Trait, Unit
from spy.rules import tables

Stance = Literal["report", "attack", "follow", "report and follow", "lie low"]
STANCES: dict[Stance, str] = {
    "report": "Report and stay",
    "attack": "Attack",
    "follow": "Follow",
    "report and follow": "Report and follow",
    "lie low": "Lie low",
}
CONDITIONS = {
    "any": "Any fleet",
    "no destroyer": "It has no destroyer",
    "no warship": "It has no warship",
    "has transports": "It has transports",
}


class SubOrders(ZoneOrder, frozen=True, tag="subs"):
    """For one sub if `unit` is named, else for a zone, else for all. A fleet that fails the test is let pass."""

    stance: Stance = "report"
    condition: Literal["any", "no destroyer", "no warship", "has transports"] = "any"
    most_ships: Count = 0
    """0 means any number."""
    follow: Ids = ()
    rounds: Annotated[int, Meta(ge=1, le=99)] = 1
    unit: Name | None = None

    @property
    def scope(self) -> tuple[str | None, ...]:
        return (self.kind, None if self.unit else self.zone, self.unit)

    def check(self, rules: Rulebook, view: AnyView) -> None:
        super().check(rules, view)
        check_names(self.follow, _ship_types(rules, hidden=False), "surface ship")
        sub = view.position.units.get(self.unit)
        if self.unit is not None and not self.clear and not (sub and sub.type in _ship_types(rules, hidden=True)):
            raise Illegal(f"Your team has no sub {self.unit!r}.", "REACT-1")
        if self.unit and self.zone:
            raise Illegal("Give this order to one sub or to one zone, not to both.", "REACT-1")

    def terms(self) -> str:
        limit = f" and has at most {self.most_ships} ships" if self.most_ships else ""
        return f"{self.unit or 'subs'}: {self.stance}, if {CONDITIONS[self.condition].lower()}{limit}"

    def is_met_by(self, referee: Referee, fleet: list[Unit]) -> bool:
        transports = [ship for ship in fleet if referee.kind(ship).hold]
        tests = {
            "any": True,
            "no destroyer": not any(tables.is_destroyer(referee.kind(ship)) for ship in fleet),
            "no warship": len(transports) == len(fleet),
            "has transports": bool(transports),
        }
        return tests[self.condition] and not 0 < self.most_ships < len(fleet)

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "What subs do when an enemy fleet enters their zone. One that reports cannot attack until its next turn."
        fields = [
            WHERE,
            Field("unit", "Which sub", "unit", None, _ship_types(rules, hidden=True)),
            Field("stance", "Do", "choice", "report", {str(name): label for name, label in STANCES.items()}),
            Field("condition", "Only if", "choice", "any", CONDITIONS),
            Field("most_ships", "At most this many ships (0: any)", "number", 0),
            Field("follow", "If the fleet splits, follow", "ranking", [], _ship_types(rules, hidden=False)),
            Field("rounds", "Rounds to fight in an ambush", "number", 1),
        ]
        return Form("subs", "Subs", text, fields)


def _ship_types(rules: Rulebook, *, hidden: bool) -> dict[str, str]:
    ships = (kind for kind in rules.types.values() if kind.domain == "sea")
    return {kind.name: kind.name for kind in ships if (Trait.HIDDEN in kind.traits) == hidden}


def orders_for(referee: Referee, sub: Unit) -> SubOrders:
    by_scope = {order.scope[1:]: order for order in referee.game.standing(referee.team_of(sub), SubOrders)}
    return by_scope.get((None, sub.id)) or by_scope.get((sub.zone, None)) or by_scope.get((None, None)) or SubOrders()
