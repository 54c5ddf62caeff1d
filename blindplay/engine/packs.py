"""Packs: how editions and house rules change a game without shared code knowing of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from blindplay.engine.agenda import Step
from blindplay.engine.errors import Malformed
from blindplay.engine.interventions import Intervention
from blindplay.engine.orders import Order

T = TypeVar("T")
Flow = list[type[Step]]


class Setting(Struct, frozen=True):
    name: str
    label: str
    values: dict[str, str]
    """Each value with its label; the first is the default."""


@dataclass(frozen=True)
class Edit:
    """Puts `steps` in the place of `at` in a flow, or at its end; the functions below are its usual forms."""

    flow: str
    at: type[Step] | None
    steps: Flow


def append(flow: str, *steps: type[Step]) -> Edit:
    return Edit(flow, None, list(steps))


def before(flow: str, at: type[Step], *steps: type[Step]) -> Edit:
    return Edit(flow, at, [*steps, at])


def after(flow: str, at: type[Step], *steps: type[Step]) -> Edit:
    return Edit(flow, at, [at, *steps])


def replace(flow: str, at: type[Step], *steps: type[Step]) -> Edit:
    return Edit(flow, at, list(steps))


@dataclass(frozen=True)
class Slot(Generic[T]):
    """A named list that a family reads and any pack may add to: unit types, say."""

    name: str

    def add(self, *values: T) -> tuple["Slot[T]", Sequence[T]]:
        return self, values


@dataclass(frozen=True)
class Pack:
    name: str
    settings: Sequence[Setting] = ()
    orders: Sequence[type[Order]] = ()
    flows: Mapping[str, Flow] = field(default_factory=dict)
    edits: Sequence[Edit] = ()
    adds: Sequence[tuple[Slot[Any], Sequence[Any]]] = ()
    interventions: Sequence[type[Intervention]] = ()
    when: Mapping[str, str] = field(default_factory=dict)
    """The settings that put it in force; with none, it always is."""


def compose_flows(packs: Iterable[Pack]) -> dict[str, Flow]:
    flows: dict[str, Flow] = {}
    for pack in packs:
        for name, steps in pack.flows.items():
            if name in flows:
                raise Malformed(f"The pack {pack.name} defines the flow {name}, which already exists.")
            flows[name] = list(steps)
        for edit in pack.edits:
            if edit.flow not in flows:
                raise Malformed(f"The pack {pack.name} changes the flow {edit.flow}, which does not exist.")
            flow = flows[edit.flow]
            if edit.at and edit.at not in flow:
                raise Malformed(
                    f"The pack {pack.name} needs the step {edit.at.__name__} in the flow {edit.flow}, "
                    "which the packs before it lack or have replaced."
                )
            index = flow.index(edit.at) if edit.at else len(flow)
            flow[index : index + 1] = edit.steps
    return flows


def choose_settings(packs: Iterable[Pack], chosen: Mapping[str, str]) -> dict[str, str]:
    known = {setting.name: setting for pack in packs for setting in pack.settings}
    for name, value in chosen.items():
        if name not in known:
            raise Malformed(f"There is no setting {name!r}. The settings are: {', '.join(known)}.")
        if value not in known[name].values:
            raise Malformed(f"{name} cannot be {value!r}. Its values are: {', '.join(known[name].values)}.")
    return {name: chosen.get(name, next(iter(setting.values))) for name, setting in known.items()}


def in_force(packs: Sequence[Pack], settings: Mapping[str, str]) -> tuple[list[Pack], list[Setting]]:
    """The packs that are switched on, and the settings that still matter: theirs, and the switches themselves."""
    chosen = [pack for pack in packs if pack.when.items() <= settings.items()]
    switches = {name for pack in packs for name in pack.when}
    return chosen, [each for pack in packs for each in pack.settings if pack in chosen or each.name in switches]
