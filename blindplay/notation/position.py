"""The lines that set up a position."""

from itertools import dropwhile

from blindplay import catalog
from blindplay.engine.agenda import Step
from blindplay.engine.errors import Malformed
from blindplay.engine.game import Game
from blindplay.notation.names import Names, Some, number, split
from blindplay.strategic.economy.bids import Bids
from blindplay.strategic.economy.siting import OFF_BOARD
from blindplay.strategic.house.works.agents import ROLES, Agent, Network
from blindplay.strategic.house.works.minefields import NAME as NAVAL_MINE
from blindplay.strategic.house.works.minefields import Minefields, border
from blindplay.strategic.referee import Referee
from blindplay.strategic.rules import War
from blindplay.strategic.turn import Phase, PlayRound, PlayTurn
from blindplay.strategic.units import Trait, Unit
from blindplay.typed.spelling import match

HEADINGS = ("scenario", "rules", "printed", "turn")
EDITS = ("in", "owner", "damage", "ipcs", "technology", "mines", "agent")


def new_game(headings: dict[str, str]) -> War:
    """An empty board, or with `printed` the scenario's own set-up. No step of play has run."""
    scenario = catalog.scenario(headings.get("scenario", "revised"))
    rules = catalog.board_game(catalog.setup(scenario, catalog.read_switches(headings.get("rules", ""))))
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
        unit, damage = damaged(game, subject, value)
        unit.damage = damage
    elif word == "mines":
        _lay_mines(game, subject, value)
    elif word == "agent":
        _add_agent(game, subject, value)
    elif word == "ipcs":
        world.treasuries[names.power(subject)].ipcs = number(value)
    else:
        technologies = (match(each, game.rules.technologies, "technology") for each in split(value, ","))
        world.treasuries[names.power(subject)].technologies = tuple(technologies)


def damaged(game: War, place: str, text: str) -> tuple[Unit, int]:
    """`N` is for the factory there, and `N TYPE` for another unit."""
    referee: Referee = game.referee
    names, (count, _, type_name) = Names(game.rules), text.strip().partition(" ")
    zone, wanted = names.zone(place), type_name and names.type(type_name)
    for unit in referee.at(zone):
        if unit.type == wanted if wanted else referee.has(unit, Trait.FACTORY):
            return unit, number(count)
    raise Malformed(f"There is no {wanted or 'factory'} in {zone or 'the reserve'}.")


def _lay_mines(game: War, place: str, team: str) -> None:
    names = Names(game.rules)
    path = names.path(place)
    if NAVAL_MINE not in game.rules.types:
        raise Malformed("Minefields need the rule fw.naval_mines.")
    if len(path) != 2 or not game.rules.board.is_sea(path[0]) or path[1] not in game.rules.board.seas(path[0]):
        raise Malformed("A minefield lies between two sea zones that touch, as in 'mines sz5 > sz6: axis'.")
    game.record(Minefields, names.team(team)).own.append(border(*path))


def _add_agent(game: War, power_name: str, role_name: str) -> None:
    power = Names(game.rules).power(power_name)
    role = match(role_name, [each.name for each in game.rules.added(ROLES)], "agent")
    game.record(Network, game.rules.team_of[power]).agents.append(Agent(power, role, hired=0))


def _put(referee: Referee, some: Some, zone: str, ship: Unit | None) -> None:
    if some.power is None:
        raise Malformed(f"Say whose the {some.type} is, as in 'Germany {some.count} {some.type}'.")
    kind = referee.rules.types[some.type]
    fits = (
        kind.domain == "air" or (kind.domain == "sea") == referee.board.is_sea(zone)
    ) and OFF_BOARD not in kind.traits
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
