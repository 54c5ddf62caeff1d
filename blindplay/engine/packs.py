"""Packs: how editions and house rules change a game without shared code knowing of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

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
    help: str = ""
    """One line that explains a house rule. Its first value leaves the game as it is."""

    @property
    def default(self) -> str:
        return next(iter(self.values))


class Switch(NamedTuple):
    label: str
    help: str


class Need(NamedTuple):
    """A pack works only beside one of these others."""

    words: str
    packs: tuple[str, ...]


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
    switch: Switch | None = None
    """Gives it a setting of its own name, off unless chosen, that puts it in force."""
    needs: Sequence[Need] = ()

    def __post_init__(self) -> None:
        if self.switch:
            setting = Setting(self.name, self.switch.label, {"off": "Off", "on": "On"}, self.switch.help)
            object.__setattr__(self, "settings", [setting, *self.settings])
            object.__setattr__(self, "when", {self.name: "on", **self.when})


def needs(*packs: Pack) -> Need:
    """Any one of these switches."""
    words = (f"{pack.settings[0].label} ({pack.name})" for pack in packs)
    return Need(" or ".join(words), tuple(pack.name for pack in packs))


def check_needs(packs: Sequence[Pack], labels: Mapping[str, str]) -> None:
    names = {pack.name for pack in packs}
    clashes = [
        f"{labels.get(switch, switch)} ({switch}) needs {need.words}."
        for pack in packs
        for switch in [next(iter(pack.when), pack.name)]
        for need in pack.needs
        if names.isdisjoint(need.packs)
    ]
    if clashes:
        raise Malformed(" ".join(clashes))


def possible(packs: Sequence[Pack]) -> list[Pack]:
    """Those whose needs some choice of settings could meet."""
    names = {pack.name for pack in packs}
    left = [pack for pack in packs if not any(names.isdisjoint(need.packs) for need in pack.needs)]
    return left if len(left) == len(packs) else possible(left)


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
    return {name: chosen.get(name, setting.default) for name, setting in known.items()}


def in_force(packs: Sequence[Pack], settings: Mapping[str, str]) -> tuple[list[Pack], list[Setting]]:
    """The packs that are switched on, and the settings that still matter, which house rules that are off do not."""
    chosen = [pack for pack in packs if pack.when.items() <= settings.items()]
    switches = {name for pack in packs for name in pack.when}
    names = {pack.name for pack in chosen}
    matter = [each for pack in packs for each in pack.settings if pack.name in names or each.name in switches]
    check_needs(chosen, {each.name: each.label for each in matter})
    return chosen, [each for each in matter if not each.help or settings[each.name] != each.default]
