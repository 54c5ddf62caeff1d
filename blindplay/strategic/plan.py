"""A draft on a team's own picture of the board. Orders enter themselves into one."""

import copy
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar

from msgspec import Meta, Struct, structs

from blindplay.engine.agenda import Draft, Step
from blindplay.engine.errors import Illegal
from blindplay.engine.orders import Order
from blindplay.engine.prompts import Hints, Line, Option
from blindplay.engine.rules import AnyView
from blindplay.strategic.position import Picture
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.table import Table
from blindplay.strategic.units import Unit

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

Name = Annotated[str, Meta(max_length=200)]
Ids = Annotated[tuple[Name, ...], Meta(max_length=1000)]
Route = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=40)]
Count = Annotated[int, Meta(ge=0, le=1000)]


class Command(Order, frozen=True):
    stages: ClassVar[tuple[str, ...]]
    """The kinds of plan that take it."""

    def enter(self, plan: Any) -> Line:
        """Check the order and carry it out on the plan's picture."""
        raise NotImplementedError


class Plan(Table, Draft):
    stage: ClassVar[str]
    title: ClassVar[str]
    joint: ClassVar[bool] = True
    """It commands the powers that the moving one leads, too."""

    def __init__(self, rules: Rulebook, view: AnyView) -> None:
        self.view = view
        self.team = view.team
        self.start: Picture = view.position
        """The picture before any of these orders."""
        self.picture = _copied(self.start)
        super().__init__(rules, self.picture)
        if moving := self.start.moving:
            self.powers = rules.movers(moving) if self.joint else [self.start.acting or moving]
        else:
            self.powers = [power for power in rules.powers_of(self.team) if not rules.powers[power].idle]
        self.steps: list[Step] = []
        """What the orders need done besides what the plan itself records."""
        self._settled: dict[tuple[Hashable, ...], Any] = {}

    @property
    def power(self) -> str:
        return self.powers[0]

    def add(self, order: Order, /) -> Line:
        if not isinstance(order, Command) or self.stage not in order.stages:
            raise Illegal(f"An order of kind {order.kind!r} has no place in {self.title}.", "TURN-1")
        return order.enter(self)

    def position(self) -> Picture | None:
        return self.picture

    def fork(self) -> Self:
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, (dict, list)):
                setattr(twin, name, value.copy())
        twin.picture = twin.pieces = _copied(self.picture)
        twin._settled = self._settled
        return twin

    def settled(self, work_out: Callable[..., T], *arguments: Hashable) -> T:
        """`work_out(plan, *arguments)`, for what no order changes: done once for this plan and all its forks."""
        if (key := (work_out, *arguments)) not in self._settled:
            self._settled[key] = work_out(self, *arguments)
        found: T = self._settled[key]
        return found

    def commanded(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.power in self.powers]

    def unit(self, unit_id: str) -> Unit:
        """Any unit of the team. An enemy's id gets the same answer as one that never existed."""
        if unit_id not in self.units:
            raise Illegal(f"Your team has no unit {unit_id!r}.", "KNOW-2")
        return self.units[unit_id]

    def take(self, ids: Sequence[str]) -> list[Unit]:
        """The units that an order names, which must be the moving power's."""
        if not ids or len(set(ids)) < len(ids):
            raise Illegal("An order must name one or more units, each of them once.")
        units = [self.unit(unit_id) for unit_id in ids]
        for unit in units:
            if unit.power not in self.powers:
                raise self.refuse(unit, f"belongs to {unit.power}, whose turn it is not", "CORE-MULTI-1")
        return units

    def check_zone(self, zone: str) -> None:
        if zone not in self.board.zones:
            raise Illegal(f"There is no zone {zone!r} on this board.", "KNOW-1")

    def refuse(self, unit: Unit, why: str, rule: str) -> Illegal:
        return Illegal(f"The {self.kind(unit).label} in {unit.zone or 'the reserve'} {why}.", rule)

    # Help with drafting

    def proposals(self, units: list[Unit], via: list[str]) -> Iterable[Option]:
        """Orders worth trying; those that turn out legal become offers."""
        return ()

    def targets(self, units: list[Unit]) -> Iterable[str]:
        """Zones worth trying."""
        return ()

    def hints(self, units: list[str], via: list[str]) -> Hints:
        found = Hints()
        try:
            for zone in via:
                self.check_zone(zone)
            proposals = list(self.proposals(self.take(units), via))
        except Illegal as refusal:
            return Hints(refusal=str(refusal))
        for option in proposals:
            try:
                self.after(option.orders)
                found.offers.append(option)
            except Illegal as refusal:
                found.refusal = found.refusal or str(refusal)
        if found.offers:
            found.refusal = None
        elif via and not found.refusal:
            found.refusal = f"There is no order for {self.named(self.take(units))} at {via[-1]} in {self.title}."
        return found

    def reachable(self, units: list[str]) -> list[str]:
        try:
            taken = self.take(units)
        except Illegal:
            return []
        return [zone for zone in self.targets(taken) if self._has_offer(taken, zone)]

    def _has_offer(self, units: list[Unit], zone: str) -> bool:
        try:
            proposals = list(self.proposals(units, [zone]))
        except Illegal:
            return False
        return any(self.takes(option.orders) for option in proposals)

    def takes(self, orders: Iterable[Order]) -> bool:
        try:
            self.after(orders)
        except Illegal:
            return False
        return True

    def after(self, orders: Iterable[Order]) -> Self:
        twin = self.fork()
        for order in orders:
            twin.add(order)
        return twin


def ids(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple(unit.id for unit in units)


def _copied(picture: Picture) -> Picture:
    return structs.replace(picture, units=_copies(picture.units), treasuries=_copies(picture.treasuries))


def _copies(records: dict[str, S]) -> dict[str, S]:
    return {key: structs.replace(record) for key, record in records.items()}
