"""The lines that set up a position."""

from itertools import dropwhile

from blindplay import catalog
from blindplay.engine.agenda import Step
from blindplay.engine.errors import Malformed
from blindplay.engine.game import Game
from blindplay.notation.names import Names, Some, number, split
from blindplay.strategic.economy.bids import Bids
from blindplay.strategic.referee import Referee
from blindplay.strategic.rules import War
from blindplay.strategic.turn import Phase, PlayRound, PlayTurn
from blindplay.strategic.units import Trait, Unit
from blindplay.typed.spelling import match

HEADINGS = ("scenario", "rules", "printed", "turn")
EDITS = ("in", "owner", "damage", "ipcs", "technology")


def new_game(headings: dict[str, str]) -> War:
    """An empty board, or with `printed` the scenario's own set-up. No step of play has run."""
    scenario = catalog.scenario(headings.get("scenario", "revised"))
    rules = catalog.rules(catalog.setup(scenario, catalog.read_switches(headings.get("rules", ""))))
    game: War = Game.new(rules, "adjudication")
    while not isinstance(game.state.agenda[-1], Bids):
        step = game.state.agenda.pop()
        if "printed" in headings:
            step.run(game.referee)
    return game


def edit(game: War, word: str, text: str) -> None:
    names, world = Names(game.rules), game.world
    subject, _, value = text.partition(":")
    if word == "in":
        zone = names.zone(subject)
        for some in names.units(value, world.owners.get(zone)):
            _put(game.referee, some, zone, None)
        game.referee.board_carriers()
    elif word == "owner":
        for territory in split(subject, ","):
            land = filter(game.rules.board.is_land, game.rules.board.zones)
            world.owners[match(territory, land, "territory")] = names.power(value)
        game.referee.survey()
    elif word == "damage":
        factory(game, names.zone(subject)).damage = number(value)
    elif word == "ipcs":
        world.treasuries[names.power(subject)].ipcs = number(value)
    else:
        technologies = (match(each, game.rules.technologies, "technology") for each in split(value, ","))
        world.treasuries[names.power(subject)].technologies = tuple(technologies)


def factory(game: War, zone: str) -> Unit:
    referee: Referee = game.referee
    for unit in referee.at(zone):
        if referee.has(unit, Trait.FACTORY):
            return unit
    raise Malformed(f"There is no factory in {zone or 'the reserve'}.")


def _put(referee: Referee, some: Some, zone: str, ship: Unit | None) -> None:
    if some.power is None:
        raise Malformed(f"Say whose the {some.type} is, as in 'Germany {some.count} {some.type}'.")
    domain = referee.rules.types[some.type].domain
    fits = domain == "air" or (domain == "sea") == referee.board.is_sea(zone)
    if zone and (not (fits or ship) or not (referee.board.is_sea(zone) or referee.board.is_land(zone))):
        raise Malformed(f"A unit of type {some.type} cannot stand in {zone}.")
    for _ in range(some.count):
        unit = referee.create(some.type, some.power, zone)
        unit.aboard = ship.id if ship else None
        for cargo in some.cargo:
            _put(referee, cargo, zone, unit)


def start_at(game: War, turn: str) -> None:
    """Go straight to `POWER` or `POWER, PHASE` in the first round."""
    power_name, _, phase_name = turn.partition(",")
    power = Names(game.rules).power(power_name)

    def is_earlier(step: Step) -> bool:
        return isinstance(step, PlayTurn) and step.power != power

    first, *later = dropwhile(is_earlier, PlayRound().run(game.referee) or ())
    steps = list(first.run(game.referee) or ())
    if phase_name:
        title = phase(game, phase_name)
        steps = list(dropwhile(lambda step: not (isinstance(step, Phase) and step.title == title), steps))
    game.state.agenda[:] = reversed([*steps, *later])


def phase(game: War, text: str) -> str:
    return match(text, game.rules.describe().phases, "phase")
