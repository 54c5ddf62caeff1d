"""What a scenario changes in its edition, as packs: unit types, factories, bounds and ways to win."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from blindplay.engine.agenda import Step, Steps
from blindplay.engine.packs import Pack, Slot, append, before
from blindplay.strategic import goals
from blindplay.strategic.economy import placement, research
from blindplay.strategic.goals import Goal
from blindplay.strategic.movement.plan import BOUNDS, Bounds
from blindplay.strategic.referee import Referee
from blindplay.strategic.rulebook import DISCOUNTS, TECHNOLOGIES, UNIT_TYPES, Rulebook
from blindplay.strategic.scenario import Design, Power, Scenario, Victory
from blindplay.strategic.table import Table
from blindplay.strategic.units import Unit, UnitType

PRINTED_UNITS = Pack("printed_units")
"""Its presence tells house rules that the unit types are the edition's."""
NO_RESEARCH = Pack("scenario.no_research", adds=[research.QUESTION.add(None)])
VICTORY_RULE = "CORE-WIN-1"


def fit(scenario: Scenario, edition: Sequence[Pack]) -> list[Pack]:
    """The edition's packs without what the scenario replaces, and then the scenario's own."""
    packs = list(edition)
    if scenario.unit_types:
        kinds = [unit_type(name, design) for name, design in scenario.unit_types.items()]
        edits = [before("turn", placement.PlaceNewUnits, FallBack)]
        packs = [*_without(packs, UNIT_TYPES), Pack("scenario.units", edits=edits, adds=[UNIT_TYPES.add(*kinds)])]
    else:
        packs.append(PRINTED_UNITS)
    if scenario.unit_types or not scenario.research:
        packs = [pack for pack in packs if not (pack.when and research.QUESTION in dict(pack.adds))]
        packs = [*_without(packs, TECHNOLOGIES, DISCOUNTS), NO_RESEARCH]
    outputs = {zone.output for zone in scenario.zones.values()} | {each.output for each in scenario.unit_types.values()}
    if outputs - {None}:
        usual = [rule for pack in edition for rule in dict(pack.adds).get(placement.OUTPUT, ())]
        packs.append(Pack("scenario.output", adds=[placement.OUTPUT.add(partial(_output, usual))]))
    if bounds := [_bounds(scenario, power) for power in scenario.powers if power.cannot_enter]:
        packs.append(Pack("scenario.bounds", adds=[BOUNDS.add(*bounds)]))
    if scenario.victory:
        packs = [*map(_without_cities, packs), VICTORY]
    if len(scenario.teams) > 2:
        packs.append(KNOCK_OUT)
    return packs


def _without(packs: list[Pack], *slots: Slot[Any]) -> list[Pack]:
    return [dataclasses.replace(pack, adds=[add for add in pack.adds if add[0] not in slots]) for pack in packs]


def _without_cities(pack: Pack) -> Pack:
    return dataclasses.replace(pack, settings=[each for each in pack.settings if each.name != goals.CITIES_TO_WIN])


def unit_type(name: str, design: Design) -> UnitType:
    stats = {field: value for field, value in structs.asdict(design).items() if field != "output" and value is not None}
    return UnitType(name, **stats)


class FallBack(Step, tag="scenario.fall_back"):
    """Unarmed attackers can meet unarmed defenders, and the battle then ends with both there (CORE-BAT-5)."""

    def run(self, referee: Referee, /) -> Steps:
        troops = (
            unit for unit in referee.of(referee.power) if referee.is_land_unit(unit) and referee.is_combatant(unit)
        )
        for unit in [unit for unit in troops if referee.is_hostile(unit.zone, referee.team)]:
            zone, way = unit.zone, unit.came_from or ""
            if referee.is_friendly(way, referee.team):
                referee.shift(unit, way, cost=0)
            else:
                referee.destroy(unit)
            fate = f"has fallen back to {way}" if unit.id in referee.units else "had no way back, and is lost"
            text = f"The {referee.kind(unit).label} that could not fight in {zone} {fate}."
            referee.game.tell(referee.team, "fell_back", text, zone=zone, rule="CORE-BAT-5")
        return None


def _output(usual: Sequence[Callable[[Table, Unit], int]], table: Table, factory: Unit) -> int:
    design, zone = table.rules.scenario.unit_types.get(factory.type), table.board.zones[factory.zone]
    output = zone.output if design is None or design.output is None else design.output
    if output is None:
        return usual[-1](table, factory) if usual else zone.value
    return max(0, output - factory.damage)


def _bounds(scenario: Scenario, power: Power) -> Bounds:
    allowed = frozenset(scenario.zones).difference(power.cannot_enter)
    return Bounds(power.name, lambda rules: allowed, "ED-MOVE-2")


def _prizes(scenario: Scenario, way: Victory, team: str) -> dict[str, int]:
    """The zones that count, with what each counts for."""
    land = {name: zone for name, zone in scenario.zones.items() if zone.kind in ("land", "neutral")}
    match way.by:
        case "cities":
            return {name: 1 for name, zone in land.items() if zone.city}
        case "income":
            return {name: zone.value for name, zone in land.items() if zone.value}
        case "capitals":
            enemies = (power for power in scenario.powers if power.team != team and power.has_turn)
            return {capital: 1 for power in enemies for capital in power.capitals}


def attainable(scenario: Scenario, way: Victory, team: str) -> int:
    return sum(_prizes(scenario, way, team).values())


WORDS = {
    "cities": ("Victory cities", "{} of the victory cities"),
    "income": ("Combined income", "land worth {} IPCs"),
    "capitals": ("Enemy capitals", "{} of the enemy's capitals, and a capital for each power that has any,"),
}


def ways_to_win(rules: Rulebook) -> Iterator[Goal]:
    for way in rules.scenario.victory:
        for team in [way.team] if way.team else rules.teams:
            prizes, (title, words) = _prizes(rules.scenario, way, team), WORDS[way.by]
            need = way.need or sum(prizes.values())
            yield Goal(
                team=team,
                title=title,
                text=f"Hold {words.format(need)} when a round ends.",
                rule=VICTORY_RULE,
                zones=tuple(prizes),
                need=need,
                by_value=way.by == "income",
                proviso=way.by == "capitals",
            )


class JudgeVictory(Step, tag="scenario.judge_victory"):
    """Teams that reach a goal in the same round share the win."""

    def run(self, referee: Referee, /) -> Steps:
        rules, reached = referee.rules, {}
        for goal in ways_to_win(rules):
            secure = all(
                referee.holds_capital(name) for name in rules.powers_of(goal.team) if rules.powers[name].has_turn
            )
            held = goal.held(referee)
            if held >= goal.need and (secure or not goal.proviso) and referee.game.plays(goal.team):
                reached[goal.team] = f"The {rules.teams[goal.team]} won by {goal.title.lower()}, with {held}."
        if reached:
            referee.game.finish(list(reached), " ".join(reached.values()), VICTORY_RULE)
        return None


VICTORY = Pack("scenario.victory", edits=[append("round_end", JudgeVictory)], adds=[goals.GOALS.add(ways_to_win)])


class KnockOut(Step, tag="scenario.knock_out"):
    """A team that can never act again is not asked for its turns while the others play on (CORE-WIN-1)."""

    def run(self, referee: Referee, /) -> Steps:
        powers = {*referee.world.owners.values(), *(unit.power for unit in referee.units.values() if unit.zone)}
        for team in referee.rules.teams:
            if powers.isdisjoint(referee.rules.powers_of(team)):
                referee.game.resign(team, "are out, with no land and no units")
        return None


KNOCK_OUT = Pack("scenario.knock_out", edits=[append("round_end", KnockOut)])
