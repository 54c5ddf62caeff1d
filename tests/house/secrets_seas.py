"""The secrets of shared seas, by the contract of tests/secrecy/secrets.py."""

from blindplay.strategic.house.naval.sea_orders import Holding, Intercepting, Joining, Passing, Scrambling
from tests.secrecy.secrets import _planted_in


def _file(game, power, order):
    game.file(game.rules.team_of[power], order)


def order_to_halt(game, power, chance):
    """It shows where a fleet meets another part of the way along its route. The reports may come a commit later."""
    _file(game, power, Passing(contact="halt", power=power))

    def may_reveal(played):
        paths = (getattr(order, "path", ()) for order in played.orders if played.team == game.rules.team_of[power])
        passes = any(map(game.rules.board.is_sea, (zone for path in paths for zone in path[1:-1])))
        return passes or "Good report" in played.log or "Intercept" in played.log

    return may_reveal


def subs_kept_out(game, power, chance):
    """They also report, as they would not have, and so spring no ambush afterwards."""
    _file(game, power, Joining(when="never", power=power))
    return lambda played: played.rolls_in_battle("Sea Zone") or "Interception" in played.log


def order_not_to_intercept(game, power, chance):
    _file(game, power, Intercepting(when="never", power=power))
    return lambda played: "Interception" in played.log


def order_to_retreat(game, power, chance):
    seas = [zone for zone in game.rules.board.zones if game.rules.board.is_sea(zone)]
    _file(game, power, Holding(until="rounds", then="retreat", havens=tuple(chance.sample(seas, 20)), power=power))
    return lambda played: played.rolls_in_battle("Sea Zone") or "Fight On?" in played.log


def planes_that_stay_down(game, power, chance):
    """On a coast that the other team's ships lie off, or can pass."""
    referee, board, team = game.referee, game.rules.board, game.rules.team_of[power]
    seas = {u.zone for u in referee.units.values() if u.zone and referee.is_ship(u) and referee.team_of(u) != team}
    coasts = {coast for sea in seas for near in (sea, *board.seas(sea)) for coast in board.lands(near)}
    bare = [
        coast
        for coast in sorted(coasts)
        if game.world.owners.get(coast) == power and not any(map(referee.is_plane, referee.at(coast)))
    ]
    coast = chance.choice(bare) if bare else None
    if not (coast and _planted_in(game, power, [coast], chance, ["fighter", "bomber"])):
        return None
    _file(game, power, Scrambling(zone=coast, power=power, cover="never"))
    return lambda played: coast in played.log or "Intercept: " in played.log


SECRETS = {
    "nav.shared_seas": [order_to_halt, subs_kept_out],
    "nav.interception": [order_not_to_intercept],
    "nav.invasion_interception": [order_not_to_intercept, order_to_retreat],
    "nav.coastal_air": [planes_that_stay_down],
    "nav.break_off": [order_to_retreat],
}
