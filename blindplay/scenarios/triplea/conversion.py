"""From a game file to a scenario."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from blindplay.engine.packs import Pack
from blindplay.scenarios.forces import Packs, bare_rules
from blindplay.scenarios.sense import FORMAT
from blindplay.scenarios.triplea import board, market, powers, printed, rules, set_up, sides, units, victory
from blindplay.scenarios.triplea.board import NOBODY
from blindplay.scenarios.triplea.game import Game
from blindplay.strategic import goals
from blindplay.strategic.custom import unit_type
from blindplay.strategic.rules import StrategicRules
from blindplay.strategic.scenario import LONGEST_NAME, MOST_SIDES, NEUTRAL, Scenario, Victory, Zone
from blindplay.strategic.units import Trait

OBJECTIVES = "optional.objectives"
HEAVY_BOMBERS = {"revised": ("2", True), "anniversary": ("2", True), "classic": ("3", False)}
"""Their dice, and whether only the best counts."""


def convert(game: Game, name: str, properties: str, packs: Packs) -> Scenario:
    """`properties` is the text of `map.properties`."""
    scenario = _as_written(game, name, properties)
    unused = game.units.keys() - scenario.unit_types.keys()
    in_play = set(_features(scenario))
    scenario = _in_our_words(game, scenario, packs)
    if ours := printed.board_of(scenario):
        scenario = _with_china(game, printed.dressed_as(scenario, ours), ours)
    scenario = _with_settings(game, scenario, packs, on_our_board=ours is not None)
    scenario = _with_research(game, scenario)
    rules.compare(
        game, scenario.edition, in_play | ({"research"} if game.properties.is_on("Tech Development") else set())
    )
    rules.list_the_rest(game, unused)
    return replace(scenario, unsupported=game.notes.lines())


def _as_written(game: Game, name: str, properties: str) -> Scenario:
    """Under the file's own names."""
    edition, playing, stacks = rules.nearest_edition(game), sides.read(game), set_up.stacks(game)
    die = game.root.first("dicesides")
    dice = max(game.count(die, "value", "the dice", MOST_SIDES), 2) if die["value"] else 6
    buyers = [player for player, phases in playing.phases.items() if "purchase" in phases]
    price_lists = market.price_lists(game, buyers)
    used = {unit for counts in stacks.values() for _, unit in counts}.union(*price_lists.values())
    designs = units.designs(game, [unit for unit in game.units if unit in used], price_lists.values(), dice)
    kinds = {unit: unit_type(unit, design) for unit, design in designs.items()}
    zones = board.zones(game, edition, set(stacks))
    zones = set_up.settle(game, zones, stacks, kinds, {**playing.team_of, NOBODY: NEUTRAL})
    if edition == "classic":
        factories = {unit for unit, kind in kinds.items() if Trait.FACTORY in kind.traits}
        zones = {each: _with_classic_output(game, each, zone, factories) for each, zone in zones.items()}
    scenario = Scenario(
        format=FORMAT,
        name=name[:LONGEST_NAME].strip(),
        edition=edition,
        teams=playing.teams,
        powers=tuple(powers.read(game, playing, zones, designs, price_lists, properties)),
        zones=zones,
        canals=tuple(board.canals(game, zones)),
        unit_types=designs,
        dice=dice,
    )
    return replace(scenario, victory=victory.read(game, scenario, playing.alliances))


def _with_classic_output(game: Game, name: str, zone: Zone, factories: set[str]) -> Zone:
    """Classic's first factories have no limit, and in TripleA only those that say so."""
    if not any(factories.intersection(counts) for counts in zone.units.values()):
        return zone
    if game.attached("territory", name).flag("originalFactory"):
        return replace(zone, output=None)
    return replace(zone, output=min(zone.value, 1000) if zone.output is None else zone.output)


def _features(scenario: Scenario) -> Iterator[str]:
    for design in scenario.unit_types.values():
        stats = {"hold": design.hold, "deck": design.deck, "hits": design.hits > 1}
        yield from (design.domain, *design.traits, *(stat for stat, amount in stats.items() if amount))


def _in_our_words(game: Game, scenario: Scenario, packs: Packs) -> Scenario:
    usual = bare_rules(replace(scenario, unit_types={}, victory=(), powers=()), packs).types
    spies = [name for name, kind in usual.items() if Trait.PASSENGER in kind.traits]
    names = units.names(scenario.unit_types, spies)
    scenario = printed.renamed(scenario, power=lambda name: name or powers.nobody(game), unit=names.__getitem__)
    designs = {name: replace(design, plural=units.plural(name)) for name, design in scenario.unit_types.items()}
    edition = {name: kind for name, kind in usual.items() if name not in spies}
    return printed.with_edition_units(replace(scenario, unit_types=designs), edition, scenario.edition != "classic")


def _with_china(game: Game, scenario: Scenario, ours: Scenario) -> Scenario:
    """On the Anniversary board, a China that recruits by its territories plays by that edition's rules."""
    options = game.attached("rules", "Chinese")
    china = next((power for power in ours.powers if power.led_by), None)
    team_of = {power.name: power.team for power in scenario.powers if power.has_turn}
    if not china or scenario.edition != ours.edition or options.peek("productionPerXTerritories") != "2":
        return scenario
    if scenario.unit_types or china.name not in team_of or team_of[china.name] != team_of.get(str(china.led_by)):
        return scenario
    options.taken.update(name for name in options.given if name.startswith(("placement", "production", "movement")))
    game.notes.withdraw("powers that share a turn", "Chinese", "Americans")
    game.notes.withdraw("powers that earn nothing", "Chinese")
    game.notes.withdraw("a capital that is not land", "Mongolia")
    others = (power for power in scenario.powers if power.name != china.name)
    return replace(scenario, powers=(*others, replace(china, team=team_of[china.name])))


def _with_settings(game: Game, scenario: Scenario, packs: Packs, *, on_our_board: bool) -> Scenario:
    offered: list[Pack] = list(packs(replace(scenario, victory=())))
    known = {setting.name: setting for pack in offered for setting in pack.settings}
    settings = {}
    match scenario.victory, known.get(goals.CITIES_TO_WIN):
        case [Victory(by="cities", team=None, need=need)], cities if (
            on_our_board and cities and str(need) in cities.values
        ):
            settings[cities.name], scenario = str(need), replace(scenario, victory=())
    if OBJECTIVES in known:
        played = (
            on_our_board and game.properties.is_on("National Objectives") and _has_our_objectives(game, scenario, packs)
        )
        settings[OBJECTIVES] = "on" if played else "off"
    return replace(scenario, settings={name: value for name, value in settings.items() if value != known[name].default})


def _has_our_objectives(game: Game, scenario: Scenario, packs: Packs) -> bool:
    """If they pay the same sums to the same powers, ours are played, and those with other lands are listed."""
    ours = [goal for goal in goals.of(StrategicRules(scenario, packs(scenario), {})) if goal.power]
    theirs = [options for name, options in game.every("rules") if name.startswith("objective")]
    sums = Counter((printed.POWERS.get(each.subject), each.peek("objectiveValue")) for each in theirs)
    if sums != Counter((goal.power, str(goal.ipcs)) for goal in ours):
        return False
    lands = {(goal.power, frozenset(goal.zones)) for goal in ours}
    for options in theirs:
        zones = options.names("alliedOwnershipTerritories") or options.names("directOwnershipTerritories")
        options.taken.update(options.given)
        if (printed.POWERS[options.subject], frozenset(map(printed.zone_name, zones))) not in lands:
            text = "an objective is as printed in the box, and not as the map has it"
            game.notes.add("Money", text, printed.POWERS[options.subject])
    return True


def _with_research(game: Game, scenario: Scenario) -> Scenario:
    properties, edition = game.properties, scenario.edition
    if not properties.flag("Tech Development"):
        return replace(scenario, research=bool(scenario.unit_types))
    if scenario.unit_types:
        game.notes.add("Research", "there is none, since the technologies are made for the edition's own units")
        return scenario
    bombers = (properties.peek("Heavy Bomber Dice Rolls") or "2", properties.is_on("LHTR Heavy Bombers"))
    differences = {
        "heavy bombers": bombers != HEAVY_BOMBERS[edition],
        "super subs": (properties.peek("Super Sub Defence Bonus") == "1") != (edition == "revised"),
        "tokens": properties.is_on("WW2V3 Tech Model") != (edition == "anniversary"),
        "who may research": bool(sides.having(game, "purchase") - sides.having(game, "technology")),
        "the choice of technologies": any(game.root.all("technology/technologies/techname")),
    }
    if differing := [name for name, differs in differences.items() if differs]:
        game.notes.add("Research", "it follows the edition, where the map differs", *differing)
    return scenario
