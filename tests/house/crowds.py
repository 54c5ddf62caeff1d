"""A set-up in which house rules come into play at once. From the printed one, a short game seldom meets them."""

from random import Random
from unittest.mock import patch

from blindplay.strategic import changes
from blindplay.strategic.house.works.loads import FREIGHT
from blindplay.strategic.turn import SetUp
from blindplay.strategic.units import Trait


def crowded():
    printed = SetUp.run

    def run(step, referee, /):
        printed(step, referee)
        chance = Random(referee.game.state.dice.seed)
        powers = [name for name, power in referee.rules.powers.items() if not power.led_by]
        seas = [zone for zone in referee.board.zones if referee.board.is_sea(zone) and referee.board.lands(zone)[2:]]
        for sea in chance.sample(seas, len(seas) // 2):
            _fleets(referee, chance, powers, sea)
        _works(referee, chance, powers)
        _fixtures(referee, chance, powers, seas)

    return patch.object(SetUp, "run", run)


def _fleets(referee, chance, powers, sea):
    """One of each team, and a fighter on the coast."""
    types = referee.rules.types
    ships = [name for name, kind in types.items() if kind.domain == "sea"]
    for team in referee.rules.teams:
        power = chance.choice([power for power in powers if referee.rules.team_of[power] == team])
        for name in [*chance.sample(ships, 3), "transport"]:
            ship = referee.create(name, power, sea)
            if types[name].hold or types[name].deck:
                referee.create("infantry" if types[name].hold else "fighter", power, sea).aboard = ship.id
    coast = chance.choice(referee.board.lands(sea))
    if (owner := referee.world.owners.get(coast)) in powers:
        referee.create("fighter", owner, coast)


def _works(referee, chance, powers):
    wanted = {Trait.FIELD_WORK, FREIGHT}
    pieces = [name for name, kind in referee.rules.types.items() if wanted & {*kind.traits}]
    for zone, owner in referee.world.owners.items() if pieces else ():
        if owner in powers and chance.random() < 0.7:
            referee.create(chance.choice(pieces), owner, zone)


def _fixtures(referee, chance, powers, seas):
    for fitting in referee.rules.added(changes.FITTINGS):
        for power in powers:
            borders = [(sea, chance.choice(referee.board.seas(sea) or [sea])) for sea in chance.sample(seas, 5)]
            for between in [pair for pair in borders if pair[0] != pair[1]] if fitting.on_border else [None]:
                changes.Fitted(fitting.type, power, True, between).make(referee)
