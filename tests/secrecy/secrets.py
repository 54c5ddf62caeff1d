"""Each kind of secret in KNOW-2 that Revised has, and standing orders, as a change to make in one of two twins.

A secret is planted in a game for one power. It returns None if this position has no room for it, or else a test of
whether a recorded commit may rightly reveal it. That ends the comparison before the commit; it excuses no difference.
"""

from blindplay.strategic.economy.bids import PlaceBid, SpendBid
from blindplay.strategic.standing import Losses
from blindplay.strategic.units import RESERVE, Trait
from spy.rules.subs.standing import SubOrders

PLANTED = 9000


def stack(game, power, chance):
    return _in_a_territory(game, power, chance, ["tank", "aa gun", "spy plane"])


def new_factory(game, power, chance):
    return _in_a_territory(game, power, chance, ["factory"])


def bid(game, power, chance):
    """The bid buys one more unit, where the other twin's bought none."""
    if (
        not isinstance(game.questions()[0], SpendBid | PlaceBid)
        or game.questions()[0].team != game.rules.team_of[power]
    ):
        return None
    return _in_a_territory(game, power, chance, [chance.choice(["infantry", "artillery", "fighter"])])


def silent_sub(game, power, chance):
    """Right under one of the other team's fleets."""
    team, referee = game.rules.team_of[power], game.referee
    ships = [u for u in referee.units.values() if u.zone and referee.is_surface_ship(u) and referee.team_of(u) != team]
    if not ships or game.world.moving is None:  # the opening round announces shared zones (OPEN-4)
        return None
    zone = chance.choice(ships).zone
    order = SubOrders(unit=_plant(game, "submarine", power, zone).id, stance="lie low")
    game.file(team, order)
    known = game.state.teams[team]
    known.in_force = None if known.in_force is None else [*known.in_force, order]
    pending = game.state.phase == "Spy Combat"  # a spy's ship may be on its way there
    return lambda played: pending or f"Search {zone}" in played.log or ("Spy: " in played.log and zone in played.log)


def cargo(game, power, chance):
    empty = [u for u in game.referee.of(power) if u.zone and game.referee.kind(u).hold and not game.referee.cargo(u)]
    if not empty or any(map(game.is_held, game.rules.teams)):  # a held commit may be about to load it
        return None
    ship = chance.choice(empty)
    _plant(game, "infantry", power, ship.zone).aboard = ship.id
    return lambda played: played.rolls_in_battle("Sea Zone")  # the order of loss weighs a ship's cargo


def treasury(game, power, chance):
    game.world.treasuries[power].ipcs += chance.randint(1, 20)
    return lambda played: "has lost its capital" in played.log


def purchase(game, power, chance):
    kind = chance.choice(["infantry", "tank", "bomber", "battleship", "factory"])
    _plant(game, kind, power, RESERVE)
    if game.world.moving == power:
        game.world.turn.bought.append(kind)
    return lambda played: False


def research(game, power, chance):
    """Won this turn, or some time ago."""
    held = game.world.treasuries[power]
    name = chance.choice([name for name in game.rules.technologies if name not in held.technologies] or [None])
    if name is None or held.developed:
        return None
    if game.world.moving == power and game.state.phase != "Develop Weapons":
        held.developed = name
    else:
        held.technologies += (name,)
    changed = [change.type for change in game.rules.technologies[name].changes]

    def may_reveal(played):
        if name in ("long range", "rockets"):
            return False
        if name == "combined bombardment":
            return played.rolls_in_battle("")
        return any(f"{kind} at " in played.log for kind in changed) or ": bombs" in played.log

    return may_reveal


def standing_order(game, power, chance):
    game.file(game.rules.team_of[power], Losses(first=("bomber", "battleship", "tank")))
    return lambda played: played.rolls_in_battle("")


SECRETS = [stack, silent_sub, cargo, treasury, purchase, bid, research, new_factory, standing_order]


def is_planted(unit_id):
    return int(unit_id.partition("-")[2]) > PLANTED


def _in_a_territory(game, power, chance, types):
    referee, team = game.referee, game.rules.team_of[power]
    zones = [
        zone
        for zone, owner in game.world.owners.items()
        if owner == power and not any(referee.has(unit, Trait.FACTORY) for unit in referee.at(zone))
    ]
    # In these phases the other team's orders may have been given, and be yet to bite.
    if not zones or game.state.phase in ("Spy Combat", "Combat") or any(map(game.is_held, game.rules.teams)):
        return None
    zone = chance.choice(zones)
    for name in types:
        _plant(game, name, power, zone)
    return lambda played: played.team != team and zone in played.log


def _plant(game, type_name, power, zone):
    """With an id outside the usual run, so that the recorded orders still name the same units."""
    team = game.rules.team_of[power]
    numbered = game.world.numbered[team]
    game.world.numbered[team] = PLANTED + len(game.world.units)
    unit = game.referee.create(type_name, power, zone)
    game.world.numbered[team] = numbered
    return unit
