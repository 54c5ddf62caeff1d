"""Each kind of secret in KNOW-2, and standing orders, as a change to make in one of two twins.

A secret is planted in a game for one power. It returns None if this position has no room for it, or else a test of
whether a recorded commit may rightly reveal it. That ends the comparison before the commit; it excuses no difference.
"""

from blindplay import catalog
from blindplay.strategic.economy.bids import PlaceBid, SpendBid
from blindplay.strategic.standing import Losses
from blindplay.strategic.turn import phase_title
from blindplay.strategic.units import RESERVE, Trait
from spy.rules.subs.standing import SubOrders

PLANTED = 9000
UNSEEN_TECHNOLOGIES = {
    "long range",
    "rockets",
    "paratroopers",
    "increased production",
    "war bonds",
    "mechanized infantry",
    "improved shipyards",
    "industrial technology",
}
"""They change what may be ordered or what it costs, and so nothing of the same orders."""


def stack(game, power, chance):
    gun = "aa gun" if "aa gun" in game.rules.types else "artillery"
    return _in_a_territory(game, power, chance, ["tank", gun, "spy plane"])


def new_factory(game, power, chance):
    return _in_a_territory(game, power, chance, ["factory"])


def bid(game, power, chance):
    """The bid buys one more unit, where the other twin's bought none."""
    if (
        not isinstance(game.questions()[0], SpendBid | PlaceBid)
        or game.questions()[0].team != game.rules.team_of[power]
    ):
        return None
    return _in_a_territory(game, power, chance, [chance.choice(["infantry", "tank", "fighter"])])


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
    if (
        game.rules.scenario.edition == "revised"
        and game.world.moving == power
        and game.state.phase != "Develop Weapons"
    ):
        held.developed = name
    else:
        held.technologies += (name,)
    changed = [change.type for change in game.rules.technologies[name].changes]

    def may_reveal(played):
        if f"{power} rolled" in played.log and "now has" in played.log:  # it may win another in each twin
            return True
        if name in UNSEEN_TECHNOLOGIES:
            return False
        if name == "radar":
            return any(words in played.log for words in ("AA fire", "flak at a spy plane"))
        if name == "advanced artillery":
            return "infantry at " in played.log
        if name == "combined bombardment":
            return played.rolls_in_battle("")
        return any(f"{kind} at " in played.log for kind in changed) or ": bombs" in played.log

    return may_reveal


def standing_order(game, power, chance):
    game.file(game.rules.team_of[power], Losses(first=("bomber", "battleship", "tank")))
    return lambda played: played.rolls_in_battle("")


def factory_damage(game, power, chance):
    factories = [unit for unit in game.referee.of(power) if unit.zone and game.referee.has(unit, Trait.FACTORY)]
    if not factories:
        return None
    factory = chance.choice(factories)
    factory.damage = 0 if factory.damage else 1
    return lambda played: played.takes(factory.zone)  # its captor sees the damage


def tokens(game, power, chance):
    game.world.treasuries[power].tokens += chance.randint(1, 3)
    rolled = False

    def may_reveal(played):
        """Once they are rolled, the twins' technologies may differ."""
        nonlocal rolled
        rolled |= game.world.moving == power
        return rolled and (played.rolls_in_battle("") or "flak" in played.log or ": bombs" in played.log)

    return may_reveal


def objective(game, power, chance):
    """A British unit in Soviet land costs the Soviets a bonus (ANN-NO-10)."""
    lodger = "United Kingdom"
    zones = [zone for zone, owner in game.world.owners.items() if owner == "Soviet Union"]
    if game.rules.team_of[power] != game.rules.team_of[lodger]:
        return None
    hidden = _planted_in(game, lodger, zones, chance, ["infantry"])
    return hidden and (lambda played: hidden(played) or "has lost its capital" in played.log)


def recruits(game, power, chance):
    """One more for China: waiting, or placed."""
    [_, *led] = game.rules.movers(power)
    if not led:
        return None
    if chance.random() < 0.5:
        return _in_a_territory(game, led[0], chance, ["infantry"])
    _plant(game, "infantry", led[0], RESERVE)
    return lambda played: False


SECRETS = [stack, silent_sub, cargo, treasury, purchase, bid, research, new_factory, standing_order]
FURTHER_SECRETS = {"anniversary": [factory_damage, tokens, objective, recruits]}


def secrets_of(scenario):
    return [*SECRETS, *FURTHER_SECRETS.get(catalog.scenario(scenario).edition, ())]


def is_planted(unit_id):
    return int(unit_id.partition("-")[2]) > PLANTED


def _in_a_territory(game, power, chance, types):
    referee = game.referee
    zones = [
        zone
        for zone, owner in game.world.owners.items()
        if owner == power and not any(referee.has(unit, Trait.FACTORY) for unit in referee.at(zone))
    ]
    return _planted_in(game, power, zones, chance, types)


def _planted_in(game, power, zones, chance, types):
    team = game.rules.team_of[power]
    # In these phases the other team's orders may have been given, and be yet to bite.
    if (
        not zones
        or phase_title(game.state.phase) in ("Spy Combat", "Combat")
        or any(map(game.is_held, game.rules.teams))
    ):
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
