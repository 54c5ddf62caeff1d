"""Crates, cargo planes, naval mines and agents, as secrets for the generated twins."""

from blindplay.strategic.house.works.agents import Agent, Network
from blindplay.strategic.house.works.espionage import INFORMER, Tips
from blindplay.strategic.house.works.minefields import Minefields, between, border
from blindplay.strategic.house.works.sabotage import SABOTEUR
from blindplay.strategic.house.works.special_move import Contingency
from blindplay.strategic.units import RESERVE
from tests.secrecy.secrets import _in_a_territory, _plant


def crates(game, power, chance):
    """Only their captor may learn of them, so they lie under every spy's nose."""
    lands = [zone for zone, owner in game.world.owners.items() if owner == power]
    if not lands:
        return None
    zone = chance.choice(lands)
    for _ in range(chance.randint(1, 4)):
        _plant(game, "crate", power, zone)
    return lambda played: played.takes(zone)


def crates_aboard(game, power, chance):
    table = game.referee
    carriers = [u for u in table.of(power) if u.zone and table.kind(u).hold and not table.burden(u)]
    if not carriers or any(map(game.is_held, game.rules.teams)):
        return None
    ship = chance.choice(carriers)
    _plant(game, "crate", power, ship.zone).aboard = ship.id
    return lambda played: played.rolls_in_battle("Sea Zone")  # the order of loss weighs a ship's cargo


def cargo_plane(game, power, chance):
    return _in_a_territory(game, power, chance, ["cargo plane"])


def unlaid_mine(game, power, chance):
    _plant(game, "naval mine", power, RESERVE)
    return lambda played: False


def minefield(game, power, chance):
    """Beside an enemy ship. Its dice all miss, and the others fall as in the twin."""
    team, table = game.rules.team_of[power], game.referee
    seas = sorted({u.zone for u in table.units.values() if u.zone and table.is_ship(u) and table.team_of(u) != team})
    lines = [border(sea, other) for sea in seas for other in table.board.seas(sea)]
    chart = game.record(Minefields, team)
    # Not where either side has one, since the dice of that field would be made to miss too.
    mined = {fixture.between for fixture in game.rules.fixtures(table, None)}
    if not (lines := [line for line in lines if line not in mined]):
        return None
    chart.own = sorted([*chart.own, line := chance.choice(lines)])

    def dice(purpose, sides):
        return 6 if between(line) in purpose else game.state.dice.roll(game.state.date.turn, purpose, sides)

    game.script = dice
    return lambda played: f"sweep for mines {between(line)}" in played.log


def _agent(game, power, role):
    """Just hired. Once it can act, its team is asked a question that the recorded game does not answer."""
    network = game.record(Network, game.rules.team_of[power])
    if network.slot(power, role.name) or game.world.moving == power:  # it would be in a Purchase report
        return None
    network.agents.append(Agent(power, role.name, game.state.date.turn))
    return lambda played: False


def saboteur(game, power, chance):
    return _agent(game, power, SABOTEUR)


def espionage_agent(game, power, chance):
    return _agent(game, power, INFORMER)


def special_move(game, power, chance):
    """Won against the power that is moving, with no plan filed."""
    team, moving = game.rules.team_of[power], game.world.moving
    if not moving or game.rules.team_of[moving] == team or power in game.record(Tips, team).held:
        return None
    if any(isinstance(order, Contingency) for order in game.state.teams[team].standing):
        return None
    game.record(Tips, team).held[power] = moving
    return lambda played: "Standing order" in played.log and "if attacked" in played.log


def contingency(game, power, chance):
    """A plan, without the special move that would set it off."""
    team = game.rules.team_of[power]
    zone = chance.choice([zone for zone, owner in game.world.owners.items() if owner == power] or [None])
    if not zone:
        return None
    game.file(team, Contingency(zone=zone, move="withdraw", neighbour=game.rules.board.neighbours(zone)[0]))
    return lambda played: bool(game.record(Tips, team).held)


SECRETS = {
    "fw.lend_lease": [crates, crates_aboard],
    "fw.cargo_plane": [cargo_plane],
    "fw.naval_mines": [minefield, unlaid_mine],
    "fw.espionage": [espionage_agent, special_move, contingency],
    "fw.sabotage": [saboteur],
}
