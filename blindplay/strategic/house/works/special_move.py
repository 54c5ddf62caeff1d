"""The special move: what it may be (FW-ESP-3 to 6), and the plans that make it unasked (FW-FOG-7)."""

import copy
from collections.abc import Collection, Iterator
from typing import Annotated, Literal

from msgspec import Meta, structs

from blindplay.engine.errors import Illegal
from blindplay.engine.forms import Field, Form
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Line, Option
from blindplay.engine.rules import AnyView
from blindplay.strategic.house.works.loads import FREIGHT
from blindplay.strategic.movement.orders import Move
from blindplay.strategic.movement.plan import MovePlan
from blindplay.strategic.plan import Count, Name, ids
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.standing import ZoneOrder, check_names
from blindplay.strategic.units import Trait, Unit, UnitType


def _takes_part(kind: UnitType) -> bool:
    return kind.move > 0 and {Trait.PASSENGER, FREIGHT}.isdisjoint(kind.traits)


class Contingency(ZoneOrder, frozen=True, tag="special_move"):
    """If `zone` is attacked by `at_least` so many units, reinforce it from `neighbour` or withdraw to there.

    With no `counts`, all go that can. Plans are tried by `rank`, and then in the order of filing.
    """

    move: Literal["reinforce", "withdraw"] = "reinforce"
    neighbour: Name | None = None
    at_least: Count = 1
    counts: Annotated[dict[Name, Count], Meta(max_length=100)] = {}
    rank: Count = 1

    @property
    def scope(self) -> tuple[str | None, ...]:
        return (*super().scope, self.move, self.neighbour)

    @property
    def path(self) -> tuple[str, str]:
        here, there = str(self.zone), str(self.neighbour)
        return (here, there) if self.move == "withdraw" else (there, here)

    def check(self, rules: Rulebook, view: AnyView) -> None:
        if self.zone is None or self.neighbour is None:
            raise Illegal("A plan names the space attacked, and a neighbour of it.", "FW-ESP-2")
        check_names(self.path, rules.board.zones, "zone")
        check_names(self.counts, rules.types, "unit type")
        if self.neighbour not in rules.board.neighbours(self.zone):
            raise Illegal(f"{self.neighbour} is no neighbour of {self.zone}.", "FW-ESP-2")

    def terms(self) -> str:
        who = ", ".join(f"{count} {name}" for name, count in self.counts.items()) or "all"
        what = f"withdraw {who} to" if self.move == "withdraw" else f"reinforce with {who} from"
        return f"plan {self.rank}, if attacked by {self.at_least} or more, {what} {self.neighbour}"

    @classmethod
    def form(cls, rules: Rulebook) -> Form:
        text = "When your espionage agent has won a special move, the first of these plans that fits is carried out."
        moves = {"reinforce": "Reinforce it from", "withdraw": "Withdraw from it to"}
        types = {name: kind.label for name, kind in rules.types.items() if _takes_part(kind)}
        fields = [
            Field("zone", "If this space is attacked", "zone", blank="Choose a space"),
            Field("at_least", "By at least so many units", "number", 1),
            Field("move", "Then", "choice", "reinforce", moves),
            Field("neighbour", "This neighbour", "zone", blank="Choose a space"),
            Field("counts", "With", "counts", {}, types),
            Field("rank", "Rank (1 is tried first)", "number", 1),
        ]
        return Form("special_move", "Special move", text, fields)


class SpecialPlan(MovePlan):
    """A non-combat move of one space, by a power whose turn it is not."""

    stage = "noncombat_move"
    title = "Special Move"
    joint = False

    def __init__(
        self,
        rules: Rulebook,
        view: AnyView,
        power: str,
        attacked: Collection[str],
        blitzed: Collection[str],
        engaged: Collection[str],
    ) -> None:
        position = structs.replace(view.position, moving=power, acting=None, units=copy.deepcopy(view.position.units))
        for unit in position.units.values():
            unit.refresh()  # what it did in its own turn is no bar
        super().__init__(rules, structs.replace(view, position=position))
        self.attacked = attacked
        self.blitzed = blitzed
        """Land that is still the team's on its map, until the commit ends."""
        self.engaged = engaged
        self.hostile_seas = self.hostile_seas.difference(attacked)
        self.usual: Move | None = None
        """What the team's filed plans would do."""

    def add(self, order: Order, /) -> Line:
        if not isinstance(order, Move) or len(order.path) != 2:
            raise Illegal("A special move is of one space, with no loading or unloading.", "FW-ESP-6")
        here, there = order.path
        if here not in self.attacked and there not in self.attacked:
            raise Illegal("A special move goes into or out of a space that is under attack.", "FW-ESP-2")
        if any(route != order.path for route in self.routes.values()):
            raise Illegal("A special move goes from a single space to a single neighbour.", "FW-ESP-3")
        for unit in self.take(order.units):
            if not _takes_part(self.kind(unit)):
                raise self.refuse(unit, "takes no part in a special move", "FW-ESP-6")
            if unit.id in self.engaged:
                raise self.refuse(unit, "has begun an attack of its own", "FW-ESP-5")
        if there in self.blitzed:
            raise Illegal(f"{there} is not friendly: a tank has blitzed through it.", "FW-ESP-6")
        if there in self.hostile_seas:
            raise Illegal(f"{there} is not friendly: an enemy fleet is there.", "FW-ESP-4")
        line = super().add(order)
        if self.board.is_sea(there) and sum(map(self._deck_room, self.at(there))) < 0:
            raise Illegal(f"The carriers in {there} have no room for these planes.", "FW-ESP-6")
        if here in self.attacked and not any(unit.zone == here for unit in self._rearguard(here)):
            raise Illegal(f"A unit of {self.power} that can be a casualty must stay in {here}.", "FW-ESP-4")
        return line

    def _rearguard(self, zone: str) -> list[Unit]:
        """One of these must stay. A hidden sub cannot be attacked (SUB-12), so it will do only if nothing else can."""
        units = [
            unit for unit in self.commanded() if self.start.units[unit.id].zone == zone and self.is_combatant(unit)
        ]
        return [unit for unit in units if not self.has(unit, Trait.HIDDEN)] or units

    def _deck_room(self, unit: Unit) -> int:
        return self.kind(unit).deck - self.needs_deck(unit)

    def ready(self) -> list[str]:
        able = (
            unit
            for unit in self.commanded()
            if unit.id not in (*self.routes, *self.engaged) and _takes_part(self.kind(unit))
        )
        return [unit.id for unit in able if not (unit.aboard and self.is_land_unit(unit)) and self.targets([unit])]

    def moves_left_of(self, units: list[str]) -> dict[str, int]:
        return dict.fromkeys(units, 1)

    def targets(self, units: list[Unit]) -> list[str]:
        here = self.setting_out(units[0]).zone
        around = [zone for zone in self.board.neighbours(here) if zone not in self.blitzed] if here else []
        return [zone for zone in around if here in self.attacked or zone in self.attacked]

    def proposals(self, units: list[Unit], via: list[str]) -> Iterator[Option]:
        if via:
            going = [unit for unit in units if unit.aboard not in ids(units)]
            yield self._option(Move(ids(going), (self.setting_out(going[0]).zone, *via)))

    def _option(self, order: Move) -> Option:
        there = order.path[-1]
        return Option(f"Reinforce {there}" if there in self.attacked else f"Withdraw to {there}", [order], there)

    def suggestion(self) -> Option | None:
        if self.routes or not self.usual:
            return None
        return Option(f"As planned: {self._option(self.usual).label}", [self.usual])

    def risks(self, order: Order, /) -> list[str]:
        return []

    def warnings(self) -> list[str]:
        return []

    def as_planned(self, wanted: Contingency) -> Move | None:
        """Dearest first, so that the cheapest is the one left behind; but carriers before the planes that need them."""
        plan, path, going = self, wanted.path, list[Unit]()
        there = [unit for unit in self.commanded() if unit.zone == path[0]]
        for unit in sorted(there, key=lambda each: (not self.is_ship(each), -self.kind(each).cost)):
            full = wanted.counts and sum(each.type == unit.type for each in going) >= wanted.counts.get(unit.type, 0)
            if not full and unit.aboard not in ids(going) and plan.takes([step := Move((unit.id,), path)]):
                plan = plan.after([step])
                going.append(unit)
        return Move(ids(going), path) if going else None
