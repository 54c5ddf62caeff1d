"""Whether a scenario's unit types, prices and set-up make sense beside its edition's rules."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import structs

from blindplay.engine.errors import Malformed
from blindplay.engine.packs import Pack
from blindplay.scenarios.problems import Place, Problem
from blindplay.scenarios.sense import unknown
from blindplay.strategic.economy.placement import MUSTER
from blindplay.strategic.movement.customs import CUSTOMS
from blindplay.strategic.rulebook import Rulebook
from blindplay.strategic.rules import StrategicRules
from blindplay.strategic.scenario import Design, Scenario, Zone
from blindplay.strategic.units import Trait, UnitType

Packs = Callable[[Scenario], Sequence[Pack]]
"""The catalog's list of the packs that a scenario can have. It refuses an unknown edition."""

TRAITS = {
    Trait.ANTI_AIR: "land",
    Trait.BLITZES: "land",
    Trait.FACTORY: "land",
    Trait.CARRIER_BASED: "air",
    Trait.RAIDS: "air",
    Trait.ANTI_SUB: "sea",
    Trait.BOMBARDS: "sea",
    Trait.DEFENCELESS: "sea",
    Trait.EVASIVE: "sea",
    Trait.SUBMERGES: "sea",
    Trait.SUPPORTED: None,
    Trait.SUPPORTS: None,
}
"""Those that a scenario may give, each with the only domain that can have it."""
RECRUIT = "infantry"


def bare_rules(scenario: Scenario, packs: Packs) -> Rulebook:
    """With nothing on the board that could be refused."""
    bare = structs.replace(scenario, zones={}, canals=())
    return StrategicRules(bare, packs(bare), scenario.settings)


def problems(scenario: Scenario, packs: Packs) -> Iterator[Problem]:
    for name, design in scenario.unit_types.items():
        yield from _design(scenario, design, ("unit_types", name))
    if scenario.dice != 6 and not scenario.unit_types:
        yield Problem(("dice",), "The edition's units roll six-sided dice.", "Add unit_types, or take this out.")
    try:
        settings = {setting.name: setting.values for pack in packs(scenario) for setting in pack.settings}
    except Malformed as refusal:
        yield Problem(("edition",), str(refusal), "Choose one of them.")
        return
    wrong = [problem for name, value in scenario.settings.items() for problem in _setting(settings, name, value)]
    yield from wrong
    try:
        rules = bare_rules(structs.replace(scenario, settings={}) if wrong else scenario, packs)
    except Malformed as refusal:
        yield Problem(("settings" if scenario.settings else "unit_types",), str(refusal), "Change one of the two.")
        return
    yield from _powers(scenario, rules)
    for name, zone in scenario.zones.items():
        yield from _set_up(rules, name, zone)


def _setting(settings: Mapping[str, Mapping[str, str]], name: str, value: str) -> Iterator[Problem]:
    if name in settings:
        return unknown(("settings", name), value, settings[name], f"a value of {name}")
    return unknown(("settings", name), name, settings, "a setting of this scenario")


def _design(scenario: Scenario, design: Design, place: Place) -> Iterator[Problem]:
    for trait in design.traits:
        fitting = [str(each) for each, domain in TRAITS.items() if domain in (None, design.domain)]
        yield from unknown((*place, "traits"), trait, fitting, f"a trait of {design.domain} units")
    for field in ("attack", "defence", "flak"):
        if getattr(design, field) > scenario.dice:
            text = f"It is more than the {scenario.dice} sides of the dice."
            yield Problem((*place, field), text, "Lower it, or set dice at the top of the file.")
    for field in ("hold", "deck") if design.domain != "sea" else ():
        if getattr(design, field):
            yield Problem((*place, field), f"Only a ship has a {field}.", "Take it out.")
    if Trait.FACTORY in design.traits and design.move:
        yield Problem((*place, "move"), "A factory never moves.", "Take it out.")
    if Trait.ANTI_AIR in design.traits and design.hits:
        yield Problem((*place, "hits"), "An anti-air unit is captured, and never hit.", "Add hits = 0.")
    if not design.hits and (design.domain != "land" or design.attack or design.defence):
        text = "Only a land unit that neither attacks nor defends can be out of reach of hits."
        yield Problem((*place, "hits"), text, "Give it 1 or more.")


def _powers(scenario: Scenario, rules: Rulebook) -> Iterator[Problem]:
    for index, power in enumerate(scenario.powers):
        for field, names in (("prices", power.prices), ("cannot_buy", power.cannot_buy)):
            for name in names:
                yield from unknown(("powers", index, field, name), name, rules.types, "a unit type")
        if power.led_by and not (rules.added(MUSTER) and RECRUIT in rules.types):
            text = f"A led power recruits {RECRUIT}, and only under the Anniversary rules."
            yield Problem(("powers", index, "led_by"), text, "Give it a turn of its own, or write idle = true.")


def _set_up(rules: Rulebook, name: str, zone: Zone) -> Iterator[Problem]:
    for power, counts in zone.units.items():
        place = ("zones", name, "units", power)
        kinds = []
        for type_name, count in counts.items():
            if type_name not in rules.types:
                yield from unknown((*place, type_name), type_name, rules.types, "a unit type")
            elif not can_stand(rules.types[type_name], zone.kind):
                text = f"A unit of type {type_name} cannot start in {name}, which is {zone.kind}."
                yield Problem((*place, type_name), text, "Move it to another zone.")
            else:
                kinds += [rules.types[type_name]] * count
        holder, team = rules.team_of.get(zone.owner or ""), rules.team_of.get(power)
        if zone.kind == "land" and holder and team and holder != team:
            text = f"{power} cannot start in {name}, which is an enemy's."
            yield Problem(place, text, "Move the units, or change the owner.")
        if zone.kind == "sea" and unshipped([_in_sizes(rules, kind) for kind in kinds]):
            text = f"Land units cannot start in {name} without transports of their power to carry them."
            yield Problem(place, text, "Add transports, or put the units ashore.")
    for team in dict.fromkeys(map(rules.team_of.get, zone.units)) if zone.kind == "sea" else ():
        stacks = [
            each for power, counts in zone.units.items() if rules.team_of.get(power) == team for each in counts.items()
        ]
        fleet = [(rules.types[type_name], count) for type_name, count in stacks if type_name in rules.types]
        planes = sum(
            n for kind, n in fleet if Trait.CARRIER_BASED in kind.traits and Trait.PASSENGER not in kind.traits
        )
        if planes > sum(kind.deck * count for kind, count in fleet):
            text = f"Planes cannot start in {name} without room on their team's carriers."
            yield Problem(("zones", name, "units"), text, "Add carriers, or put the planes ashore.")


def _in_sizes(rules: Rulebook, kind: UnitType) -> UnitType:
    """An edition's transport takes one heavy unit, beside a light one or alone."""
    if rules.scenario.unit_types:
        return kind
    mixed = all(changes.get("mixed_loads", True) for changes in rules.added(CUSTOMS))
    size = 2 if Trait.LIGHT in kind.traits else 3 if mixed else 4
    return structs.replace(kind, size=size, hold=kind.hold and 2 * kind.hold + 1)


def can_stand(kind: UnitType, terrain: str) -> bool:
    """Units on impassable land are scenery, and never come into play."""
    if terrain == "sea":
        return {"sea": True, "air": Trait.CARRIER_BASED in kind.traits, "land": kind.move > 0}[kind.domain]
    return terrain == "impassable" or (terrain == "land" and kind.domain != "sea")


def unshipped(fleet: list[UnitType]) -> list[UnitType]:
    """The land units of one power that find no room, when the largest board first, as they do in the set-up."""
    room, left = [kind.hold for kind in fleet if kind.hold], []
    for kind in sorted((each for each in fleet if each.domain == "land"), key=lambda each: -each.size):
        ship = next((index for index, free in enumerate(room) if 0 < kind.size <= free), None)
        if ship is None:
            left.append(kind)
        else:
            room[ship] -= kind.size
    return left
