"""Standing orders for shared seas: who takes on enemy ships, and for how long (NAV-FOG-2)."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from blindplay.engine.errors import Illegal
from blindplay.engine.forms import Field, Form
from blindplay.engine.knowledge import Seen
from blindplay.engine.rules import AnyView
from blindplay.strategic.plan import Ids
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.standing import WHERE, PowerOrder, whose

Number = Annotated[int, Meta(ge=1, le=99)]
When = Literal["always", "never", "transports", "stronger"]
CONDITIONS = {
    "always": "Always",
    "never": "Never",
    "transports": "If they have transports",
    "stronger": "If we are N to 1 or better",
}
UNTIL = {
    "end": "To the end",
    "rounds": "For N rounds",
    "losses": "Until N losses",
    "transport": "Until a transport sinks",
}
THEN = {"break off": "Break off and stay", "retreat": "Retreat"}


class Conditional(PowerOrder, frozen=True):
    when: When = "never"
    ratio: Number = 1

    def is_met(self, rules: Rulebook, own: int, seen: Iterable[Seen]) -> bool:
        """The enemy's ships count at the least that the report allows (NAV-FOG-3)."""
        ships = [each for each in seen if rules.types[each.type].domain == "sea"]
        return {
            "always": True,
            "never": False,
            "transports": any(rules.types[each.type].hold for each in ships),
            "stronger": own >= self.ratio * sum(each.low for each in ships),
        }[self.when]

    @property
    def condition(self) -> str:
        return CONDITIONS[self.when].replace(" N ", f" {self.ratio} ").lower()

    @classmethod
    def fields(cls, rules: Rulebook, label: str) -> list[Field]:
        return [
            WHERE,
            whose(rules),
            Field("when", label, "choice", cls().when, CONDITIONS),
            Field("ratio", "N", "number", 1),
        ]


class Intercepting(Conditional, frozen=True, tag="intercepting"):
    when: When = "always"

    def terms(self) -> str:
        return f"ships intercept {self.condition}"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "Without an order your warships always intercept, whatever the odds. Transports never do."
        return Form("intercepting", "Interception", text, cls.fields(rules, "Ships intercept"))


class Joining(Conditional, frozen=True, tag="joining"):
    def terms(self) -> str:
        return f"subs join in {self.condition}"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "Whether subs take part in a fight that they could stay out of. Without an order they do not."
        return Form("joining", "Subs in battle", text, cls.fields(rules, "Subs join in"))


class Scrambling(Conditional, frozen=True, tag="scrambling"):
    """Its zone is the planes' territory or the sea, and the territory's order comes first."""

    cover: Literal["always", "never"] = "always"

    def terms(self) -> str:
        return f"coastal planes intercept {self.condition}, and {self.cover} give cover"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "For the planes in a territory, or all those around a sea zone. Without an order they only give cover."
        cover = Field("cover", "Cover our ships", "choice", "always", {"always": "Always", "never": "Never"})
        return Form("scrambling", "Coastal aircraft", text, [*cls.fields(rules, "Planes intercept"), cover])


class Holding(PowerOrder, frozen=True, tag="holding"):
    """How long to keep fighting at sea, and what to do then."""

    until: Literal["end", "rounds", "losses", "transport"] = "end"
    limit: Number = 1
    then: Literal["break off", "retreat"] = "break off"
    havens: Ids = ()

    def check(self, rules: Rulebook, view: AnyView) -> None:
        super().check(rules, view)
        for haven in self.havens:
            if haven not in rules.board.zones or not rules.board.is_sea(haven):
                raise Illegal(f"Ships retreat to a sea zone, which {haven!r} is not.", "NAV-FOG-2")
        if self.then == "retreat" and not self.havens and not self.clear:
            raise Illegal("List one or more sea zones to retreat to.", "NAV-FOG-2")

    def terms(self) -> str:
        fight = f"fight {UNTIL[self.until].replace(' N ', f' {self.limit} ').lower()}"
        then = f"retreat to {' or '.join(self.havens)}" if self.then == "retreat" else "break off"
        return fight if self.until == "end" else f"{fight}, then {then}"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "When to end a sea battle, where the rules let you. With none of the listed zones open, you break off."
        fields = [
            WHERE,
            whose(rules),
            Field("until", "Fight", "choice", "end", UNTIL),
            Field("limit", "N", "number", 1),
            Field("then", "Then", "choice", "break off", THEN),
            Field(
                "havens",
                "Retreat to",
                "ranking",
                [],
                {zone: zone for zone in rules.board.zones if rules.board.is_sea(zone)},
            ),
        ]
        return Form("holding", "Keep fighting", text, fields)


class Passing(PowerOrder, frozen=True, tag="passing"):
    contact: Literal["sail on", "halt"] = "sail on"

    def terms(self) -> str:
        return f"on meeting a fleet, {self.contact}"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "What your ships do when they come upon an enemy fleet part of the way along their route."
        contact = Field("contact", "On contact", "choice", "sail on", {"sail on": "Sail on", "halt": "Halt"})
        return Form("passing", "Fleets under way", text, [WHERE, whose(rules), contact])
